<script lang="ts">
  import { isPaused, isStopped } from '../../engine/server/node';
  import { plainText } from '../i18n/format';
  import Rich from '../i18n/Rich.svelte';
  import { latestUpTo } from '../../run/history';
  import type { Lab } from '../playback/lab.svelte';
  import { useNarrationText } from './messages';
  import { headlineOf, sentenceOf } from './sentence';

  let { lab, canExplain }: { lab: Lab; canExplain: boolean } = $props();
  const t = useNarrationText();

  // About as long as a screen reader takes to say a sentence. What happens meanwhile is skipped.
  const ANNOUNCE_EVERY_MS = 3000;

  const fact = $derived(
    headlineOf(
      latestUpTo(lab.story.beats, lab.world.step, 20).filter(({ step }) => step > lab.origin.step),
    ),
  );
  const parts = $derived.by(() => {
    if (fact) return t.rich(...sentenceOf(fact, (node) => lab.chip(node)));
    const nodes = [...lab.world.nodes.values()];
    const count = nodes.filter((node) => !isStopped(node) && !isPaused(node)).length;
    return t.rich(nodes.length > 0 ? 'quiet' : 'empty', { count });
  });
  const text = $derived(plainText(parts));

  let announced = $state('');
  let announcedMs = -Infinity;

  $effect(() => {
    const latest = text;
    const announce = (): void => {
      announced = latest;
      announcedMs = performance.now();
    };
    const waitMs = announcedMs + ANNOUNCE_EVERY_MS - performance.now();
    const timer = setTimeout(announce, lab.isPlaying ? Math.max(0, waitMs) : 200);
    return () => clearTimeout(timer);
  });

  function explain(): void {
    lab.explained = fact?.id;
    lab.panel = 'why';
  }
</script>

<p class="narration" data-testid="narration">
  <Rich {parts} />
  {#if canExplain && fact}<button class="lab-link" onclick={explain}>{t('why')}</button>{/if}
</p>
<span class="lab-hidden" aria-live="polite" aria-atomic="true">{announced}</span>

<style>
  /* Room for two lines, so that the stage doesn't jump as sentences come and go. */
  .narration {
    min-width: 0;
    min-height: 2.9em;
    margin: 0;
    padding-top: 2px;
    font-size: 17.5px;
    font-weight: 500;
    line-height: 1.4;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }

  button {
    min-height: 24px;
    font-size: 14px;
    font-weight: 400;
  }

  @container workbench (width < 620px) {
    .narration {
      min-height: 4.35em;
      font-size: 16px;
    }
  }
</style>
