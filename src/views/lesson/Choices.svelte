<script lang="ts" module>
  import type { Snippet } from 'svelte';

  export interface Choice {
    readonly value: number | string;
    /** Undefined until it is revealed. */
    readonly isRight: boolean | undefined;
  }
</script>

<script lang="ts">
  import { useLessonText } from './messages';

  interface Props {
    choices: readonly Choice[];
    chosen: unknown;
    disabled: boolean;
    /** Side by side, for short labels. */
    compact?: boolean;
    onchoose: (value: number | string) => void;
    label: Snippet<[number]>;
    why?: Snippet<[number]>;
  }

  let { choices, chosen, disabled, compact = false, onchoose, label, why }: Props = $props();
  const t = useLessonText();
  const name = $props.id();
</script>

<div class={['choices', { compact }]}>
  {#each choices as { value, isRight }, index (value)}
    <div class={['choice', { right: isRight, wrong: isRight === false && value === chosen }]}>
      <label>
        <input
          type="radio"
          {name}
          {disabled}
          checked={value === chosen}
          onchange={() => onchoose(value)}
        />
        {@render label(index)}
        {#if isRight !== undefined && (isRight || !compact || value === chosen)}
          <span class="verdict" role="img" aria-label={t(isRight ? 'isRight' : 'isWrong')}>
            {isRight ? '✓' : '✕'}
          </span>
        {/if}
      </label>
      {#if why && isRight !== undefined}<div class="why">{@render why(index)}</div>{/if}
    </div>
  {/each}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .compact {
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
  }

  .choice {
    border: 1px solid var(--lab-line-strong);
    border-radius: var(--lab-radius-small);
    background: var(--lab-surface);
    font-size: 0.94em;
    line-height: 1.4;
  }

  .choice:has(:checked) {
    border-color: var(--lab-ink);
    box-shadow: 0 0 0 1px var(--lab-ink);
  }

  .choice:has(input:enabled):hover {
    border-color: var(--lab-ink);
  }

  .choice.right {
    border-color: var(--lab-success);
    background: var(--lab-success-soft);
    box-shadow: none;
  }

  .choice.wrong {
    border-color: var(--lab-danger);
    background: var(--lab-danger-soft);
    box-shadow: none;
  }

  label {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 36px;
    padding: 6px 11px;
  }

  .compact label {
    gap: 5px;
    padding-inline: 8px;
  }

  label:has(:enabled) {
    cursor: pointer;
  }

  input {
    flex: none;
    margin: 0;
  }

  .verdict {
    margin-inline-start: auto;
    color: var(--lab-muted);
    font-weight: 700;
  }

  .right .verdict {
    color: var(--lab-success);
  }

  .wrong .verdict {
    color: var(--lab-danger);
  }

  .why {
    padding: 0 11px 9px 33px;
    color: var(--lab-muted);
    font-size: 0.94em;
  }
</style>
