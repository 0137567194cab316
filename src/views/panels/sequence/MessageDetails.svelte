<script lang="ts">
  import { useCommonText } from '../../common/messages';
  import type { Lab } from '../../playback/lab.svelte';
  import { formatClock } from '../../timeline/marks';
  import Scroller from '../frame/Scroller.svelte';
  import { contentsOf } from './fields';
  import { useSequenceText } from './messages';
  import type { MessageRow } from './rows';

  interface Props {
    lab: Lab;
    row: MessageRow;
    nameOf: (endpoint: string) => string;
    onclose: () => void;
  }

  let { lab, row, nameOf, onclose }: Props = $props();
  const t = useSequenceText();
  const common = useCommonText();

  const { from, to, payload, step, sentUs, arrivesUs } = $derived(row.packets[0]);
  const { channel, bytes, isEstimate, fields } = $derived(contentsOf(payload, nameOf));
  const redirect = $derived(
    payload.type === 'replies' &&
      payload.replies
        .map((reply) =>
          reply.type === 'error' ? /^(MOVED|ASK) (\d+) (\S+)/.exec(reply.text) : null,
        )
        .find(Boolean),
  );
</script>

<Scroller label={t('details')}>
  <div class="details">
    <div class="head">
      <strong>
        {nameOf(from)} → {row.packets
          .map((packet) => nameOf(packet.to))
          .sort()
          .join(', ')}
      </strong>
      <button
        class="lab-button small quiet"
        onclick={() => lab.seek({ step, atUs: Math.floor((sentUs + arrivesUs) / 2) })}
      >
        {t('goThere')}
      </button>
      <button class="lab-button small quiet" onclick={onclose}>{common('close')}</button>
    </div>
    <p class="lab-muted">
      {t(`channel.${channel}`)} · {t(isEstimate ? 'aboutBytes' : 'bytes', { count: bytes })} · {formatClock(
        sentUs,
        4,
      )}
    </p>
    {#if redirect}
      {const [, kind, slot = '', address = ''] = $derived(redirect)}
      <p>{t(kind === 'ASK' ? 'ask' : 'moved', { slot, node: nameOf(address) })}</p>
    {/if}
    {#if row.missed.length > 0}<p>{t('missed', { to: row.missed.map(nameOf).join(', ') })}</p>{/if}
    {#if row.packets.length > 1 && fields.some(([name]) => name === 'gossip')}
      <p>{t('oneCopy', { to: nameOf(to) })}</p>{/if}
    <dl>
      {#each fields as [name, value], index (index)}
        <dt class="lab-muted">{name}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
  </div>
</Scroller>

<style>
  .details {
    padding: 4px 12px 10px;
  }

  .head {
    display: flex;
    align-items: center;
  }

  strong {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  p {
    margin: 0 0 4px;
    font-size: 12.5px;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1px 14px;
    margin: 0;
    font: 12px/1.5 var(--lab-mono);
    font-variant-ligatures: none;
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
