import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { collect, isClutter, ZIP_TOO_LARGE, type Collected } from '../course/classroom/collect';
import { fillGradebook, type Filled } from '../course/classroom/fill-gradebook';
import { readGradebook, type Gradebook } from '../course/classroom/gradebook';
import { gradeFile, settleDuplicates, type Result } from '../course/classroom/grading';
import { CLASSROOM_LIMITS } from '../course/classroom/limits';
import { problem } from '../course/classroom/problem';
import { scoresCsv } from '../course/classroom/scores-csv';
import { blaming, describeProblem, readSyllabus } from './assignment-input';
import { displayName, write } from './io';
import { CommandError, EXIT, UsageError } from './exit';

/** It stops one byte past the largest limit. */
const readBytes = (file: string): Promise<Uint8Array> =>
  buffer(file === '-' ? process.stdin : createReadStream(file, { end: CLASSROOM_LIMITS.zipBytes }));

async function collectPath(path: string): Promise<Collected[]> {
  const file = displayName(path);
  try {
    if (path !== '-' && (await stat(path)).isDirectory()) {
      const names = (await readdir(path)).sort().filter((name) => !isClutter(name));
      const found: Collected[] = [];
      for (const name of names.filter((name) => name !== '__MACOSX'))
        found.push(...(await collectPath(join(path, name))));
      return found.length > 0 ? found : [{ file, problem: problem('zip.empty') }];
    }
    const bytes = await readBytes(path);
    if (bytes.length > CLASSROOM_LIMITS.zipBytes) return [{ file, problem: ZIP_TOO_LARGE }];
    return collect(file, bytes);
  } catch (thrown) {
    return [{ file, problem: problem('file.missing', { message: (thrown as Error).message }) }];
  }
}

async function openGradebook(file: string): Promise<Gradebook> {
  const bytes = await readBytes(file).catch((thrown: Error) => {
    throw new CommandError(`${displayName(file)}: ${thrown.message}`);
  });
  return blaming(file, async () => readGradebook(bytes));
}

/** A gradebook has no column for problems, so they go to standard error. */
function reportProblems(results: readonly Result[], { missing, apart }: Filled): void {
  for (const { file, problems } of results)
    for (const one of problems) console.error(`${file}: ${describeProblem(one)}`);
  for (const { student, name, problem } of [...apart, ...missing])
    console.error(`${student}${name && ` (${name})`}: ${describeProblem(problem)}`);
}

export async function main(args: string[]): Promise<number> {
  const options = { gradebook: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [assignment, ...paths] = positionals;
  if (assignment === undefined || paths.length === 0)
    throw new UsageError('Give an ASSIGNMENT and at least one FILE.');
  const syllabus = await readSyllabus(assignment);
  const gradebook =
    values.gradebook === undefined ? undefined : await openGradebook(values.gradebook);
  const graded: Result[] = [];
  for (const path of paths) {
    for (const collected of await collectPath(path))
      graded.push(await gradeFile(syllabus, collected, () => performance.now()));
  }
  const results = settleDuplicates(graded);
  const filled = gradebook && fillGradebook(gradebook, syllabus, results);
  await write(filled?.csv ?? scoresCsv(syllabus, results, describeProblem));
  if (filled) reportProblems(results, filled);
  return EXIT.success;
}
