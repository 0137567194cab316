import { importText, readConf } from '../analysis/import/import';
import type { Imported } from '../analysis/import/imported';
import { describeNote } from '../analysis/input-error';
import { displayName, inFile, readInput } from './subcommand';

export async function blaming<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    throw inFile(file, thrown);
  }
}

/** What the import had to assume goes to standard error, so that the output can be piped. */
export async function importInput(
  file: string,
  text: string,
  confFile?: string,
): Promise<Imported> {
  const conf =
    confFile === undefined
      ? undefined
      : await blaming(confFile, async () => readConf(await readInput(confFile)));
  const imported = await blaming(file, () => importText(text, conf));
  for (const note of imported.notes) {
    console.error(`${displayName(file)}: note: ${describeNote(note)}`);
  }
  return imported;
}
