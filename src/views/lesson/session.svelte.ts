import { createActor } from 'xstate';
import type { Inputs, Mark, Scope } from '../../course/expression/scope';
import { needsRun, type Expression } from '../../course/expression/syntax';
import type { Value } from '../../course/expression/values';
import { attemptOf, judgeGoals } from '../../course/grade';
import { sceneStart, type Lesson, type Question, type Step } from '../../course/lesson';
import { lessonMachine, type Standing, type StepPhase } from '../../course/lesson-machine';
import { isRight } from '../../course/questions';
import { markOf } from '../../course/rehearsal';
import { standingOf } from '../../course/standing';
import { settingsOf, type StepSettings } from '../../course/step-settings';
import { leavesOf } from '../../course/text';
import {
  createVariant,
  hasCluster,
  isOpening,
  setupOf,
  toInputs,
  type Variant,
} from '../../course/variant';
import {
  earlierOf,
  finishedParts,
  UNTOUCHED_STEP,
  withStep,
  type Answer,
  type LessonWork,
  type StepWork,
} from '../../course/work';
import { LabError } from '../../engine/lab-error';
import { ScriptError } from '../../run/errors/script-error';
import { formatScript } from '../../run/script/line';
import { ENGINE_VERSION } from '../../run/version';
import type { Lab } from '../playback/lab.svelte';
import { safeValue } from './context';
import type { LessonEvents } from './props';
import { openLab } from './step-lab';

const START: Mark = { lines: 0, lastFactId: 0, step: 0, atUs: 0 };

type Earlier = StepWork['earlier'];

/** One learner in one lesson: it stages each step, judges its goals and keeps the work. */
export class LessonSession {
  variant: Variant;
  work: LessonWork;
  lab: Lab | undefined = $state.raw();
  settings: StepSettings | undefined = $state.raw();
  inputs: Inputs = $state.raw({});
  /** Which goals hold at the cursor. */
  met: readonly boolean[] = $state.raw([]);
  problem: LabError | ScriptError | undefined = $state.raw();
  isReplayingCause = $state(false);
  /** What the learner's own run gave the explanation's values, while its goals held. */
  private measured: Readonly<Record<string, Value>> = $state.raw({});

  private readonly actor;
  private snapshot;
  private since: Mark | undefined;
  private earlier: Earlier = $state.raw([]);
  /** Changes when there is something new to save. */
  private savedKey = '';
  private stagings = 0;
  private isLeavingOpening = $state(false);

  constructor(
    variant: Variant,
    work: LessonWork,
    private readonly events: () => LessonEvents,
    /** The variant has only its opening's parameters; the rest need the engine. */
    private isOpeningOnly = false,
  ) {
    this.variant = $state.raw(variant);
    this.work = $state.raw(work);
    const { steps, quiz } = variant.lesson;
    const input = { position: work.position, steps: steps.length, questions: quiz.length };
    this.actor = createActor(lessonMachine, { input }).start();
    this.snapshot = $state.raw(this.actor.getSnapshot());
    this.actor.subscribe((snapshot) => (this.snapshot = snapshot));
    void this.stage(this.stepWork);
  }

  get lesson(): Lesson {
    return this.variant.lesson;
  }

  get position(): number {
    return this.snapshot.context.position;
  }

  get phase(): StepPhase | 'quiz' | 'finished' | 'moving' {
    if (this.isLeavingOpening) return 'staging';
    const { value } = this.snapshot;
    return typeof value === 'string' ? value : value.step;
  }

  get step(): Step | undefined {
    return this.lesson.steps[this.position];
  }

  get stepWork(): StepWork {
    return this.work.steps[this.position] ?? UNTOUCHED_STEP;
  }

  /** Whether the terminal's history holds the solution of a step that the learner didn't do. */
  get showsSolutions(): boolean {
    const count = this.position - sceneStart(this.lesson, this.position);
    return this.earlier.filter((script) => script !== null).length < count;
  }

  get hasStage(): boolean {
    return this.step?.figure !== undefined || hasCluster(this.lesson, this.position);
  }

  /** For each position, whether nothing is left to do there. */
  get finished(): boolean[] {
    return finishedParts(this.lesson, this.work);
  }

  /** For the text. Only what reads the run is drawn again as the run moves. */
  valueOf(expression: Expression): Value {
    if (!needsRun(expression)) return safeValue(expression, this.variant);
    return this.measured[JSON.stringify(expression)] ?? safeValue(expression, this.scope);
  }

  async submit(command: string): Promise<void> {
    if (this.isReplayingCause) await this.stage(this.stepWork);
    await this.lab?.submit(command);
  }

  /** Plays a drill's `setup` fences, which its learner never saw, from the healthy cluster on. */
  async replayCause(): Promise<void> {
    const staging = ++this.stagings;
    const { variant, lesson, position } = this;
    const [setup, ...cause] = setupOf(variant, sceneStart(lesson, position)).map(
      ({ text }) => text,
    );
    const lab = await openLab({ setup, script: cause.join('\n'), seed: variant.seed });
    if (staging !== this.stagings) return;
    this.lab?.dispose();
    [this.lab, this.since, this.isReplayingCause] = [lab, undefined, true];
    lab.playUntil(() => lab.run.isScriptDone);
  }

  /** The same lesson in another language. */
  translate(lesson: Lesson): void {
    if (lesson !== this.lesson) this.variant = { ...this.variant, lesson };
  }

  go(position: number): void {
    if (this.isOpeningOnly && !isOpening(this.lesson, position))
      return void this.leaveOpening(position);
    this.flush();
    this.actor.send({ type: 'go', position });
    this.change({ position: this.position });
    void this.stage(this.stepWork);
  }

  /** Back to the step's start, as its author left it. What was earned stays. */
  async restart(): Promise<void> {
    const { done } = this.stepWork;
    if (!done) this.changeStep({ earlier: [], script: '', inputs: {} });
    this.actor.send({ type: 'go', position: this.position });
    await this.stage(UNTOUCHED_STEP, []);
  }

  async showMe(): Promise<void> {
    const { step, position } = this;
    if (!step) return;
    if (!this.stepWork.done) this.changeStep({ shown: true });
    await this.restart();
    if (position !== this.position) return;
    const { script, inputs } = attemptOf(this.variant, step.solution);
    this.setInputs(inputs);
    if (script) await this.lab?.submit(script);
  }

  takeHint(): void {
    this.changeStep({ hints: this.stepWork.hints + 1 });
  }

  setInputs(inputs: Inputs): void {
    this.inputs = { ...this.inputs, ...inputs };
    this.judge();
  }

  /** With no answer, the learner has chosen not to guess. */
  predict({ id }: Question, answer?: Answer): void {
    this.change({ answers: { ...this.work.answers, [id]: answer === undefined ? [] : [answer] } });
    this.actor.send({ type: 'progressed', ...this.standing() });
  }

  answer(question: Question, answer: Answer): void {
    const { id } = question;
    const before = this.work.answers[id] ?? [];
    // The first attempt is scored and the last settles the question; those between needn't pile up.
    const attempts = [...before.slice(0, 20), answer];
    this.change({ answers: { ...this.work.answers, [id]: attempts } });
    const right = isRight(this.variant, question, answer);
    this.events().onanswer?.({ question: id, isRight: right, isFirst: before.length === 0 });
    this.actor.send({ type: 'progressed', ...this.standing() });
  }

  /** Saves the time that has passed since the last command, too. */
  flush(): void {
    this.savedKey = '';
    this.judge();
  }

  dispose(): void {
    this.flush();
    this.stagings++;
    this.lab?.dispose();
    this.actor.stop();
  }

  private get scope(): Scope {
    const { variant, since, inputs } = this;
    return { params: variant.params, run: this.lab?.run, since, inputs };
  }

  private standing(): Standing {
    return standingOf(this.variant, this.work, this.position);
  }

  private async leaveOpening(position: number): Promise<void> {
    const staging = ++this.stagings;
    this.isLeavingOpening = true;
    try {
      const { params } = await createVariant(this.lesson, this.variant.seed).finally(
        () => (this.isLeavingOpening = false),
      );
      [this.variant, this.isOpeningOnly] = [{ ...this.variant, params }, false];
      if (staging === this.stagings) this.go(position);
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      this.problem = thrown;
    }
  }

  private async stage(attempt: StepWork, given?: Earlier): Promise<void> {
    const staging = ++this.stagings;
    const { step, variant, position } = this;
    this.since = this.problem = undefined;
    this.met = [];
    this.measured = {};
    this.lab?.dispose();
    if (!step) return void (this.lab = this.settings = undefined);
    const earlier = given ?? earlierOf(this.lesson, this.work, position);
    try {
      const setup = setupOf(variant, position, earlier).map(({ text }) => text);
      const scene = { setup: setup.join('\n'), script: attempt.script, seed: variant.seed };
      const settings = settingsOf(variant, position);
      const isShown = this.hasStage && settings.controls.length + settings.panels.length > 0;
      const lab = isShown || hasCluster(this.lesson, position) ? await openLab(scene) : undefined;
      const since = lab ? markOf(lab.run) : START;
      if (attempt.script) await lab?.settle();
      if (staging !== this.stagings) return;
      [this.lab, this.since, this.earlier] = [lab, since, earlier];
      [this.settings, this.isReplayingCause, this.savedKey] = [settings, false, ''];
      this.inputs = { ...toInputs(variant, step.figure?.inputs ?? []), ...attempt.inputs };
      lab?.onStep(() => lab === this.lab && this.judge());
      this.actor.send({ type: 'staged', ...this.standing() });
      this.judge();
    } catch (thrown) {
      if (!(thrown instanceof LabError || thrown instanceof ScriptError)) throw thrown;
      if (staging !== this.stagings) return;
      // What the learner did earlier can make the step's own lines fail.
      if (earlier.length > 0 || attempt.script) return this.stage(UNTOUCHED_STEP, []);
      this.fail(thrown);
    }
  }

  private fail(problem: LabError | ScriptError): void {
    this.problem = problem;
    if (!this.since) this.lab = this.settings = undefined;
    this.actor.send({ type: 'failed' });
  }

  private judge(): void {
    const { lab, since, position, stepWork } = this;
    if (!since) return;
    const before = this.met;
    try {
      this.met = judgeGoals(this.variant, position, this.scope);
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      return this.fail(thrown);
    }
    const isAllMet = this.met.every(Boolean);
    for (const [goal, isMet] of this.met.entries()) {
      if (isMet && before[goal] === false && !stepWork.done)
        this.events().ongoal?.({ step: position, goal, isStepDone: isAllMet });
    }
    this.save(since, isAllMet);
    this.actor.send({ type: 'progressed', ...this.standing() });
    const hasJustFinished = isAllMet && before.includes(false);
    if (hasJustFinished && lab?.isPlaying && lab.run.isScriptDone) lab.pause();
  }

  private save(since: Mark, isAllMet: boolean): void {
    const { inputs, earlier, stepWork } = this;
    const run = this.lab?.run;
    const place = run && [run.state.shell.nextLine, run.lines.at(-1), run.isScriptDone];
    const key = JSON.stringify([place, this.met, inputs]);
    // Looking back over the timeline changes nothing, and a finished step keeps its proof.
    const isLookingBack = run && run.world.step < run.history.frontier.step && stepWork.done;
    if (key === this.savedKey || isLookingBack || (stepWork.done && !isAllMet)) return;
    this.savedKey = key;
    const isAhead = run && !isAllMet && run.state.shell.nextLine < run.lines.length;
    const lines = (isAhead ? run.lines : run?.linesUpToCursor()) ?? [];
    const script = formatScript(lines.slice(since.lines));
    if (isAllMet) this.measure();
    this.changeStep({ earlier, script, inputs, done: isAllMet });
  }

  private measure(): void {
    this.measured = {};
    const parts = leavesOf(this.step?.explanation ?? []).flatMap(({ text }) => text);
    const expressions = parts.filter((part) => typeof part !== 'string');
    this.measured = Object.fromEntries(
      expressions.map((one) => [JSON.stringify(one), this.valueOf(one)]),
    );
  }

  private changeStep(change: Partial<StepWork>): void {
    const steps = withStep(this.work, this.position, change);
    if (steps !== this.work.steps) this.change({ steps });
  }

  private change(change: Partial<LessonWork>): void {
    const before = this.work;
    this.work = { ...before, ...change, engine: ENGINE_VERSION };
    this.events().onwork?.(this.work, before);
  }
}
