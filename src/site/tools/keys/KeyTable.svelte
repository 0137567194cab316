<script lang="ts">
  import type { KeyReport } from '../../../analysis/keys/check-keys';
  import { toText, type Bytes } from '../../../engine/bytes';
  import { hashedSpan, keySlot } from '../../../engine/cluster/key-slot';
  import { useToolsText } from '../messages';
  import type { Owner } from './owners';
  import SlotOwner from './SlotOwner.svelte';

  const TONES = { oneSlot: 'good', crossSlot: 'bad', malformed: 'bad', noKeys: '' };
  const PAGE = 50;
  const KEYS_PER_COMMAND = 20;
  const MOST_CHARACTERS = 300;

  let { report, owners }: { report: KeyReport; owners: readonly Owner[] } = $props();
  const t = useToolsText();
  let onlyProblems = $state(false);
  const lines = $derived(onlyProblems ? report.problems : report.lines);
  let shown = $derived(Math.min(PAGE, lines.length));

  const clip = (text: string): string =>
    text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;

  function partsOf(key: Bytes): string[] {
    const { start, end } = hashedSpan(key);
    return [key.slice(0, start), key.slice(start, end), key.slice(end)].map(toText).map(clip);
  }
</script>

<section class="lab-card tools-card">
  <div class="heading tools-row">
    <h2>{t('keys.eachLine')}</h2>
    <label class="tools-check">
      <input type="checkbox" bind:checked={onlyProblems} />
      {t('keys.onlyProblems', { count: report.problems.length })}
    </label>
  </div>
  <table class="lab-table">
    <thead>
      <tr>
        <th class="line number">{t('keys.line')}</th>
        <th>{t('keys.hashedPart')}</th>
        <th class="number">{t('slot')}</th>
        <th>{t('node')}</th>
      </tr>
    </thead>
    {#each lines.slice(0, shown) as { line, command, keys, verdict } (line)}
      <tbody>
        {#if command !== undefined && verdict !== 'key'}
          <tr>
            <td class="number lab-muted">{line}</td>
            <td colspan="3">
              <code>{clip(command)}</code>
              <span class={['tools-badge', TONES[verdict]]}>{t(`keys.${verdict}`)}</span>
            </td>
          </tr>
        {/if}
        {#each keys.slice(0, KEYS_PER_COMMAND) as key, index (index)}
          {const [before, hashed, after] = $derived(partsOf(key))}
          <tr>
            <td class="number lab-muted">{verdict === 'key' ? line : ''}</td>
            <td class={{ indented: verdict !== 'key' }}>
              <code>{before}<mark>{hashed}</mark>{after}</code>
            </td>
            <td class="number">{keySlot(key)}</td>
            <td><SlotOwner slot={keySlot(key)} {owners} /></td>
          </tr>
        {/each}
        {#if keys.length > KEYS_PER_COMMAND}
          <tr>
            <td></td>
            <td class="indented lab-muted" colspan="3">
              {t('keys.moreKeys', { count: keys.length - KEYS_PER_COMMAND })}
            </td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
  {#if lines.length > shown}
    <button class="lab-button small" onclick={() => (shown += PAGE)}>
      {t('showMore', { count: lines.length - shown })}
    </button>
  {/if}
</section>

<style>
  .heading {
    justify-content: space-between;
  }

  .line {
    width: 48px;
  }

  code {
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: 3px;
    background: var(--lab-warning-soft);
    color: inherit;
    text-decoration: underline var(--lab-warning);
    text-underline-offset: 3px;
  }

  tbody tr:not(:last-child) td {
    padding-bottom: 0;
    border-bottom: 0;
  }

  .indented {
    padding-inline-start: 26px;
  }
</style>
