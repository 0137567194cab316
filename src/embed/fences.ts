// Turns what Markdown renderers make of a ```cluster-lab fence into a widget.
import { ATTRIBUTES } from '../views/widget/attributes';

const FENCE =
  '.language-cluster-lab,.lang-cluster-lab,pre[lang=cluster-lab],pre[data-language=cluster-lab]';

// Most renderers drop what follows a fence's language, so options go in a comment on its first row.
const OPTIONS = /^\s*## widget\b(.*)/i;
const OPTION = /([\w-]+)(?:=(?:"([^"]*)"|(\S*)))?/g;

/** Some highlighters end each row with a `<br>`. */
export function textOf(pre: Element): string {
  const copy = (pre.querySelector('code') ?? pre).cloneNode(true) as Element;
  for (const rowEnd of copy.querySelectorAll('br')) rowEnd.replaceWith('\n');
  return copy.textContent;
}

function widgetFor(script: string): HTMLElement {
  const widget = document.createElement('cluster-lab');
  const [comment = '', options = ''] = OPTIONS.exec(script) ?? [];
  for (const [, name = '', quoted, bare] of options.matchAll(OPTION)) {
    const attribute = ATTRIBUTES.find((known) => known === name.toLowerCase());
    if (attribute) widget.setAttribute(attribute, quoted ?? bare ?? '');
  }
  if (script.slice(comment.length).trim()) widget.setAttribute('script', script);
  return widget;
}

/** Its children stay as they are, because Vue or React may have yet to hydrate them. */
function cover(wrapper: Element, widget: HTMLElement): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(':host{all:unset!important;display:block!important}');
  const root = wrapper.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  widget.append(document.createElement('slot'));
  root.append(widget);
}

function upgradeFences(): void {
  for (const fence of document.querySelectorAll(FENCE)) {
    const pre = fence.closest('pre') ?? fence.querySelector('pre');
    if (!pre || pre.closest('cluster-lab')) continue;
    const wrapper = pre.closest('div.language-cluster-lab');
    if (wrapper?.shadowRoot) continue;
    const widget = widgetFor(textOf(pre));
    if (wrapper) cover(wrapper, widget);
    else {
      pre.replaceWith(widget);
      widget.append(pre);
    }
  }
}

/** Those in the page now, and those that client-side navigation brings later. */
export function watchFences(): void {
  const upgrade = (): void => {
    // A fence that is still arriving would lose its end.
    if (document.readyState !== 'loading') upgradeFences();
  };
  upgrade();
  document.addEventListener('readystatechange', upgrade);
  new MutationObserver(upgrade).observe(document, { childList: true, subtree: true });
}
