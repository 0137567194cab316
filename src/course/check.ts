import type { ErrorDetails } from '../engine/lab-error';
import { parseScript } from '../run/script/parse';
import { evaluate, fill } from './expression/evaluate';
import { outputOf } from './expression/history-functions';
import type { Scope } from './expression/scope';
import { areEqual, asList, asText, looseNumber, matchesStars } from './expression/values';
import { attemptOf, gradeWork, judgeGoals, modelWork, playAttempt } from './grade';
import { allQuestions, type Lesson, type Prose, type Question, type Route } from './lesson';
import { at, LessonError, type Place } from './lesson-error';
import { LESSON_LIMITS } from './limits';
import { isRight, modelAnswer, optionsOf, paramOf } from './questions';
import { Rehearsal, type Segment } from './rehearsal';
import { settingsOf } from './step-settings';
import { inlineLeaves, leavesOf, plainText, type Leaf } from './text';
import { checkQuotedTranscript } from './transcript';
import { createVariant, setupOf, toSegment, type Variant } from './variant';

const QUOTED_REPLY =
  /^(\((error|integer)\) \S|(MOVED|ASK) \d|(ERR|CROSSSLOT|TRYAGAIN|CLUSTERDOWN|NOREPLICAS|EXECABORT|BUSYKEY|IOERR|WRONGTYPE|OOM) \w|-> Redirected|\[(OK|ERR|WARNING)\] \w)/;

// The check plays each step several times over.
const CHECK_BUDGET = LESSON_LIMITS.simulationSteps * 4;

/** The proofs about one lesson on one seed. Each throws `LessonError`. */
class Checker {
  /** All that the engine printed on any of the lesson's routes. */
  readonly outputs: string[] = [];
  private readonly quotes: { text: string; place: Place }[] = [];

  constructor(
    private readonly variant: Variant,
    private readonly rehearsal: Rehearsal,
    private readonly languages: readonly Lesson[],
  ) {}

  private fail(line: number, code: string, details: ErrorDetails = {}): never {
    throw new LessonError({ file: this.variant.lesson.file, line }, code, details);
  }

  private async judge(index: number, route: Route, turn?: Segment): Promise<[boolean[], Scope]> {
    const { variant, rehearsal } = this;
    const segment = turn ?? toSegment(variant, route.script);
    const scope = await playAttempt(variant, index, attemptOf(variant, route), segment, rehearsal);
    if (scope.run) this.outputs.push(outputOf(scope.run, 0));
    return [judgeGoals(variant, index, scope), scope];
  }

  async step(index: number): Promise<void> {
    const { variant } = this;
    const step = variant.lesson.steps[index];
    if (!step) return;
    const { goals, solution, line } = step;
    for (const route of step.mistakes) {
      const [met] = await this.judge(index, route);
      if (met.every(Boolean)) this.fail(route.script.line, 'lesson.mistakeAccepted');
    }
    let tookUs = 0;
    for (const route of [...step.alternatives, solution]) {
      const [met, scope] = await this.judge(index, route);
      const unmet = goals[met.indexOf(false)];
      if (unmet) this.fail(unmet.line, 'lesson.goalUnmet', { route: route.script.line - 1 });
      for (const { file, steps } of this.languages) {
        const leaves = leavesOf(steps[index]?.explanation ?? []);
        this.read(leaves, { file, line }, scope, route === solution);
      }
      tookUs = (scope.run?.cursor.atUs ?? 0) - (scope.since?.atUs ?? 0);
    }
    const lines = parseScript(toSegment(variant, solution.script).text);
    const acts = lines.some(({ sleepUs }) => sleepUs === undefined);
    const waits = acts ? ['', `sleep ${Math.ceil(tookUs / 1e6) || 1}`] : [''];
    for (const text of goals.length > 0 ? waits : []) {
      const [met] = await this.judge(index, { ...solution, inputs: [] }, { text });
      if (met.every(Boolean)) this.fail(line, text ? 'lesson.metByWaiting' : 'lesson.metAtOnce');
    }
    await this.suggestions(index, [...step.text, ...step.task]);
    at({ file: variant.lesson.file, line }, () => settingsOf(variant, index));
  }

  /** The lab must accept the tappable commands, in the order that they are offered. */
  private async suggestions(index: number, prose: Prose): Promise<void> {
    const { variant } = this;
    const scripts = prose.flatMap((block) => (block.type === 'try' ? [block] : []));
    const segments = scripts.map((script) => toSegment(variant, script));
    const run = await this.rehearsal.play([...setupOf(variant, index), ...segments]);
    this.outputs.push(outputOf(run, 0));
  }

  question(question: Question): void {
    const { variant } = this;
    const { line } = question;
    const answer = at({ file: variant.lesson.file, line }, () => modelAnswer(variant, question));
    if (question.kind === 'choice') {
      const count = question.options.filter((_, one) => isRight(variant, question, one)).length;
      if (count !== 1) this.fail(line, 'lesson.rightOptions', { count });
      const texts = question.options.map(({ text }) => plainText(text, variant));
      if (new Set(texts).size < texts.length) this.fail(line, 'lesson.sameOptions');
    } else if (question.kind === 'node') {
      const among = asList(paramOf(variant, question.among));
      if (among.length < 2 || !among.some((node) => areEqual(node, asText(answer))))
        this.fail(line, 'lesson.nodeNotOffered', { node: asText(answer) });
    } else if (question.kind === 'number' && !Number.isFinite(looseNumber(answer))) {
      this.fail(line, 'lesson.notNumber', { value: asText(paramOf(variant, question.right)) });
    }
    if (!isRight(variant, question, answer))
      this.fail(line, 'lesson.exampleRefused', { answer: asText(answer) });
  }

  /** Every `[[…]]` has a value. Quoted replies are noted, but for those of wrong options. */
  words(): void {
    for (const lesson of this.languages) {
      const variant = { ...this.variant, lesson };
      const read = (leaves: Leaf[], line: number, isTruth = true): void =>
        this.read(leaves, { file: lesson.file, line }, variant, isTruth);
      for (const { title, text, task, hints, goals, line } of lesson.steps) {
        read(inlineLeaves([...title, ...goals.flatMap((goal) => goal.text)]), line);
        read(leavesOf([text, task, ...hints].flat()), line);
      }
      for (const question of allQuestions(lesson)) {
        const { prompt, explanation, line } = question;
        const items = question.kind === 'order' ? question.items.flat() : [];
        read(leavesOf([...prompt, ...explanation, ...items]), line);
        for (const [position, { text, why }] of optionsOf(variant, question).entries())
          read(leavesOf([...text, ...why]), line, isRight(variant, question, position));
      }
      read(leavesOf(lesson.recap), 1);
    }
  }

  private read(leaves: Leaf[], near: Place, scope: Scope, isTruth: boolean): void {
    for (const { kind, text, line = near.line } of leaves) {
      const place = { ...near, line };
      const values = text.flatMap((part) => (typeof part === 'string' ? [] : [part]));
      if (values.some((value) => at(place, () => evaluate(value, scope)) === null))
        throw new LessonError(place, 'lesson.nilInText');
      const filled = kind === 'code' && isTruth ? fill(text, scope) : '';
      if (QUOTED_REPLY.test(filled)) this.quotes.push({ text: filled, place });
    }
  }

  requireQuotes(): void {
    const printed = this.outputs.join('\n');
    for (const { text, place } of this.quotes) {
      if (!matchesStars(printed, `*${text.replace(/ ?(…|\.\.\.) ?/g, '*')}*`))
        throw new LessonError(place, 'lesson.misquoted', { text });
    }
  }
}

/** Throws the first `LessonError` that the lesson has on this seed. */
export async function checkLesson(
  lesson: Lesson,
  seed: number,
  translated?: Lesson,
): Promise<Variant> {
  const rehearsal = new Rehearsal(seed, CHECK_BUDGET);
  const outputs: string[] = [];
  const variant = await createVariant(lesson, seed, {
    rehearsal,
    onReply: (output) => outputs.push(output),
    onTranscript: async (before, transcript) => {
      await checkQuotedTranscript(rehearsal, before, transcript);
      outputs.push(transcript.text);
    },
  });
  const checker = new Checker(variant, rehearsal, translated ? [lesson, translated] : [lesson]);
  checker.outputs.push(...outputs);
  for (const index of lesson.steps.keys()) await checker.step(index);
  for (const question of allQuestions(lesson)) checker.question(question);
  checker.words();
  checker.requireQuotes();
  return variant;
}

/** What share of the marks one variant's model work earns on another's seed. */
export async function copiedShare(from: Variant, onto: Variant): Promise<number> {
  const { score, max } = await gradeWork(onto.lesson, onto.seed, modelWork(from));
  return max === 0 ? 0 : score / max;
}
