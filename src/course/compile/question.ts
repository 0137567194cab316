import type { Expression } from '../expression/syntax';
import type { AnswerForm, Option, Question } from '../lesson';
import { LessonError } from '../lesson-error';
import type { Director } from './director';
import type { Part, Section } from './markdown';
import { statementsOf } from './names';
import { fenceName, isHidden, requireSameCount } from './prose';

const MARKER =
  /^\[(?:(x)|\s?|wrong:\s*([\w-]+)|if\s((?:[^[\]]|\[[^[\]]*\]|\[\[[^[\]]*\]\])+))\]\s+/i;
const FORMS = { node: ['among'], number: ['within'], text: ['example'] } as const;

const isQuote = (part: Part): boolean => part.type === 'blockquote';
const inside = (parts: readonly Part[]): Part[] => parts.flatMap((part) => part.children);

/** A question is its prompt, perhaps a list of options or of steps, and a quoted explanation. */
function dissect(section: Section, hasList: boolean): { prompt: Part[]; list?: Part; why: Part[] } {
  const shown = section.parts.filter((part) => !isQuote(part));
  const list = hasList ? shown.findLast((part) => part.type.endsWith('_list')) : undefined;
  const prompt = shown.filter((part) => part !== list);
  return { prompt, list, why: inside(section.parts.filter(isQuote)) };
}

function splitOption(item: Part): { marker: RegExpExecArray | null; text: Part[]; why: Part[] } {
  const [first, ...rest] = item.children.filter((part) => !isQuote(part));
  const marker = MARKER.exec(first?.content ?? '');
  const text = first
    ? [{ ...first, content: first.content.slice(marker?.[0].length) }, ...rest]
    : [];
  return { marker, text, why: inside(item.children.filter(isQuote)) };
}

function compileOption(director: Director, item: Part, twin: Part | undefined): Option {
  const { marker, text, why } = splitOption(item);
  if (!marker) throw new LessonError(item, 'lesson.optionMarker');
  if (why.length === 0) throw new LessonError(item, 'lesson.optionWhy');
  const [, tick, misconception, condition] = marker;
  const words = twin && splitOption(twin);
  return {
    text: director.writer.prose(text, twin && words && { ...twin, parts: words.text }),
    why: director.writer.prose(why, twin && words && { ...twin, parts: words.why }),
    isRight: condition
      ? director.names.expression(condition, item, { late: true })
      : { type: 'literal', value: tick !== undefined },
    misconception,
  };
}

function listForm(director: Director, list: Part, twin: Part | undefined): AnswerForm {
  const items = list.children;
  if (items.length < 2 || items.length > 10) throw new LessonError(list, 'lesson.optionCount');
  if (list.type === 'bullet_list') {
    const options = items.map((item, at) => compileOption(director, item, twin?.children[at]));
    return { kind: 'choice', options };
  }
  const steps = items.map((item, at) => {
    const words = twin?.children[at];
    return director.writer.prose(item.children, words && { ...words, parts: words.children });
  });
  return { kind: 'order', items: steps };
}

/** Its values become parameters, computed where the fence stands in the reference run. */
function fenceForm(director: Director, id: string, fence: Part): AnswerForm {
  const given = new Map(
    statementsOf(fence).map((statement) => {
      const powers = /^\s*text\b/.test(statement.text)
        ? { late: true, extraName: 'answer' }
        : { run: true, random: true };
      const { name, value } = director.names.binding(statement, powers);
      return [name, value];
    }),
  );
  const kind = (['node', 'number', 'text'] as const).find((name) => given.has(name));
  const known: readonly string[] = kind ? [kind, ...FORMS[kind]] : [];
  if (!kind || [...given.keys()].some((name) => !known.includes(name)))
    throw new LessonError(fence, 'lesson.answerFence');
  const need = (name: string, fallback?: Expression): Expression => {
    const value = given.get(name) ?? fallback;
    if (!value) throw new LessonError(fence, 'lesson.answerFence');
    return value;
  };
  const param = (name: string, fallback?: Expression): string => {
    const value = need(name, fallback);
    director.directions.push({ type: 'param', name: `${id}.${name}`, value, line: fence.line });
    return `${id}.${name}`;
  };
  if (kind === 'text') return { kind, condition: need(kind), example: param('example') };
  if (kind === 'number')
    return { kind, right: param(kind), within: param('within', { type: 'literal', value: 0 }) };
  const everyNode = { type: 'call', name: 'nodes', args: [], options: [] } as const;
  return { kind, right: param(kind), among: param('among', everyNode) };
}

export function compileQuestion(
  director: Director,
  id: string,
  section: Section,
  twin: Section | undefined,
): Question {
  const fence = section.parts.find((part) => fenceName(part) === 'answer');
  const { prompt, list, why } = dissect(section, !fence);
  const words = twin && dissect(twin, !fence);
  if (twin && list) requireSameCount(twin, 'options', list.children, words?.list?.children ?? []);
  const form = fence
    ? fenceForm(director, id, fence)
    : list && listForm(director, list, words?.list);
  if (!form || prompt.every(isHidden)) throw new LessonError(section, 'lesson.questionForm');
  if (form.kind !== 'choice' && why.length === 0)
    throw new LessonError(section, 'lesson.questionWhy');
  return {
    ...form,
    id,
    prompt: director.writer.prose(prompt, twin && words && { ...twin, parts: words.prompt }),
    explanation: director.writer.prose(why, twin && words && { ...twin, parts: words.why }),
    line: section.line,
  };
}
