<script lang="ts">
  import { whyNot } from '../../../run/observe/why-not';
  import Rich from '../../i18n/Rich.svelte';
  import { headlineOf } from '../../narration/sentence';
  import { latestUpTo } from '../../../run/history';
  import type { Lab } from '../../playback/lab.svelte';
  import CauseChain from './CauseChain.svelte';
  import { useWhyText } from './messages';
  import ObstacleCard from './ObstacleCard.svelte';

  let { lab }: { lab: Lab } = $props();
  const t = useWhyText();
  const MOST_OBSTACLES = 8;

  const asked = $derived(lab.run.fact(lab.explained));
  const subject = $derived(
    asked ??
      headlineOf(
        latestUpTo(lab.story.beats, lab.world.step, 20).filter(
          ({ step }) => step > lab.origin.step,
        ),
      ),
  );
  const obstacles = $derived(whyNot(lab.world));
</script>

{#snippet why()}
  <section aria-label={t('chain')}>
    <header>
      <span class="lab-eyebrow">{t('chain')}</span>
      {#if asked}
        <button class="lab-link" onclick={() => (lab.explained = undefined)}>{t('latest')}</button>
      {/if}
    </header>
    {#if subject}
      <CauseChain {lab} {subject} />
    {:else}
      <p class="lab-muted">{t('noEvent')}</p>
    {/if}
  </section>
{/snippet}

{#snippet whyNotSection()}
  <section aria-label={t('blocked')}>
    <header><span class="lab-eyebrow">{t('blocked')}</span></header>
    {#if obstacles.length === 0}
      <p class="lab-muted"><Rich parts={t.rich('healthy')} /></p>
    {:else}
      <ul>
        {#each obstacles.slice(0, MOST_OBSTACLES) as obstacle, index (index)}
          <ObstacleCard {lab} {obstacle} />
        {/each}
      </ul>
      {#if obstacles.length > MOST_OBSTACLES}
        <p class="lab-muted">{t('more', { count: obstacles.length - MOST_OBSTACLES })}</p>
      {/if}
    {/if}
  </section>
{/snippet}

<!-- What the learner asked about comes first, and otherwise whatever is wrong. -->
{#each asked || obstacles.length === 0 ? [why, whyNotSection] : [whyNotSection, why] as part (part)}
  {@render part()}
{/each}

<style>
  section:not(:last-child) {
    margin-bottom: 12px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 24px;
    margin-bottom: 2px;
  }

  button {
    min-height: 24px;
    font-size: 12.5px;
  }

  p {
    margin: 0;
    font-size: 13px;
  }

  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
