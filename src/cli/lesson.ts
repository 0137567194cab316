import { parseArgs } from 'node:util';
import { checkLesson, copiedShare } from '../course/check';
import { compileLesson, compilePage, lessonName } from '../course/compile/compile';
import type { Source } from '../course/lesson';
import { LessonError } from '../course/lesson-error';
import { describeLessonError } from '../course/problems/describe';
import type { Variant } from '../course/variant';
import { readInteger } from './arguments';
import { write } from './io';
import { findMarkdown, isPageFile, readSource, readTranslation } from './lesson-files';
import { CommandError, EXIT, UsageError } from './exit';

const DEFAULT_SEEDS = 20;
const MOST_COPIES = 5;

interface Files {
  readonly source: Source;
  readonly translation: Source | undefined;
}

function readFiles(path: string): Files[] {
  try {
    const files = findMarkdown(path);
    if (files.length === 0) throw new Error('there is no .md file here.');
    return files.map((file) => ({ source: readSource(file), translation: readTranslation(file) }));
  } catch (thrown) {
    throw new CommandError(`${path}: ${(thrown as Error).message}`);
  }
}

/** Returns what it proved, and notes the seed that it is on. */
async function prove(files: Files, seeds: number, now: { seed?: number }): Promise<string> {
  const { source, translation } = files;
  const lesson = compileLesson(source);
  const translated = translation && {
    ...compileLesson(source, translation),
    file: translation.file,
  };
  const variants: Variant[] = [];
  for (now.seed = 1; now.seed <= seeds; now.seed++)
    variants.push(await checkLesson(lesson, now.seed, translated));
  const [first, ...others] = variants.slice(0, MOST_COPIES + 1);
  let copied = 0;
  for (const other of others) copied += (await copiedShare(first ?? other, other)) / others.length;
  return [
    `${seeds} ${seeds === 1 ? 'seed' : 'seeds'}`,
    translation ? 'en and ja' : 'one language',
    ...(others.length > 0 ? [`copied work earns ${Math.round(copied * 100)}%`] : []),
  ].join(', ');
}

/** A page isn't a lesson, so it is counted only if it is broken. */
async function checkFiles(files: Files, seeds: number): Promise<'passed' | 'failed' | 'page'> {
  const { source, translation = source } = files;
  const name = lessonName(source.file);
  const now: { seed?: number } = {};
  try {
    if (isPageFile(source.file)) {
      [source, translation].forEach(compilePage);
      return 'page';
    }
    await write(`ok   ${name} (${await prove(files, seeds, now)})\n`);
    return 'passed';
  } catch (thrown) {
    if (!(thrown instanceof LessonError)) throw thrown;
    const seed = now.seed === undefined ? '' : ` (seed ${now.seed})`;
    await write(`FAIL ${name}${seed}\n     ${describeLessonError(thrown)}\n`);
    return 'failed';
  }
}

export async function main(args: string[]): Promise<number> {
  const options = { seeds: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [verb, ...paths] = positionals;
  if (verb !== 'check' || paths.length === 0) throw new UsageError('Give "check" and a PATH.');
  const seeds = readInteger('--seeds', values.seeds ?? String(DEFAULT_SEEDS), 1, 1000);
  const byFile = new Map(paths.flatMap(readFiles).map((files) => [files.source.file, files]));
  const counts = { passed: 0, failed: 0, page: 0 };
  for (const files of byFile.values()) counts[await checkFiles(files, seeds)]++;
  await write(`${counts.passed} passed, ${counts.failed} failed\n`);
  return counts.failed > 0 ? EXIT.mismatch : EXIT.success;
}
