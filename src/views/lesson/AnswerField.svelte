<script lang="ts">
  import { asList, asText, NodeValue } from '../../course/expression/values';
  import type { Question } from '../../course/lesson';
  import { isRight, layoutOf, optionsOf, paramOf } from '../../course/questions';
  import type { Variant } from '../../course/variant';
  import type { Answer } from '../../course/work';
  import NodeChip from '../nodes/NodeChip.svelte';
  import Choices, { type Choice } from './Choices.svelte';
  import { useTextContext } from './context';
  import { useLessonText } from './messages';
  import Ordering from './Ordering.svelte';
  import Prose from './Prose.svelte';

  interface Props {
    variant: Variant;
    question: Question;
    draft: Answer | undefined;
    /** Answers whose verdict is shown while the question is still open. */
    tried: readonly Answer[];
    isRevealed: boolean;
    onchange: (draft: Answer) => void;
  }

  let { variant, question, draft, tried, isRevealed, onchange }: Props = $props();
  const t = useLessonText();
  const context = useTextContext();

  const choice = (value: number | string): Choice => ({
    value,
    isRight: isRevealed || tried.includes(value) ? isRight(variant, question, value) : undefined,
  });
  const shared = $derived({ chosen: draft, disabled: isRevealed, onchoose: onchange });
</script>

{#if question.kind === 'choice'}
  {const options = $derived(optionsOf(variant, question))}
  <Choices choices={options.map((_, position) => choice(position))} {...shared}>
    {#snippet label(index)}<Prose prose={options[index]?.text ?? []} />{/snippet}
    {#snippet why(index)}<Prose prose={options[index]?.why ?? []} />{/snippet}
  </Choices>
{:else if question.kind === 'node'}
  {const nodes = $derived(asList(paramOf(variant, question.among)))}
  <Choices choices={nodes.map((node) => choice(asText(node)))} compact {...shared}>
    {#snippet label(index)}
      {const node = $derived(nodes[index])}
      {const shard = $derived(
        node instanceof NodeValue ? context.lab?.chip(node.address).shard : undefined,
      )}
      <NodeChip node={{ label: asText(node), shard }} />
    {/snippet}
  </Choices>
{:else if question.kind === 'order'}
  {const items = $derived(layoutOf(variant, question).map((item) => question.items[item] ?? []))}
  <Ordering
    {items}
    order={Array.isArray(draft) ? draft : [...items.keys()]}
    disabled={isRevealed}
    onorder={onchange}
  />
{:else if !isRevealed || draft !== undefined}
  <input
    class="lab-field"
    aria-label={t(question.kind === 'number' ? 'yourNumber' : 'yourText')}
    placeholder={t(question.kind === 'number' ? 'yourNumber' : 'yourText')}
    inputmode={question.kind === 'number' ? 'decimal' : 'text'}
    maxlength="200"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    readonly={isRevealed}
    value={draft ?? ''}
    oninput={({ currentTarget }) => onchange(currentTarget.value)}
  />
{/if}

<style>
  input {
    width: 100%;
    font-family: var(--lab-mono);
  }
</style>
