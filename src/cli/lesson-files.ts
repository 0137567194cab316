import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Source } from '../course/lesson';

/** Markdown in a course that isn't a lesson: a chapter's title, and the two look-up pages. */
const PAGE_FILES = ['index.md', 'glossary.md', 'reference.md'];

export const isPageFile = (file: string): boolean => PAGE_FILES.includes(basename(file));

export const readSource = (file: string): Source => ({ file, text: readFileSync(file, 'utf8') });

export function readTranslation(file: string): Source | undefined {
  const translated = file.replace(/\.md$/i, '.ja.md');
  return translated !== file && existsSync(translated) ? readSource(translated) : undefined;
}

/** The originals under a path, in the order of their numbers. A translation names its original. */
export function findMarkdown(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path.replace(/\.ja\.md$/i, '.md')];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.ja|README)\.md$/i.test(file))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => join(path, file));
}
