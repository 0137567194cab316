import MarkdownIt, { type Token } from 'markdown-it';
import * as v from 'valibot';
import { parseDocument } from 'yaml';
import type { Source } from '../lesson';
import { LessonError, type Place } from '../lesson-error';
import { LESSON_LIMITS } from '../limits';

/** A block of Markdown, with the blocks inside it. */
export interface Part extends Place {
  readonly type: string;
  readonly tag: string;
  /** Of a fence: the words after its backticks. */
  readonly info: readonly string[];
  /** A fence's body, or the source of a paragraph, heading or cell. */
  content: string;
  readonly children: Part[];
}

export const markdown = new MarkdownIt({ html: false }).disable(['strikethrough', 'lheading']);

const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;

function toParts(tokens: readonly Token[], file: string): Part[] {
  const root: Part = { type: '', tag: '', info: [], content: '', children: [], file, line: 1 };
  const open = [root];
  for (const { type, tag, info, content, map, nesting } of tokens) {
    const parent = open.at(-1) ?? root;
    if (nesting < 0) open.pop();
    else if (type === 'inline') parent.content = content;
    else {
      const part: Part = {
        type: type.replace('_open', ''),
        tag,
        info: info.trim().split(/\s+/),
        content,
        children: [],
        file,
        line: map ? map[0] + 1 : parent.line,
      };
      parent.children.push(part);
      if (nesting > 0) open.push(part);
    }
  }
  return root.children;
}

function readFrontMatter<Schema extends v.GenericSchema>(
  head: string,
  place: Place,
  schema: Schema,
): v.InferOutput<Schema> {
  const yaml = parseDocument(head, { prettyErrors: false });
  const placeOf = (offset: number): Place => ({
    file: place.file,
    line: place.line + head.slice(0, Math.max(offset, 0)).split('\n').length - 1,
  });
  const [error] = yaml.errors;
  if (error) throw new LessonError(placeOf(error.pos[0]), 'lesson.yaml', { cause: error.message });
  let data: unknown;
  try {
    data = yaml.toJS({ maxAliasCount: 0 });
  } catch (thrown) {
    throw new LessonError(place, 'lesson.yaml', { cause: (thrown as Error).message });
  }
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = String(issue.path?.[0].key ?? 'title');
  const where = placeOf(head.indexOf(`${field}:`));
  if (issue.expected === 'never') throw new LessonError(where, 'lesson.unknownSetting', { field });
  if (field === 'format' && typeof issue.input === 'number')
    throw new LessonError(where, 'lesson.newerFormat', { format: issue.input });
  throw new LessonError(where, 'lesson.setting', { field, cause: issue.message });
}

export function readDocument<Schema extends v.GenericSchema>(
  { file, text }: Source,
  schema: Schema,
): { settings: v.InferOutput<Schema>; parts: Part[] } {
  const limit = LESSON_LIMITS.characters;
  if (text.length > limit) throw new LessonError({ file, line: 1 }, 'lesson.tooLong', { limit });
  if (/[\0\uFFFD]/.test(text)) throw new LessonError({ file, line: 1 }, 'lesson.encoding');
  // Text pasted from a page or a word processor has no-break and trailing spaces that nobody sees.
  const rows = text.replaceAll('\u00a0', ' ').split(/\r\n?|\n/);
  const clean = rows.map((row) => row.trimEnd()).join('\n');
  const [whole, head = ''] = FRONT_MATTER.exec(clean) ?? [];
  if (!whole) throw new LessonError({ file, line: 1 }, 'lesson.noFrontMatter');
  const line = whole.slice(0, whole.indexOf('---')).split('\n').length + 1;
  const settings = readFrontMatter(head, { file, line }, schema);
  // Blank lines take the front matter's place, so that line numbers stay true.
  const body = whole.replace(/[^\n]/g, '') + clean.slice(whole.length);
  return { settings, parts: toParts(markdown.parse(body, {}), file) };
}

export interface Section extends Place {
  readonly title: string;
  readonly parts: readonly Part[];
}

/** What stands before the first heading of a level, and then each such heading's section. */
export function splitAt(parts: readonly Part[], tag: string): [Part[], Section[]] {
  const lead: Part[] = [];
  const sections: (Section & { parts: Part[] })[] = [];
  for (const part of parts) {
    const { file, line, content: title } = part;
    if (part.type === 'heading' && part.tag === tag)
      sections.push({ file, line, title, parts: [] });
    else (sections.at(-1)?.parts ?? lead).push(part);
  }
  return [lead, sections];
}
