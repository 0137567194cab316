<script lang="ts">
  import { asText } from '../../course/expression/values';
  import type { Question } from '../../course/lesson';
  import { isRight, modelAnswer, readAnswer } from '../../course/questions';
  import { quizState } from '../../course/quiz-machine';
  import type { Variant } from '../../course/variant';
  import type { Answer } from '../../course/work';
  import AnswerField from './AnswerField.svelte';
  import { useLessonText } from './messages';
  import Prose from './Prose.svelte';

  interface Props {
    variant: Variant;
    question: Question;
    label: string;
    attempts: readonly Answer[] | undefined;
    /** A `guess` is a prediction before its action, and `guessed` after it. `once` has no retry. */
    mode?: 'retry' | 'once' | 'guess' | 'guessed';
    onanswer: (answer: Answer) => void;
    onskip?: () => void;
  }

  let { variant, question, label, attempts, mode = 'retry', onanswer, onskip }: Props = $props();
  const t = useLessonText();
  const id = $props.id();
  let typed: Answer | undefined = $state.raw();
  let isUnreadable = $state(false);
  let status: HTMLElement;

  const tried = $derived(mode === 'guess' ? [] : (attempts ?? []));
  const standing = $derived(quizState(variant, question, tried, mode === 'retry'));
  const isRevealed = $derived(standing.isSettled || mode === 'guessed');
  const last = $derived(attempts?.at(-1));
  const model = $derived(modelAnswer(variant, question));
  const isPicked = $derived(question.kind === 'choice' || question.kind === 'node');
  const draft = $derived.by(() => {
    if (!isRevealed) return typed ?? last;
    return question.kind === 'order' ? model : last;
  });
  const verdict = $derived.by(() => {
    if (isUnreadable) return question.kind === 'number' ? 'needsNumber' : 'needsAnswer';
    if (mode === 'guess') return last === undefined ? undefined : 'guessNoted';
    if (mode === 'guessed' && last !== undefined)
      return isRight(variant, question, last) ? 'guessRight' : 'guessWrong';
    return standing.value === 'open' ? undefined : standing.value;
  });

  function change(answer: Answer): void {
    [typed, isUnreadable] = [answer, false];
    if (mode === 'guess' && isPicked) onanswer(answer);
  }

  function submit(answer: Answer | undefined): void {
    if (isRevealed) return;
    isUnreadable = answer === undefined;
    if (answer !== undefined) onanswer(answer);
    // The button goes away with a settled question, and the focus would go with it.
    if (standing.isSettled) status.focus({ preventScroll: true });
  }
</script>

<form
  class="lab-card"
  aria-labelledby="{id}-label"
  onsubmit={(event) => {
    event.preventDefault();
    submit(readAnswer(question, draft));
  }}
>
  <div class="head {verdict}">
    <span class="lab-eyebrow" id="{id}-label">{label}</span>
    {#if verdict && mode === 'guessed'}<p class="verdict">{t(verdict)}</p>{/if}
  </div>
  <div id="{id}-prompt"><Prose prose={question.prompt} /></div>
  <div role="group" aria-labelledby="{id}-prompt">
    <AnswerField {variant} {question} {draft} {tried} {isRevealed} onchange={change} />
  </div>
  <div class="status {verdict}" role="status" tabindex="-1" bind:this={status}>
    {#if verdict && mode !== 'guessed'}{#key attempts}<p class="verdict">{t(verdict)}</p>{/key}{/if}
    {#if isRevealed}
      {#if (question.kind === 'number' || question.kind === 'text') && last !== model}
        {const answer = $derived(typeof model === 'number' ? t.number(model) : asText(model))}
        <p>{t(question.kind === 'number' ? 'modelNumber' : 'modelText')} <code>{answer}</code></p>
      {/if}
      <Prose prose={question.explanation} />
    {/if}
  </div>
  {#if !isRevealed && !(mode === 'guess' && isPicked && attempts)}
    <div class="buttons">
      {#if mode !== 'guess' || !isPicked}
        <button class="lab-button primary">{t(mode === 'guess' ? 'predict' : 'check')}</button>
      {/if}
      {#if standing.value === 'retrying'}
        <button type="button" class="lab-link" onclick={() => submit(model)}>{t('giveUp')}</button>
      {:else if onskip && !attempts}
        <button type="button" class="lab-link" onclick={onskip}>{t('noGuess')}</button>
      {/if}
    </div>
  {/if}
</form>

<style>
  form {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 9px;
    padding: 14px 15px;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    font-size: 0.94em;
  }

  .status {
    display: grid;
    gap: 4px;
    outline: none;
    font-size: 0.94em;
  }

  .status:not(:has(*)) {
    margin-top: -9px;
  }

  p {
    margin: 0;
  }

  .verdict {
    font-weight: 600;
  }

  :is(.right, .corrected, .guessRight) .verdict {
    color: var(--lab-success);
  }

  :is(.retrying, .wrong, .needsNumber, .needsAnswer) .verdict {
    color: var(--lab-danger);
  }

  .guessNoted .verdict {
    color: var(--lab-muted);
    font-weight: 400;
  }

  .buttons {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .lab-link {
    min-height: 24px;
    font-size: 13px;
  }
</style>
