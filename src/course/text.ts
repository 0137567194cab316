import { fill } from './expression/evaluate';
import type { Scope } from './expression/scope';
import type { Template } from './expression/syntax';
import type { Inline, Prose } from './lesson';

/** A run of text with nothing nested in it. */
export interface Leaf {
  readonly kind: 'text' | 'code' | 'fence';
  readonly text: Template;
  /** Of its paragraph, where that is known. */
  readonly line?: number | undefined;
}

export function inlineLeaves(inlines: readonly Inline[], line?: number): Leaf[] {
  return inlines.flatMap((inline): Leaf[] => {
    if (typeof inline === 'string') return [{ kind: 'text', text: [inline], line }];
    if (inline.type === 'value') return [{ kind: 'text', text: [inline.value], line }];
    if (inline.type === 'code') return [{ kind: 'code', text: inline.text, line }];
    return inlineLeaves(inline.children, line);
  });
}

const GAP: Leaf = { kind: 'text', text: [' '] };

export function leavesOf(prose: Prose): Leaf[] {
  return prose.flatMap((block): Leaf[] => {
    switch (block.type) {
      case 'paragraph':
        return [...inlineLeaves(block.children, block.line), GAP];
      case 'heading':
        return [...inlineLeaves(block.children), GAP];
      case 'list':
        return block.items.flatMap(leavesOf);
      case 'quote':
        return leavesOf(block.blocks);
      case 'table':
        return block.rows.flat().flatMap((cell) => [...inlineLeaves(cell), GAP]);
      default:
        return [{ kind: 'fence', text: block.text }, GAP];
    }
  });
}

/** On one line and without markup, as for a report or a spreadsheet's cell. */
export const plainText = (prose: Prose, scope: Scope): string =>
  leavesOf(prose)
    .map(({ text }) => fill(text, scope))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
