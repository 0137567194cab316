import type { Expression, Template } from './expression/syntax';
import type { FigureName } from './show-names';

export const LESSON_FORMAT = 1;

export type Inline =
  | string
  | { readonly type: 'value'; readonly value: Expression }
  | { readonly type: 'code'; readonly text: Template }
  | { readonly type: 'em' | 'strong'; readonly children: readonly Inline[] }
  | { readonly type: 'link'; readonly href: string; readonly children: readonly Inline[] };

export type Block =
  | { readonly type: 'paragraph'; readonly children: readonly Inline[]; readonly line: number }
  | { readonly type: 'heading'; readonly level: number; readonly children: readonly Inline[] }
  | { readonly type: 'list'; readonly ordered: boolean; readonly items: readonly Prose[] }
  | { readonly type: 'quote'; readonly blocks: Prose }
  /** The first row is the header. */
  | { readonly type: 'table'; readonly rows: readonly (readonly (readonly Inline[])[])[] }
  /** `try` is commands that a tap runs. */
  | ({ readonly type: 'code' | 'try' } & Script);

export type Prose = readonly Block[];

/** Lines of lab script. `line` is where the first stands in the lesson's file. */
export interface Script {
  readonly text: Template;
  readonly line: number;
}

/** A fence's line `name = expression`. */
export interface Binding {
  readonly name: string;
  readonly value: Expression;
  readonly line: number;
}

/** What to do in a step: commands, and what to set in its figure. */
export interface Route {
  readonly script: Script;
  readonly inputs: readonly Binding[];
}

/** The reference run. Played from top to bottom, it gives every parameter its value. */
export type Direction =
  | ({ readonly type: 'param' } & Binding)
  /** `scene` starts an empty run, and `setup` goes on in the current one. */
  | ({ readonly type: 'scene' | 'setup' } & Script)
  /** The learner's turn in a step, taken by its solution. */
  | { readonly type: 'solve'; readonly step: number; readonly line: number }
  /** These two are played on the side, and leave the run as it was. */
  | ({ readonly type: 'reply'; readonly name: string } & Script)
  | ({ readonly type: 'transcript' } & Script);

export interface Goal {
  readonly text: readonly Inline[];
  readonly conditions: readonly Expression[];
  readonly line: number;
}

export interface Option {
  readonly text: Prose;
  readonly why: Prose;
  readonly isRight: Expression;
  readonly misconception?: string;
}

/** `right`, `among`, `within` and `example` name parameters that hold those values. */
export type AnswerForm =
  | { readonly kind: 'choice'; readonly options: readonly Option[] }
  | { readonly kind: 'order'; readonly items: readonly Prose[] }
  | { readonly kind: 'node'; readonly right: string; readonly among: string }
  | { readonly kind: 'number'; readonly right: string; readonly within: string }
  | { readonly kind: 'text'; readonly condition: Expression; readonly example: string };

export type Question = AnswerForm & {
  /** `p2` is the second step's prediction, and `q3` the lesson's third question. */
  readonly id: string;
  readonly prompt: Prose;
  readonly explanation: Prose;
  readonly line: number;
};

export interface Figure {
  readonly name: FigureName;
  readonly inputs: readonly Binding[];
}

export interface Step {
  readonly title: readonly Inline[];
  readonly text: Prose;
  readonly line: number;
  /** Whether it starts an empty run, rather than going on from the step before. */
  readonly startsScene: boolean;
  /** Played before the learner's turn. */
  readonly setup: readonly Script[];
  readonly show: readonly Binding[];
  readonly figure?: Figure;
  readonly prediction?: Question;
  /** What to do, shown once the prediction is made. */
  readonly task: Prose;
  readonly goals: readonly Goal[];
  readonly hints: readonly Prose[];
  readonly solution: Route;
  /** Other routes, which the check proves to be accepted and to be refused. */
  readonly alternatives: readonly Route[];
  readonly mistakes: readonly Route[];
  readonly questions: readonly Question[];
  readonly explanation: Prose;
}

export interface LessonSummary {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly minutes: number;
  readonly kind: 'lesson' | 'drill';
}

/** A compiled lesson in one language. It is plain JSON. */
export interface Lesson extends LessonSummary {
  readonly file: string;
  readonly directions: readonly Direction[];
  readonly steps: readonly Step[];
  readonly quiz: readonly Question[];
  readonly recap: Prose;
}

/** Text with no scenes: the glossary and the reference. */
export interface Page {
  readonly title: string;
  readonly summary: string;
  readonly text: Prose;
}

export interface Chapter {
  readonly title: string;
  readonly summary: string;
  /** With the IDs of their quizzes' questions, from which the exam draws. */
  readonly lessons: readonly (LessonSummary & { readonly quiz: readonly string[] })[];
}

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** The questions that count towards a score: all but predictions. */
export const scoredQuestions = ({ steps, quiz }: Lesson): Question[] => [
  ...steps.flatMap((step) => step.questions),
  ...quiz,
];

export const allQuestions = (lesson: Lesson): Question[] => [
  ...lesson.steps.flatMap((step) => step.prediction ?? []),
  ...scoredQuestions(lesson),
];

/** The first step of the scene that a step belongs to. */
export const sceneStart = ({ steps }: Lesson, index: number): number =>
  Math.max(
    0,
    steps.findLastIndex((step, other) => other <= index && step.startsScene),
  );
