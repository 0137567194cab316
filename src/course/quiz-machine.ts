import { initialTransition, setup, transition } from 'xstate';
import type { Question } from './lesson';
import { isRight } from './questions';
import type { Variant } from './variant';
import type { Answer } from './work';

/** One question. Only `right` earns its point; a wrong answer may be put right, to learn from. */
export const quizMachine = setup({
  types: { events: {} as { type: 'answer'; isRight: boolean; mayRetry: boolean } },
  guards: {
    isRight: ({ event }) => event.isRight,
    mayRetry: ({ event }) => event.mayRetry,
  },
}).createMachine({
  id: 'quiz',
  initial: 'open',
  states: {
    open: {
      on: {
        answer: [
          { guard: 'isRight', target: 'right' },
          { guard: 'mayRetry', target: 'retrying' },
          { target: 'wrong' },
        ],
      },
    },
    retrying: { on: { answer: { guard: 'isRight', target: 'corrected' } } },
    right: { type: 'final' },
    corrected: { type: 'final' },
    wrong: { type: 'final' },
  },
});

export interface QuizState {
  readonly value: 'open' | 'retrying' | 'right' | 'corrected' | 'wrong';
  readonly isSettled: boolean;
}

/** Where a question stands after these attempts. */
export function quizState(
  variant: Variant,
  question: Question,
  attempts: readonly Answer[] = [],
  mayRetry = true,
): QuizState {
  let [state] = initialTransition(quizMachine);
  for (const answer of attempts) {
    if (state.status === 'done') break;
    const event = {
      type: 'answer',
      isRight: isRight(variant, question, answer),
      mayRetry,
    } as const;
    [state] = transition(quizMachine, state, event);
  }
  return { value: state.value, isSettled: state.status === 'done' };
}
