<script lang="ts">
  import { tick } from 'svelte';
  import type { Prose as Text } from '../../course/lesson';
  import { useLessonText } from './messages';
  import Prose from './Prose.svelte';

  interface Props {
    items: readonly Text[];
    /** Indexes into `items`. */
    order: readonly number[];
    disabled: boolean;
    onorder: (order: number[]) => void;
  }

  let { items, order, disabled, onorder }: Props = $props();
  const t = useLessonText();
  const id = $props.id();
  let movedTo: number | undefined = $state();

  async function move(from: number, to: number, button: HTMLElement): Promise<void> {
    const [moved, other] = [order[from], order[to]];
    if (moved === undefined || other === undefined) return;
    onorder(order.with(from, other).with(to, moved));
    movedTo = to + 1;
    // Moving an element in the page takes the focus from it.
    await tick();
    button.focus();
  }
</script>

<ol>
  {#each order as item, place (item)}
    <li>
      <span class="number" aria-hidden="true">{place + 1}</span>
      <div class="text" id="{id}-{item}"><Prose prose={items[item] ?? []} /></div>
      {#each disabled ? [] : [place - 1, place + 1] as to, side (side)}
        <button
          type="button"
          class="lab-button small"
          aria-label={t(side === 0 ? 'moveUp' : 'moveDown')}
          aria-describedby="{id}-{item}"
          aria-disabled={to < 0 || to >= order.length}
          onclick={({ currentTarget }) => move(place, to, currentTarget)}
        >
          {side === 0 ? '↑' : '↓'}
        </button>
      {/each}
    </li>
  {/each}
</ol>
<span class="lab-hidden" role="status">{movedTo && t('movedTo', { place: movedTo })}</span>

<style>
  ol {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 42px;
    padding: 5px 6px 5px 11px;
    border: 1px solid var(--lab-line-strong);
    border-radius: var(--lab-radius-small);
    font-size: 0.94em;
    line-height: 1.4;
  }

  .number {
    min-width: 1.2em;
    color: var(--lab-muted);
    font-weight: 600;
  }

  .text {
    flex: 1;
    min-width: 0;
  }
</style>
