import './mount.css';
import { mount, unmount } from 'svelte';
import { Locale, localeContext, pickLanguage } from '../views/i18n/locale.svelte';
import type { WidgetRequest } from '../views/widget/form';
import Widget from '../views/widget/Widget.svelte';
import type { ClusterLabElement } from './public';
import { sheet } from './styles';

export type Mounted = Pick<ClusterLabElement, 'run' | 'step' | 'reset'> & { close(): void };

type Request = Omit<WidgetRequest, 'language'> & { labUrl: string | undefined };

export async function mountWidget(
  target: HTMLElement,
  { labUrl, ...request }: Request,
): Promise<Mounted> {
  const { adoptedStyleSheets } = target.getRootNode() as ShadowRoot;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  const locale = new Locale(pickLanguage([target.lang]));
  await locale.ready();
  const context = localeContext(locale);
  const widget = mount(Widget, { target, context, props: { request, labUrl } });
  let lastCall: Promise<unknown> = Promise.resolve();

  /** Calls take turns, so that each gets its own output. */
  function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = lastCall.then(call);
    // The caller hears of a failure through the result.
    lastCall = result.catch(() => undefined);
    return result;
  }

  async function run(lines: string | undefined): Promise<string> {
    const lab = await widget.cluster();
    if (lines !== undefined) return (await import('../views/widget/drive')).runLines(lab, lines);
    lab.play();
    return '';
  }

  return {
    run: (lines) => inTurn(() => run(lines)),
    step: () => inTurn(async () => (await widget.cluster()).step()),
    reset: () => inTurn(widget.reset),
    close: () => void unmount(widget),
  };
}
