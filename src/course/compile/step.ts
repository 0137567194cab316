import type { Binding, Figure, Goal, Prose, Question, Route, Script, Step } from '../lesson';
import { LessonError } from '../lesson-error';
import { FIGURES, SHOW_SETTINGS } from '../show-names';
import type { Director } from './director';
import { splitAt, type Part, type Section } from './markdown';
import { statementsOf } from './names';
import { fenceName, isHidden, requireSameCount, Writer } from './prose';
import { compileQuestion } from './question';

const KEYWORDS = ['predict', 'do', 'goal', 'hints', 'question', 'explain', 'debrief'];

/** `### Goal: Kill the master` has the keyword `goal` and a label. */
function heading(section: Section): { keyword: string; label: string } {
  const [, word = '', label = ''] = /^([^:：]*)[:：]?([^]*)$/.exec(section.title) ?? [];
  return { keyword: word.trim().toLowerCase(), label: label.trim() };
}

/** Pairs each `###` section with the translation's, which must have the same ones in order. */
export function pairSections(
  section: Section,
  twin: Section | undefined,
  keywords: readonly string[],
): { lead: Part[]; twinLead: Section | undefined; pairs: [Section, Section | undefined][] } {
  const [lead, sections] = splitAt(section.parts, 'h3');
  const [twinLead, twins] = splitAt(twin?.parts ?? [], 'h3');
  const pairs = sections.map((one, index): [Section, Section | undefined] => {
    const { keyword } = heading(one);
    const other = twins[index];
    if (!keywords.includes(keyword))
      throw new LessonError(one, 'lesson.unknownSection', { keyword, known: keywords.join(', ') });
    if (other && heading(other).keyword !== keyword)
      throw new LessonError(other, 'lesson.translationHeading', { keyword });
    return [one, other];
  });
  if (twin) requireSameCount(twin, '###', sections, twins);
  return { lead, twinLead: twin && { ...twin, parts: twinLead }, pairs };
}

class StepBuilder {
  startsScene = false;
  readonly setup: Script[] = [];
  show: readonly Binding[] | undefined;
  figure: Figure | undefined;
  readonly routes = { solution: [] as Route[], alternative: [] as Route[], mistake: [] as Route[] };
  private isSolved = false;

  constructor(
    private readonly director: Director,
    private readonly index: number,
  ) {}

  read(parts: readonly Part[], ownFence = 'none'): void {
    const play = this.play.bind(this);
    const route = this.route.bind(this);
    this.director.read(parts, {
      [ownFence]: () => undefined,
      scene: play,
      setup: play,
      solution: route,
      alternative: route,
      mistake: route,
      show: (fence) => this.readShow(fence),
      figure: (fence) => this.readFigure(fence),
    });
  }

  /** The solution takes its place in the reference run. */
  solve(line: number): void {
    if (this.isSolved) return;
    this.isSolved = true;
    this.director.directions.push({ type: 'solve', step: this.index, line });
  }

  private play(fence: Part): void {
    const isScene = fenceName(fence) === 'scene';
    if (this.isSolved || (isScene && this.setup.length > 0))
      throw new LessonError(fence, 'lesson.sceneOrder');
    this.startsScene ||= isScene;
    const { text, line } = this.director.play(fence);
    this.setup.push({ text, line });
  }

  private route(fence: Part): void {
    const { names } = this.director;
    const kind = fenceName(fence) as keyof StepBuilder['routes'];
    if (kind === 'solution' && this.isSolved) throw new LessonError(fence, 'lesson.sceneOrder');
    const powers = { late: kind !== 'solution' };
    const setsFigure = fence.info[1] === 'figure';
    this.routes[kind].push({
      script: setsFigure ? { text: [], line: fence.line } : names.script(fence, powers),
      inputs: setsFigure ? names.bindings(fence, powers) : [],
    });
    if (kind === 'solution') this.solve(fence.line);
  }

  private readShow(fence: Part): void {
    this.show = this.director.names.bindings(fence, { late: true });
    const unknown = this.show.find(({ name }) => !SHOW_SETTINGS.includes(name));
    if (!unknown) return;
    const details = { name: unknown.name, known: SHOW_SETTINGS.join(', ') };
    throw new LessonError(
      { file: fence.file, line: unknown.line },
      'lesson.unknownChoice',
      details,
    );
  }

  private readFigure(fence: Part): void {
    const [, given = ''] = fence.info;
    const name = FIGURES.find((known) => known === given);
    const details = { name: given, known: FIGURES.join(', ') };
    if (!name) throw new LessonError(fence, 'lesson.unknownChoice', details);
    this.figure = { name, inputs: this.director.names.bindings(fence, {}) };
  }
}

function compileGoal({ names, writer }: Director, section: Section, twin?: Section): Goal {
  const conditions = section.parts
    .filter((part) => fenceName(part) === 'check')
    .flatMap(statementsOf)
    .map((statement) => names.expression(statement.text, statement, { run: true, late: true }));
  const { label } = heading(twin ?? section);
  if (!label || conditions.length === 0 || !section.parts.every(isHidden))
    throw new LessonError(label ? section : (twin ?? section), 'lesson.goalForm');
  return { text: writer.inline(label, twin ?? section), conditions, line: section.line };
}

function compileHints({ writer }: Director, section: Section, twin?: Section): readonly Prose[] {
  const [list, ...rest] = writer.prose(section.parts, twin);
  if (list?.type !== 'list' || rest.length > 0)
    throw new LessonError(twin ?? section, 'lesson.hintsForm');
  const originals = section.parts.find((part) => !isHidden(part))?.children ?? [];
  if (twin) requireSameCount(twin, 'hints', originals, list.items);
  return list.items;
}

export function compileStep(
  director: Director,
  [section, twin]: [Section, Section | undefined],
  earlier: readonly Step[],
): Step {
  const builder = new StepBuilder(director, earlier.length);
  const { lead, twinLead, pairs } = pairSections(section, twin, KEYWORDS);
  const named = (...keywords: string[]): typeof pairs =>
    pairs.filter(([one]) => keywords.includes(heading(one).keyword));
  builder.read(lead);
  for (const [one] of pairs) {
    const { keyword } = heading(one);
    builder.read(one.parts, { goal: 'check', predict: 'answer', question: 'answer' }[keyword]);
  }
  builder.solve(section.line);
  const [prediction, second] = named('predict');
  if (second) throw new LessonError(second[0], 'lesson.secondPrediction');
  const goals = named('goal').map((pair) => compileGoal(director, ...pair));
  const [solution] = builder.routes.solution;
  if (goals.length > 0 && !solution) throw new LessonError(section, 'lesson.noSolution');
  const ask = (id: string, pair: (typeof pairs)[number]): Question =>
    compileQuestion(director, id, ...pair);
  // The explanation follows the learner's own action, so it may quote their own run.
  const explainer = new Writer(director.names, { late: true, run: true });
  return {
    title: director.writer.inline((twin ?? section).title, twin ?? section),
    text: director.writer.prose(lead, twinLead),
    line: section.line,
    startsScene: builder.startsScene,
    setup: builder.setup,
    show: builder.show ?? earlier.at(-1)?.show ?? [],
    figure: builder.figure,
    prediction: prediction && ask(`p${earlier.length + 1}`, prediction),
    task: named('do').flatMap(([one, words]) => director.writer.prose(one.parts, words)),
    goals,
    hints: named('hints').flatMap((pair) => compileHints(director, ...pair)),
    solution: solution ?? { script: { text: [], line: section.line }, inputs: [] },
    alternatives: builder.routes.alternative,
    mistakes: builder.routes.mistake,
    questions: named('question').map((pair) => ask(director.nextQuestionId(), pair)),
    explanation: named('explain', 'debrief').flatMap(([one, words]) =>
      explainer.prose(one.parts, words),
    ),
  };
}
