// What a widget learns from the page around it.
import type { Language } from '../views/i18n/format';

const DARK = '.dark,[data-theme=dark],[data-bs-theme=dark],[data-md-color-scheme=slate]';

/** As `closest`, but it goes on past shadow roots. */
function findAround(element: Element, selector: string): Element | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest(selector) ?? (host && findAround(host, selector));
}

export const hostLanguage = (element: Element): Language =>
  /^ja\b/i.test(findAround(element, '[lang]')?.getAttribute('lang') ?? '') ? 'ja' : 'en';

/** Sites switch themes in many ways, and all of them end in light text. */
export function isHostDark(probe: Element): boolean {
  const channels = getComputedStyle(probe).outlineColor.match(/[\d.]+/g) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map(Number);
  return !!findAround(probe, DARK) || 0.21 * red + 0.72 * green + 0.07 * blue > 0.55;
}

/** Calls back when the theme or the language may have changed, until the result is called. */
export function watchHost(probe: HTMLElement, onChange: () => void): () => void {
  // The probe inherits the text colour, so its transition tells of any change to that.
  probe.ontransitionend = onChange;
  const observer = new MutationObserver(onChange);
  for (const element of document.querySelectorAll('html,body')) {
    observer.observe(element, { attributes: true });
  }
  return () => observer.disconnect();
}
