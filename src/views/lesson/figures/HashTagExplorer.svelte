<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { toBytes } from '../../../engine/bytes';
  import { crc16, hashedSpan, keySlot, SLOT_COUNT } from '../../../engine/cluster/key-slot';
  import { formatRange, splitSlots } from '../../../engine/cluster/slot-ranges';
  import { shardColor } from '../../theme/shard-color';
  import { useFigureText } from './messages';
  import type { FigureProps } from './registry';

  let { inputs, onchange }: FigureProps = $props();
  const t = useFigureText();
  const id = $props.id();
  const RANGES = splitSlots(3);
  const percent = scaleLinear([0, SLOT_COUNT], [0, 100]);

  const key = $derived(String(inputs.key ?? ''));
  const beside = $derived(inputs.beside === undefined ? undefined : String(inputs.beside));
  const slotOf = (name: string): number => keySlot(toBytes(name));
  const masterOf = (name: string): number => RANGES.findIndex(({ last }) => slotOf(name) <= last);

  function reasonFor(name: string): 'tag' | 'noBrace' | 'emptyTag' | 'unclosed' {
    if (hashedSpan(name).isTag) return 'tag';
    const open = name.indexOf('{');
    if (open < 0) return 'noBrace';
    return name[open + 1] === '}' ? 'emptyTag' : 'unclosed';
  }

  const verdict = $derived.by(() => {
    if (beside === undefined) return undefined;
    if (slotOf(key) === slotOf(beside)) return 'sameSlot';
    return masterOf(key) === masterOf(beside) ? 'sameNode' : 'apart';
  });
</script>

{#snippet hashing(name: string)}
  {const { start, end } = $derived(hashedSpan(name))}
  {const hashed = $derived(name.slice(start, end))}
  <div class="bytes" style:--shard={shardColor(masterOf(name))} aria-hidden="true">
    {#each [name.slice(0, start), hashed, name.slice(end)] as part, index (index)}
      {#each part as character, place (place)}
        <span class={{ hashed: index === 1 }}>{character}</span>
      {/each}
    {/each}
  </div>
  <p class="lab-muted">{t(reasonFor(name))}</p>
  <p class="sum">
    CRC16(<b>{hashed}</b>) = {crc16(toBytes(hashed))}, mod {SLOT_COUNT} =
    <b>{t('slot', { slot: slotOf(name) })}</b>
  </p>
{/snippet}

{#snippet pin(name: string, label: string, side: 'above' | 'below')}
  {const left = $derived(percent(slotOf(name)))}
  <div class="pins {side}" aria-hidden="true">
    <span class="label" style:left="{left}%" style:translate="-{left}%">
      {label} · {slotOf(name)}
    </span>
    <span class="pin" style:left="{left}%">{side === 'above' ? '▼' : '▲'}</span>
  </div>
{/snippet}

<div class="explorer">
  <div class="key">
    <label class="lab-eyebrow" for={id}>{t('yourKey')}</label>
    <input
      {id}
      class="lab-field"
      value={key}
      maxlength="60"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      oninput={({ currentTarget }) => onchange({ key: currentTarget.value })}
    />
    {@render hashing(key)}
  </div>
  <div>
    {@render pin(key, t('yourKey'), 'above')}
    <div class="strip">
      {#each RANGES as range, shard (shard)}
        <span style:background={shardColor(shard)}><b>{7001 + shard}</b> {formatRange(range)}</span>
      {/each}
    </div>
    {#if beside !== undefined}{@render pin(beside, t('otherKey'), 'below')}{/if}
  </div>
  {#if beside !== undefined}
    <div class="key">
      <div class="lab-eyebrow">{t('otherKey')}<span class="lab-hidden">: {beside}</span></div>
      {@render hashing(beside)}
    </div>
  {/if}
  <p class="verdict {verdict}" role="status">
    <span class="lab-hidden">{t('slot', { slot: slotOf(key) })}.</span>
    {verdict && t(verdict)}
  </p>
</div>

<style>
  .explorer {
    container-type: inline-size;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(10px, 2.4cqw, 26px);
    width: 100%;
    max-width: 820px;
    margin-inline: auto;
  }

  .key {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
  }

  input {
    font: clamp(16px, 2.6cqw, 20px) var(--lab-mono);
    font-variant-ligatures: none;
  }

  p {
    margin: 0;
    font-size: clamp(13px, 2cqw, 15px);
  }

  .bytes {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    min-height: 1.6em;
    margin-top: 4px;
    font: clamp(13px, 3.2cqw, 26px) / 1.6 var(--lab-mono);
    white-space: pre;
  }

  .bytes span {
    min-width: 1.1em;
    border-radius: 4px;
    background: var(--lab-sunken);
    color: var(--lab-muted);
    text-align: center;
  }

  .bytes .hashed {
    background: var(--shard);
    color: var(--lab-on-ink);
    font-weight: 700;
  }

  .sum {
    font-family: var(--lab-mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  .strip {
    display: flex;
    gap: 2px;
  }

  .strip > span {
    flex: 1;
    padding: 7px 0;
    border-radius: 5px;
    color: var(--lab-on-ink);
    font-size: clamp(11px, 1.8cqw, 14px);
    text-align: center;
  }

  .pins {
    position: relative;
    height: 34px;
    font-size: 13px;
    line-height: 17px;
  }

  .pins span {
    position: absolute;
    white-space: nowrap;
    transition:
      left 0.35s,
      translate 0.35s;
  }

  .pin {
    translate: -50%;
  }

  .above .pin,
  .below .label {
    bottom: 0;
  }

  .verdict {
    padding: 10px 14px;
    border-radius: var(--lab-radius-small);
    font-weight: 600;
  }

  .apart,
  .sameNode {
    background: var(--lab-sunken);
  }

  .sameSlot {
    background: var(--lab-success-soft);
    color: var(--lab-success);
  }
</style>
