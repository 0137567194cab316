<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { useLocale } from '../i18n/locale.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { provideLabWatcher } from '../workbench/watcher';
  import { formOf } from './attributes';
  import type { Failure } from './describe-failure';
  import type { Form, WidgetRequest } from './form';
  import { useWidgetText } from './messages';
  import { openForm } from './open-form';
  import { WidgetError } from './options';

  interface Props {
    /** Read once. */
    request: Omit<WidgetRequest, 'language'>;
    /** The full lab's address, if there is one. */
    labUrl: string | undefined;
  }

  let { request, labUrl }: Props = $props();
  const locale = useLocale();
  const t = useWidgetText();
  let form: Form | undefined = $state.raw();
  let failure: Failure | undefined = $state.raw();
  let lab: Lab | undefined = $state.raw();
  let hash = $state('');
  let isOnScreen = $state(true);
  let openings = 0;
  let opening = untrack(open);

  provideLabWatcher((shown) => (lab = shown));
  $effect(() => lab?.suspend(!isOnScreen));
  onDestroy(close);

  function close(): void {
    openings++;
    form?.dispose?.();
  }

  async function describe(thrown: unknown): Promise<Failure> {
    if (thrown instanceof WidgetError) return { message: t(thrown.key, thrown.values) };
    return import('./describe-failure')
      .then(({ describeFailure }) => describeFailure(thrown, locale))
      .catch(() => ({ message: String(thrown) }));
  }

  async function open(): Promise<void> {
    close();
    const mine = openings;
    try {
      const opened = await openForm({ ...request, language: locale.language });
      await locale.ready();
      if (mine !== openings) return opened.dispose?.();
      [form, failure] = [opened, undefined];
      await tick();
      request.emit('ready');
    } catch (thrown) {
      const described = await describe(thrown);
      if (mine !== openings) return;
      [form, failure] = [undefined, described];
      request.emit('error', described);
    }
  }

  export async function reset(): Promise<void> {
    await (opening = open());
  }

  /** Rejects if the widget has no cluster to drive. */
  export async function cluster(): Promise<Lab> {
    await opening;
    if (failure || !lab) throw new Error(failure?.message ?? 'This widget shows no cluster.');
    return lab;
  }

  function watchScreen(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      for (const entry of entries) isOnScreen = entry.isIntersecting;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  const inLab = (route: string): string => `${labUrl?.split('#')[0]}${route}`;

  async function updateLink(): Promise<void> {
    hash = (await form?.link()) ?? '';
  }

  /** The link to a run is made on demand, and a lesson's own links mean the lab, not the host. */
  async function followLink(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest('a');
    const route = link?.getAttribute('href');
    const isOwn = link?.classList.contains('to-lab');
    if (!route || !(isOwn || route.startsWith('#/'))) return;
    event.preventDefault();
    if (isOwn) await updateLink();
    if (labUrl !== undefined) window.open(inLab(isOwn ? hash : route), '_blank', 'noopener');
  }
</script>

<div
  class="widget"
  data-form={formOf(request.attributes)}
  onclickcapture={followLink}
  {@attach watchScreen}
>
  {#if failure}
    <p class="lab-card" role="alert">{failure.message}</p>
  {:else if form}
    <div class="body">
      {#key form}<form.view {...form.props} />{/key}
    </div>
    <div class="foot">
      <button class="lab-link" onclick={reset}>{t('reset')}</button>
      {#if labUrl !== undefined}
        <a
          class="lab-link to-lab"
          href={inLab(hash)}
          target="_blank"
          onpointerenter={updateLink}
          onfocus={updateLink}
        >
          {t('openLab')}
        </a>
      {/if}
    </div>
  {/if}
</div>

<style>
  .widget {
    container: widget / inline-size;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
  }

  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: auto;
  }

  [data-form='lesson'] .body {
    border: 1px solid var(--lab-line);
    border-radius: var(--lab-radius);
  }

  .foot {
    display: flex;
    justify-content: end;
    gap: 16px;
    padding: 2px 4px 0;
    font-size: 13px;
    line-height: 26px;
  }

  p {
    margin: 0;
    padding: 16px 20px;
    border-color: var(--lab-danger);
    background: var(--lab-danger-soft);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  /* A page lets a narrow workbench grow, but a widget keeps to the height that it reserved. */
  @container widget (width < 700px) {
    .widget:not([data-form='lesson']) .body :global {
      .workbench {
        height: 100%;
      }

      .desk {
        flex: 1 1 0;
      }

      .desk > :is(.terminal, .panels) {
        flex: 1 1 0;
        height: auto;
        min-height: 0;
      }

      .workbench:has(.desk) > .card {
        flex: none;
      }
    }
  }
</style>
