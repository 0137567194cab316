import type { Block, Prose } from './lesson';
import { plainText } from './text';

const NO_PARAMS = { params: new Map() };
const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

/** A look-up page's entries, each from one heading to the next, that have every word of a query. */
export function searchPage(text: Prose, query: string): Prose[] {
  const words = fold(query).split(/\s+/);
  const hasWords = (prose: Prose): boolean => {
    const plain = fold(plainText(prose, NO_PARAMS));
    return words.every((word) => plain.includes(word));
  };
  const entries: Block[][] = [];
  for (const block of text) {
    if (entries.length === 0 || (block.type === 'heading' && block.level <= 2)) entries.push([]);
    entries.at(-1)?.push(block);
  }
  // Of a table only the rows that match are kept, unless the text around it matches.
  const narrowed = (block: Block): Block => {
    if (block.type !== 'table') return block;
    const rows = block.rows.filter((row, at) => at === 0 || hasWords([{ ...block, rows: [row] }]));
    return rows.length > 1 ? { ...block, rows } : block;
  };
  return entries
    .filter(hasWords)
    .map((entry) =>
      hasWords(entry.filter(({ type }) => type !== 'table')) ? entry : entry.map(narrowed),
    );
}
