import type { Token } from 'markdown-it';
import { splitTemplate } from '../expression/parse';
import type { Expression, Template } from '../expression/syntax';
import type { Block, Inline, Prose } from '../lesson';
import { at, LessonError, type Place } from '../lesson-error';
import { markdown, type Part } from './markdown';
import type { Names, Powers } from './names';

/** Fences that direct the lesson and aren't shown. */
const HIDDEN_FENCES = [
  ...['params', 'reply', 'scene', 'setup', 'show', 'figure', 'check', 'answer'],
  ...['solution', 'alternative', 'mistake'],
];
const COMMAND_FENCES = ['try', 'transcript'];
const SAMPLE_FENCES = ['', 'text', 'conf', 'python', 'js', 'lua', 'yaml', 'json', 'sh', 'promql'];

export const fenceName = (part: Part): string | undefined =>
  part.type === 'fence' ? (part.info[0] ?? '').toLowerCase() : undefined;

export const isHidden = (part: Part): boolean => HIDDEN_FENCES.includes(fenceName(part) ?? '');

// Markdown must not see inside `[[…]]`, so a letter-like placeholder stands in while it parses.
const PLACEHOLDER = /\uE000(\d+)\uE001/;
const LAB_PORT = /(?<![\w:.,–-])(70[0-2]\d)(?![\w@–]|[.,:-]\d)/;
const JAPANESE_LINE_BREAK = /(?<=[\u3000-\u9fff\uff00-\uffef])\n */g;

const allFences = (parts: readonly Part[]): Part[] =>
  parts.flatMap((part) => (part.type === 'fence' ? [part] : allFences(part.children)));

/** Turns Markdown into the tree that the page draws. */
export class Writer {
  constructor(
    private readonly names: Names,
    private readonly powers: Powers,
  ) {}

  /** A translation shows the original's fences, wherever it has an empty one. */
  prose(original: readonly Part[], translated?: Place & { parts: readonly Part[] }): Prose {
    const shown = original.filter((part) => !isHidden(part));
    if (!translated) return this.blocks(shown, new Map());
    const [theirs, ours] = [allFences(shown), allFences(translated.parts)];
    const hidden = ours.find(isHidden);
    if (hidden) throw new LessonError(hidden, 'lesson.translatedLogic');
    requireSameCount(translated, 'fences', theirs, ours);
    if (shown.length > 0 !== translated.parts.length > 0)
      throw new LessonError(translated, 'lesson.translationText');
    const copies = ours.map((fence, index): [Part, Part] => {
      const source = theirs[index] ?? fence;
      if (fence.content.trim() === '') return [fence, source];
      if ([fence, source].some((one) => COMMAND_FENCES.includes(fenceName(one) ?? '')))
        throw new LessonError(fence, 'lesson.translatedLogic');
      return [fence, fence];
    });
    return this.blocks(translated.parts, new Map(copies));
  }

  inline(source: string, place: Place): Inline[] {
    const pieces = at(place, () => splitTemplate(source.replace(/[\uE000\uE001]/g, '')));
    const values: Expression[] = [];
    let line = place.line;
    const masked = pieces.map((piece, index) => {
      line += piece.split('\n').length - 1;
      if (index % 2 === 0) return piece.replace(JAPANESE_LINE_BREAK, '');
      const value = this.names.expression(piece, { file: place.file, line }, this.powers);
      return `\uE000${values.push(value) - 1}\uE001`;
    });
    const tokens = markdown.parseInline(masked.join(''), {})[0]?.children ?? [];
    return toInlines(tokens, place, (text) =>
      text
        .split(PLACEHOLDER)
        .flatMap((piece, index) => (index % 2 ? (values[Number(piece)] ?? []) : piece || [])),
    );
  }

  private blocks(parts: readonly Part[], copies: ReadonlyMap<Part, Part>): Prose {
    return parts.flatMap((part) => this.block(copies.get(part) ?? part, copies) ?? []);
  }

  private block(part: Part, copies: ReadonlyMap<Part, Part>): Block | undefined {
    const { type, content, children, line } = part;
    switch (type) {
      case 'paragraph':
        return { type, children: this.inline(content, part), line };
      case 'heading':
        return { type, level: Number(part.tag[1]), children: this.inline(content, part) };
      case 'bullet_list':
      case 'ordered_list': {
        const items = children.map((item) => this.blocks(item.children, copies));
        return { type: 'list', ordered: type === 'ordered_list', items };
      }
      case 'blockquote':
        return { type: 'quote', blocks: this.blocks(children, copies) };
      case 'table': {
        const rows = children.flatMap((group) => group.children.map((row) => row.children));
        return {
          type,
          rows: rows.map((row) => row.map((cell) => this.inline(cell.content, cell))),
        };
      }
      case 'fence':
      case 'code_block':
        return this.fence(part);
      default:
        return undefined;
    }
  }

  private fence(part: Part): Block {
    const name = fenceName(part) ?? '';
    if (isHidden(part)) throw new LessonError(part, 'lesson.misplacedFence', { name });
    if (![...COMMAND_FENCES, ...SAMPLE_FENCES].includes(name)) {
      const known = [...HIDDEN_FENCES, ...COMMAND_FENCES, ...SAMPLE_FENCES.slice(1)].join(', ');
      throw new LessonError(part, 'lesson.unknownFence', { name, known });
    }
    return { type: name === 'try' ? 'try' : 'code', ...this.names.script(part, this.powers) };
  }
}

export function requireSameCount(
  place: Place,
  what: string,
  original: readonly unknown[],
  translated: readonly unknown[],
): void {
  if (original.length === translated.length) return;
  const details = { what, original: original.length, translated: translated.length };
  throw new LessonError(place, 'lesson.translationCount', details);
}

const nodeChip = (port: string): Expression => ({
  type: 'call',
  name: 'node',
  args: [{ type: 'literal', value: Number(port) }],
  options: [],
});

function textInlines(parts: Template): Inline[] {
  return parts.flatMap((part): Inline[] => {
    if (typeof part !== 'string') return [{ type: 'value', value: part }];
    const pieces = part.split(LAB_PORT);
    return pieces.map((text, index) =>
      index % 2 ? { type: 'value', value: nodeChip(text) } : text,
    );
  });
}

function toInlines(
  tokens: readonly Token[],
  place: Place,
  unmask: (text: string) => Template,
): Inline[] {
  const root: Inline[] = [];
  const open = [root];
  for (const token of tokens) {
    const siblings = open.at(-1) ?? root;
    const children: Inline[] = [];
    if (token.type === 'image') throw new LessonError(place, 'lesson.image');
    if (token.nesting < 0) open.pop();
    else if (token.nesting > 0) open.push(children);
    if (token.type === 'link_open') {
      const href = String(token.attrGet('href'));
      if (!/^(#\/|https:\/\/)/.test(href)) throw new LessonError(place, 'lesson.link', { href });
      siblings.push({ type: 'link', href, children });
    } else if (token.nesting > 0)
      siblings.push({ type: token.tag === 'em' ? 'em' : 'strong', children });
    else if (token.type === 'code_inline')
      siblings.push({ type: 'code', text: unmask(token.content) });
    else if (token.type.endsWith('break')) siblings.push(' ');
    else siblings.push(...textInlines(unmask(token.content)));
  }
  return root;
}
