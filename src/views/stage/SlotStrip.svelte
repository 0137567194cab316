<script lang="ts">
  import { toText } from '../../engine/bytes';
  import { keySlot, SLOT_COUNT } from '../../engine/cluster/key-slot';
  import {
    countSlots,
    formatRange,
    otherSlots,
    type SlotRange,
  } from '../../engine/cluster/slot-ranges';
  import { steadily } from '../common/steadily';
  import { latestUpTo } from '../../run/history';
  import type { Lab } from '../playback/lab.svelte';
  import { shardColor } from '../theme/shard-color';
  import { slotCacheOf } from './clients';
  import { useStageText } from './messages';
  import type { NodePicture } from './picture';
  import { shorten, textWidth } from './routes';
  import { heldRanges, openSlots } from './slots';

  let { lab, nodes }: { lab: Lab; nodes: readonly NodePicture[] } = $props();
  const t = useStageText();
  const id = $props.id();

  const TOP = 27;
  const HEIGHT = 30;
  const MOST_DESCRIBED = 12;
  let width = $state(0);

  const x = (slot: number): number => (slot / SLOT_COUNT) * width;
  const widthOf = ({ first, last }: SlotRange): number => x(last + 1) - x(first);
  const fitting = (range: SlotRange, texts: string[]): string | undefined =>
    texts.find((text) => textWidth(text, 12) + 8 < widthOf(range));

  const held = $derived.by(steadily(() => heldRanges(lab.run.state, lab.viewAs)));
  const gaps = $derived(otherSlots(held));
  const open = $derived.by(steadily(() => openSlots(lab.world, lab.viewAs)));
  const ranges = $derived(
    held.map((range) => {
      const { label, shard } = lab.chip(range.owner);
      const owner = nodes.find(({ address }) => address === range.owner);
      const isFailing = owner?.process === 'stopped' || owner?.opinion?.flag === 'FAIL';
      const named = `${label} · ${formatRange(range).replace('-', '–')}`;
      const texts = isFailing
        ? [`${named} · ${t('failing')}`, `${label} · ${t('failing')}`]
        : [named];
      return { ...range, shard, isFailing, texts: [...texts, label] };
    }),
  );

  const key = $derived(
    lab.focusedKey ??
      latestUpTo(lab.story.beats, lab.world.step, 50)
        .filter(({ step }) => step > lab.origin.step)
        .flatMap((beat) => (beat.type === 'commandAnswered' ? beat.keys.slice(0, 1) : []))
        .at(-1),
  );

  /** One caption over the strip: an open slot matters more than a key elsewhere. */
  const marker = $derived.by(() => {
    const slot = key === undefined ? undefined : keySlot(key);
    const moving =
      open.find((other) => other.slot === slot) ??
      (lab.focusedKey === undefined ? open[0] : undefined);
    const name = shorten(toText(key?.slice(0, 200) ?? ''), width < 500 ? 14 : 32);
    if (!moving)
      return slot === undefined ? undefined : { slot, text: t('keySlot', { key: name, slot }) };
    const [from, to] = [moving.from, moving.to].map((node) => lab.chip(node ?? '?').label);
    return {
      slot: moving.slot,
      text: t('openSlot', { slot: moving.slot, from: from ?? '', to: to ?? '' }),
    };
  });

  const description = $derived(
    [
      t('strip'),
      ...ranges.slice(0, MOST_DESCRIBED).map(({ texts }) => texts[0]),
      gaps.length > 0 && t('unassignedCount', { count: countSlots(gaps) }),
      marker?.text,
    ]
      .filter(Boolean)
      .join('; '),
  );
</script>

{#snippet bar(range: SlotRange, texts: string[], fill: string, kind: string)}
  {const gap = $derived(widthOf(range) > 12 ? 1 : 0)}
  <g class={kind}>
    <rect
      x={x(range.first) + gap}
      y={TOP}
      width={Math.max(1.5, widthOf(range) - 2 * gap)}
      height={HEIGHT}
      rx={gap * 4}
      {fill}
    />
    <text x={x(range.first) + widthOf(range) / 2} y={TOP + HEIGHT / 2} dy="0.36em">
      {fitting(range, texts)}
    </text>
  </g>
{/snippet}

<div bind:offsetWidth={width}>
  <svg data-picture="stage" {width} height={TOP + HEIGHT + 3} role="img" aria-label={description}>
    <pattern {id} width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="8" height="8" fill="var(--lab-danger-soft)" />
      <rect width="3" height="8" fill="var(--lab-danger)" opacity="0.14" />
    </pattern>
    {#each gaps as gap (gap.first)}
      {@render bar(
        gap,
        [t(slotCacheOf(lab.run.state, lab.viewAs) ? 'uncached' : 'unassigned')],
        'var(--lab-sunken)',
        'gap',
      )}
    {/each}
    {#each ranges as range (range.first)}
      {@render bar(
        range,
        range.texts,
        range.isFailing ? `url(#${id})` : shardColor(range.shard),
        range.isFailing ? 'failing' : 'owned',
      )}
    {/each}
    {#each open.slice(0, 100) as { slot, to } (slot)}
      <rect
        class="open"
        x={x(slot) - 3}
        y={TOP - 2}
        width="6"
        height={HEIGHT + 4}
        rx="2"
        fill={shardColor(lab.chip(to ?? '').shard)}
      />
    {/each}
    {#if marker}
      {const half = $derived(textWidth(marker.text.replace(/[ -~]/g, '0'), 12) / 2 + 2)}
      <path d="M{x(marker.slot)} {TOP - 3}l-5-8h10z" />
      <text class="marker" x={Math.max(half, Math.min(width - half, x(marker.slot)))} y="11">
        {marker.text}
      </text>
    {/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: none;
    height: 60px;
  }

  svg {
    position: absolute;
    overflow: visible;
    fill: var(--lab-ink);
    font-size: 12px;
    font-weight: 600;
    text-anchor: middle;
  }

  .owned text {
    fill: var(--lab-on-ink);
  }

  .gap text {
    fill: var(--lab-muted);
  }

  .gap rect {
    stroke: var(--lab-edge);
    stroke-dasharray: 4 3;
  }

  .failing rect {
    stroke: var(--lab-danger);
  }

  .failing text {
    fill: var(--lab-danger);
  }

  .open {
    stroke: var(--lab-surface);
    stroke-width: 2;
  }

  .marker {
    font: 500 12px var(--lab-mono);
    font-variant-ligatures: none;
  }
</style>
