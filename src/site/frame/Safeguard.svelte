<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Run } from '../../run/run';
  import type { Lab } from '../../views/playback/lab.svelte';
  import { provideLabWatcher } from '../../views/workbench/watcher';
  import { useFrameText } from './messages';
  import { notify } from './notices.svelte';

  /** Reports the errors that no workbench catches, so that a page never just stops. */
  let { children }: { children: Snippet } = $props();
  const t = useFrameText();

  // An error in drawing takes the workbench away before it is reported, so its lab is remembered.
  let latest: Lab | undefined;
  provideLabWatcher((lab) => (latest = lab ?? latest));

  async function save(run: Run): Promise<void> {
    (await import('../../views/workbench/error-script')).saveErrorScript(run);
  }

  function report(error: unknown): void {
    const run = latest?.run;
    notify({
      text: () => t('failed', { cause: String(error) }),
      isProblem: true,
      action: run && { label: () => t('saveScript'), run: () => void save(run) },
    });
  }

  // A ResizeObserver's harmless warning is an error event too, but without an error.
  function onerror(event: Event): void {
    if (event instanceof ErrorEvent && event.error) report(event.error);
  }
</script>

<svelte:window {onerror} onunhandledrejection={({ reason }) => report(reason)} />

<svelte:boundary onerror={(error) => reportError(error)}>{@render children()}</svelte:boundary>
