import { expect } from 'vitest';
import { createActor } from 'xstate';
import { lessonMachine } from '../../src/course/lesson-machine';
import { modelAnswer } from '../../src/course/questions';
import { quizMachine, quizState } from '../../src/course/quiz-machine';
import { createVariant } from '../../src/course/variant';
import { describeMachine } from '../machine-mutants';
import { compile, EXAMPLE } from './support';

const NEEDS = {
  predicting: { needsPrediction: true, needsGoals: true, needsAnswers: true },
  working: { needsPrediction: false, needsGoals: true, needsAnswers: true },
  asking: { needsPrediction: false, needsGoals: false, needsAnswers: true },
  explained: { needsPrediction: false, needsGoals: false, needsAnswers: false },
};

function after(...events) {
  const input = { position: 0, steps: 2, questions: 1 };
  const actor = createActor(lessonMachine, { input }).start();
  for (const event of events) actor.send(event);
  return actor.getSnapshot();
}

describeMachine(lessonMachine, {
  'resumes a step where it stood'() {
    for (const [step, needs] of Object.entries(NEEDS))
      expect(after({ type: 'staged', ...needs }).value).toEqual({ step });
  },
  'moves on as far as the learner has got'() {
    const phases = Object.entries(NEEDS);
    for (const [index, [, before]] of phases.entries()) {
      for (const [step, needs] of phases.slice(index)) {
        const { value } = after({ type: 'staged', ...before }, { type: 'progressed', ...needs });
        expect(value).toEqual({ step });
      }
    }
  },
  'goes through the steps and the quiz, and no further'() {
    const values = [-1, 1, 2, 3].map((position) => after({ type: 'go', position }).value);
    expect(values).toEqual([{ step: 'staging' }, { step: 'staging' }, 'quiz', 'finished']);
    expect(after({ type: 'go', position: 99 }).context.position).toBe(3);
  },
  'stops at a scene that can’t be played'() {
    expect(after({ type: 'failed' }).value).toEqual({ step: 'broken' });
  },
});

const variant = await createVariant(compile(EXAMPLE), 1);
const question = variant.lesson.quiz[0]!;
const right = modelAnswer(variant, question);
const stateAfter = (attempts, mayRetry = true) =>
  quizState(variant, question, attempts, mayRetry).value;

describeMachine(quizMachine, {
  'tells a first right answer from a corrected one'() {
    const states = [[], [right], [99, 98], [99, right]].map((attempts) => stateAfter(attempts));
    expect(states).toEqual(['open', 'right', 'retrying', 'corrected']);
  },
  'takes one answer in an exam'() {
    expect(stateAfter([99, right], false)).toBe('wrong');
  },
});
