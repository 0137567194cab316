import { assign, setup } from 'xstate';

/** A position counts the steps, then the quiz's questions; one past those is the end. */
interface LessonContext {
  position: number;
  readonly steps: number;
  readonly questions: number;
}

/** What a step still waits for. */
export interface Standing {
  readonly needsPrediction: boolean;
  readonly needsGoals: boolean;
  readonly needsAnswers: boolean;
}

export type LessonEvent =
  | { type: 'go'; position: number }
  | ({ type: 'staged' | 'progressed' } & Standing)
  | { type: 'failed' };

export type StepPhase = 'staging' | 'predicting' | 'working' | 'asking' | 'explained' | 'broken';

// A step only moves forward: to the first phase that still needs something of the learner.
const toAsking = [{ guard: 'needsAnswers', target: 'asking' }, { target: 'explained' }] as const;
const toWorking = [{ guard: 'needsGoals', target: 'working' }, ...toAsking] as const;
const toPredicting = [{ guard: 'needsPrediction', target: 'predicting' }, ...toWorking] as const;

/** Predict, do, answer, explain; for each step, and then the quiz. */
export const lessonMachine = setup({
  types: { context: {} as LessonContext, input: {} as LessonContext, events: {} as LessonEvent },
  guards: {
    isStep: ({ context }) => context.position < context.steps,
    isQuestion: ({ context }) => context.position < context.steps + context.questions,
    needsPrediction: ({ event }) => 'needsPrediction' in event && event.needsPrediction,
    needsGoals: ({ event }) => 'needsGoals' in event && event.needsGoals,
    needsAnswers: ({ event }) => 'needsAnswers' in event && event.needsAnswers,
  },
  actions: {
    move: assign({
      position: ({ context: { position, steps, questions }, event }) =>
        Math.max(0, Math.min(event.type === 'go' ? event.position : position, steps + questions)),
    }),
  },
}).createMachine({
  id: 'lesson',
  context: ({ input }) => input,
  initial: 'moving',
  on: { go: { target: '.moving', reenter: true } },
  states: {
    moving: {
      entry: 'move',
      always: [
        { guard: 'isStep', target: 'step' },
        { guard: 'isQuestion', target: 'quiz' },
        { target: 'finished' },
      ],
    },
    step: {
      initial: 'staging',
      states: {
        staging: { on: { staged: toPredicting, failed: 'broken' } },
        predicting: { on: { progressed: toPredicting } },
        working: { on: { progressed: toWorking } },
        asking: { on: { progressed: toAsking } },
        explained: {},
        broken: {},
      },
    },
    quiz: {},
    finished: {},
  },
});
