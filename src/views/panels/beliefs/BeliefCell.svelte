<script lang="ts">
  import type { Belief } from './beliefs';
  import { useBeliefText } from './messages';

  let { belief, quorum, isCompact }: { belief: Belief; quorum: number; isCompact: boolean } =
    $props();
  const t = useBeliefText();

  const WORDS = { ok: 'ok', pfail: 'PFAIL', fail: 'FAIL', handshake: 'MEET', unknown: '–' };
  const GLYPHS = { ok: '', pfail: '?', fail: '×', handshake: '~', unknown: '–' };

  const { opinion, reports } = $derived(belief);
  // A node that was told of a FAIL needs no reports of its own.
  const hasTally = $derived(opinion === 'pfail' || reports >= (opinion === 'fail' ? quorum : 1));
  const said = $derived(
    hasTally ? t('tally', { opinion: t(opinion), reports, quorum }) : t(opinion),
  );
</script>

<td class={[opinion, { compact: isCompact }]} title={said}>
  <span class="lab-hidden">{said}</span>
  <span class="shown" aria-hidden="true">
    {#if opinion === 'myself'}<!-- The diagonal stays blank. -->
    {:else if isCompact}
      {hasTally && opinion !== 'fail' ? reports : GLYPHS[opinion]}
    {:else}
      {WORDS[opinion]}{#if hasTally}<small>{reports}/{quorum}</small>{/if}
    {/if}
  </span>
</td>

<style>
  td {
    position: relative;
    padding: 1px;
    text-align: center;
  }

  .shown {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: baseline;
    gap: 0 4px;
    min-width: 44px;
    height: var(--cell-height, 26px);
    border: 1px solid transparent;
    border-radius: 5px;
    color: var(--lab-muted);
    font-size: 11.5px;
    line-height: 1.05;
  }

  .compact {
    padding: 1px 0.5px;
  }

  .compact .shown {
    min-width: 11px;
    height: 22px;
    border-radius: 3px;
    font-size: 10px;
  }

  small {
    font-size: 10.5px;
    font-weight: 500;
  }

  .ok .shown {
    background: var(--lab-sunken);
  }

  .handshake .shown {
    border: 1px dashed var(--lab-edge);
  }

  .pfail .shown {
    border-color: currentColor;
    background: var(--lab-warning-soft);
    color: var(--lab-warning);
    font-weight: 650;
  }

  .fail .shown {
    background: var(--lab-danger);
    color: var(--lab-on-ink);
    font-weight: 650;
  }
</style>
