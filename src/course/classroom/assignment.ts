import * as v from 'valibot';
import { Document, isSeq, parseDocument } from 'yaml';
import { CLASSROOM_LIMITS as LIMITS } from './limits';
import { ClassroomError } from './problem';

const ASSIGNMENT_FORMAT = 1;
const SETTINGS = 'format title lessons files questions draw points hints show-me'.split(' ');

/** The name of the part that holds the exam questions, beside those named after lessons. */
export const QUESTIONS = 'questions';

export interface OwnLesson {
  readonly name: string;
  readonly text: string;
}

export interface Assignment {
  readonly title: string;
  /** Lessons and drills of the course. */
  readonly lessons: readonly string[];
  readonly files: readonly OwnLesson[];
  /** `hash-tags/q2`, or `hash-tags` for its whole quiz. */
  readonly questions: readonly string[];
  /** How many of the questions each student gets. All, if it is undefined. */
  readonly draw?: number | undefined;
  /** By part, where they differ from the usual. */
  readonly points: Readonly<Record<string, number>>;
  readonly hints: boolean;
  readonly showMe: boolean;
}

const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
const MAPPING = v.pipe(
  v.custom((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);
const FILES = v.pipe(
  v.array(v.strictObject({ name: v.pipe(v.string(), v.regex(/^.{1,80}$/)), text: v.string() })),
  v.maxLength(LIMITS.lessons),
);

/** As copied from a page: inside a Markdown fence, or with a no-break space after a setting. */
const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF?```.*$/gm, '')
    .replace(/^([\w-]+:)[\u00A0\u3000]/gm, '$1 ');

/** By each setting's proper name, however it was capitalised or joined. */
function readSettings(text: string): Map<string, unknown> {
  // With this schema every scalar is text, so a title such as 1.10 or No stays as it was typed.
  const document = parseDocument(tidy(text), { schema: 'failsafe', logLevel: 'error' });
  const [error] = document.errors;
  if (error) {
    const message = error.message.split(/ at line |\n/)[0] ?? '';
    throw new ClassroomError('assignment.syntax', { line: error.linePos?.[0].line ?? 1, message });
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (thrown) {
    throw new ClassroomError('assignment.syntax', { line: 1, message: (thrown as Error).message });
  }
  if (!v.is(MAPPING, data)) throw new ClassroomError('assignment.shape');
  const entries = Object.entries(data as object);
  if (entries.some(([key, value]) => key === 'format' && Number(value) > ASSIGNMENT_FORMAT))
    throw new ClassroomError('assignment.newer');
  const letters = (key: string): string => plain(key).replace(/[-_ ]/g, '');
  const settings = new Map<string, unknown>();
  for (const [key, value] of entries) {
    const name = SETTINGS.find((known) => letters(known) === letters(key));
    const known = SETTINGS.join(', ');
    if (!name) throw new ClassroomError('assignment.setting', { name: key.slice(0, 40), known });
    if (settings.has(name)) throw new ClassroomError('assignment.twice', { name });
    if (value !== '' && value !== null) settings.set(name, value);
  }
  return settings;
}

function readNames(name: 'lessons' | 'questions', value: unknown = []): string[] {
  const items = [value].flat();
  const names = v.is(v.array(v.string()), items)
    ? items.flatMap((item) => plain(item).split(/[,;、]/)).map(plain)
    : undefined;
  const limit = LIMITS[name];
  if (!names || names.length > limit) throw new ClassroomError('assignment.list', { name, limit });
  return names.filter(Boolean);
}

function readSwitch(name: string, value: unknown, usual: boolean): boolean {
  if (value === undefined) return usual;
  const word = typeof value === 'string' ? plain(value) : '';
  if (/^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
  throw new ClassroomError('assignment.switch', { name });
}

function readPoints(value: unknown = {}, parts: readonly string[]): Assignment['points'] {
  const refuse = (name: string): never => {
    throw new ClassroomError('assignment.points', { name, limit: LIMITS.points });
  };
  if (!v.is(MAPPING, value)) return refuse(typeof value === 'string' ? value : '[…]');
  const entries = Object.entries(value as object).map(([key, given]): [string, number] => {
    const part = parts.find((name) => plain(name) === plain(key)) ?? refuse(key);
    const digits = typeof given === 'string' ? plain(given).replace(',', '.') : '';
    const isNumber = /^\d+(\.\d\d?)?$/.test(digits) && Number(digits) <= LIMITS.points;
    return [part, isNumber ? Number(digits) : refuse(`${key}: ${digits}`)];
  });
  return Object.fromEntries(entries);
}

/** Throws `ClassroomError`. Whether the course has these lessons is for `openSyllabus` to say. */
export function readAssignment(text: string): Assignment {
  const limit = LIMITS.assignmentCharacters;
  if (text.length > limit) throw new ClassroomError('assignment.tooLong', { limit });
  if (/[\0\uFFFD]/.test(text)) throw new ClassroomError('encoding');
  const settings = readSettings(text);
  const given = settings.get('title');
  const title = typeof given === 'string' ? given.replace(/\s+/g, ' ').trim() : '';
  if (!title || title.length > LIMITS.titleCharacters)
    throw new ClassroomError('assignment.title', { limit: LIMITS.titleCharacters });

  const lessons = readNames('lessons', settings.get('lessons'));
  const questions = readNames('questions', settings.get('questions'));
  const files = settings.get('files') ?? [];
  // A part's name is a key in the submission.
  if (!v.is(FILES, files) || files.some(({ name }) => name in {} || name === 'prototype'))
    throw new ClassroomError('assignment.files');
  const parts = [...lessons, ...files.map(({ name }) => name), QUESTIONS];
  const twice = parts.find((name, index) => parts.indexOf(name) !== index);
  if (twice) throw new ClassroomError('assignment.twice', { name: twice });
  if (parts.length === 1 && questions.length === 0) throw new ClassroomError('assignment.empty');
  if (parts.length - 1 > LIMITS.lessons)
    throw new ClassroomError('assignment.list', { name: 'lessons', limit: LIMITS.lessons });

  const draw = settings.has('draw') ? Number(settings.get('draw')) : undefined;
  if (draw !== undefined && !(Number.isInteger(draw) && draw >= 1))
    throw new ClassroomError('assignment.draw');
  return {
    title,
    lessons,
    files,
    questions,
    draw,
    points: readPoints(settings.get('points'), parts),
    hints: readSwitch('hints', settings.get('hints'), true),
    showMe: readSwitch('show-me', settings.get('show-me'), false),
  };
}

/** YAML that leaves out whatever is as usual. */
export function formatAssignment(assignment: Assignment): string {
  const { title, lessons, files, questions, draw, points, hints, showMe } = assignment;
  const document = new Document({
    format: ASSIGNMENT_FORMAT,
    title,
    ...(lessons.length > 0 && { lessons }),
    ...(questions.length > 0 && { questions, draw }),
    ...(Object.keys(points).length > 0 && { points }),
    ...(!hints && { hints }),
    ...(showMe && { 'show-me': showMe }),
    ...(files.length > 0 && { files }),
  });
  for (const list of [document.get('lessons'), document.get('questions')])
    if (isSeq(list)) list.flow = true;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
