<script lang="ts">
  import {
    clampServers,
    FIRST_SERVERS,
    MOST_SERVERS,
    SAMPLE_KEYS,
    SCHEMES,
  } from '../../../../analysis/sharding';
  import type { FigureProps } from '../registry';
  import { useShardingText } from './messages';
  import SchemeCard from './SchemeCard.svelte';

  let { inputs, onchange }: FigureProps = $props();
  const t = useShardingText();

  const servers = $derived(clampServers(Number(inputs.servers)));
  const pattern = $derived(String(inputs.keys ?? 'user:*:cart'));
  const schemes = $derived(SCHEMES.filter((name) => String(inputs.schemes ?? name).includes(name)));
  const resize = (by: number): void => onchange({ servers: clampServers(servers + by) });
</script>

<div class="comparison">
  <div class="controls">
    <button
      class="lab-button primary"
      aria-disabled={servers === MOST_SERVERS}
      onclick={() => resize(1)}
    >
      {t('add')}
    </button>
    <button class="lab-button" aria-disabled={servers === FIRST_SERVERS} onclick={() => resize(-1)}>
      {t('remove')}
    </button>
    <b role="status">{t('servers', { count: servers })}</b>
    <span class="lab-muted">{t('keys', { count: SAMPLE_KEYS })} <code>{pattern}</code></span>
  </div>
  <div class="schemes">
    {#each schemes as scheme (scheme)}<SchemeCard {scheme} {pattern} {servers} />{/each}
  </div>
  <p class="lab-muted">{t('legend')}</p>
</div>

<style>
  .comparison {
    container: comparison / inline-size;
    display: grid;
    gap: 12px;
    width: 100%;
    max-width: 820px;
    margin-inline: auto;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
  }

  .controls span {
    margin-inline-start: auto;
    overflow-wrap: anywhere;
  }

  .schemes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 10px;
  }

  /* Side by side even on a phone, where the lesson's text is below them. */
  @container comparison (width < 590px) {
    .schemes {
      grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
      gap: 6px;
    }
  }

  p,
  span {
    margin: 0;
    font-size: 13px;
  }
</style>
