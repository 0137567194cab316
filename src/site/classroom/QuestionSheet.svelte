<script lang="ts">
  import { asList, asText } from '../../course/expression/values';
  import type { Question } from '../../course/lesson';
  import { isRight, layoutOf, modelAnswer, optionsOf, paramOf } from '../../course/questions';
  import type { Variant } from '../../course/variant';
  import { useLessonText } from '../../views/lesson/messages';
  import Prose from '../../views/lesson/Prose.svelte';
  import { useClassroomText } from './messages';

  interface Props {
    variant: Variant;
    question: Question;
    isRevealed: boolean;
  }

  /** A question to read rather than to operate, with letters that a class can call out. */
  let { variant, question, isRevealed }: Props = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  const letter = (place: number): string => String.fromCharCode(65 + place);
  const options = $derived(optionsOf(variant, question));
  const items = $derived(
    question.kind === 'order'
      ? layoutOf(variant, question).map((item) => question.items[item] ?? [])
      : options.map(({ text }) => text),
  );
  const answer = $derived.by(() => {
    const model = modelAnswer(variant, question);
    if (question.kind === 'node')
      return asList(paramOf(variant, question.right)).map(asText).join(' / ');
    if (Array.isArray(model)) return model.map(letter).join(' → ');
    if (question.kind !== 'number')
      return question.kind === 'choice' ? letter(Number(model)) : model;
    const within = Number(paramOf(variant, question.within));
    return within > 0 ? `${model} ± ${t.number(within)}` : model;
  });
</script>

<div class="question">
  <div class="prompt"><Prose prose={question.prompt} /></div>
  {#if items.length > 0}
    <ol>
      {#each items as item, place (place)}
        {const right = $derived(
          isRevealed && options.length > 0 && isRight(variant, question, place),
        )}
        <li class={{ right }}>
          <b>{letter(place)}</b>
          <div>
            <Prose prose={item} />
            {#if isRevealed}<div class="why"><Prose prose={options[place]?.why ?? []} /></div>{/if}
          </div>
          {#if right}<b role="img" aria-label={lessonText('isRight')}>✓</b>{/if}
        </li>
      {/each}
    </ol>
  {:else if question.kind === 'node'}
    <p>{asList(paramOf(variant, question.among)).map(asText).join('  ·  ')}</p>
  {/if}
  {#if isRevealed}
    <p class="answer">
      {t(question.kind === 'text' ? 'oneAnswer' : 'answer')} <code>{answer}</code>
    </p>
    <Prose prose={question.explanation} />
  {:else if question.kind !== 'choice'}
    <p class="blank lab-muted">{t(question.kind === 'order' ? 'order' : 'answer')}</p>
  {/if}
</div>

<style>
  .question,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    break-inside: avoid;
  }

  .prompt {
    font-weight: 500;
  }

  ol,
  p {
    gap: 0.3em;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.7em;
    padding: 0.3em 0.7em;
    border: 1px solid var(--lab-line-strong);
    border-radius: var(--lab-radius-small);
  }

  .right {
    border-color: var(--lab-success);
    background: var(--lab-success-soft);
  }

  .why {
    color: var(--lab-muted);
    font-size: 0.8em;
  }

  .right b,
  .answer {
    color: var(--lab-success);
    font-weight: 650;
  }

  .blank {
    padding-top: 0.6em;
    border-bottom: 1px solid var(--lab-edge);
  }
</style>
