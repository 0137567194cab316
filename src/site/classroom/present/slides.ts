import type { Lesson, Prose, Question } from '../../../course/lesson';

/** One press of the clicker. */
export interface Slide {
  /** As a lesson counts: the steps, the quiz's questions, the end. */
  readonly position: number;
  /** Whether the step's solution has been played by now. */
  readonly isPlayed: boolean;
  readonly prose?: Prose;
  readonly question?: Question;
  readonly isRevealed?: boolean;
}

type Content = Omit<Slide, 'position' | 'isPlayed'>;

const said = (prose: Prose): Content[] => (prose.length > 0 ? [{ prose }] : []);
const askThenReveal = (question: Question): Content[] => [
  { question },
  { question, isRevealed: true },
];

/** Each step is read, predicted, played and then explained. No answer shows before it is asked. */
export function slidesOf({ steps, quiz, recap }: Lesson): Slide[] {
  const placed = (contents: Content[], position: number, isPlayed = false): Slide[] =>
    contents.map((content) => ({ ...content, position, isPlayed }));
  return [
    ...steps.flatMap(({ text, prediction, task, goals, questions, explanation }, position) => {
      const before = [{ prose: text }, ...(prediction ? [{ question: prediction }] : [])];
      const after = [
        ...(goals.length + task.length > 0 ? [{ prose: task }] : []),
        ...(prediction ? [{ question: prediction, isRevealed: true }] : []),
        ...questions.flatMap(askThenReveal),
        ...said(explanation),
      ];
      return [...placed(before, position), ...placed(after, position, true)];
    }),
    ...quiz.flatMap((question, index) => placed(askThenReveal(question), steps.length + index)),
    ...placed(said(recap), steps.length + quiz.length),
  ];
}
