<script lang="ts">
  import type { Obstacle } from '../../../run/observe/why-not';
  import Rich from '../../i18n/Rich.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { useWhyText } from './messages';
  import { messageValues } from './values';

  let { lab, obstacle }: { lab: Lab; obstacle: Obstacle } = $props();
  const t = useWhyText();
  const MOST_NAMED = 6;

  const values = $derived.by(() => {
    if (!('nodes' in obstacle)) {
      const replica = 'replica' in obstacle ? [obstacle.replica] : [];
      return messageValues(lab, { master: [obstacle.master], replica }, obstacle);
    }
    const { nodes } = obstacle;
    const failed = 'failed' in obstacle ? obstacle.failed : [];
    return messageValues(lab, { nodes, failed }, { ...obstacle, count: nodes.length });
  });
  const title = $derived.by(() => {
    if ('nodes' in obstacle) return obstacle.nodes.length > MOST_NAMED ? 'downMany' : 'down';
    return 'replica' in obstacle ? 'notPromoted' : 'notServed';
  });
  const isPassing = $derived(obstacle.waysOut[0]?.type === 'wait');
</script>

<li class={{ passing: isPassing }} data-reason={obstacle.reason}>
  <p class="title"><Rich parts={t.rich(title, values)} /></p>
  <p><Rich parts={t.rich(obstacle.reason, values)} /></p>
  {#if obstacle.waysOut.length > 0}
    <ul aria-label={t('waysOut')}>
      {#each obstacle.waysOut as { type, command } (type)}
        <li>
          <button class="lab-button small" onclick={() => lab.submit(command)}>{command}</button>
          <span class="lab-muted">{t(`way.${type}`)}</span>
        </li>
      {/each}
    </ul>
  {/if}
</li>

<style>
  [data-reason] {
    padding: 8px 12px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-danger-soft);
    font-size: 13px;
  }

  .passing {
    background: var(--lab-sunken);
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
  }

  .title {
    font-size: 14px;
    font-weight: 600;
  }

  ul {
    display: grid;
    gap: 4px;
    margin: 6px 0 0;
    padding: 0;
  }

  ul li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    font-size: 12.5px;
  }

  button.small {
    min-height: 26px;
    padding-block: 3px;
    font: 12px/1.3 var(--lab-mono);
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
