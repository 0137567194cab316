import { importText, readConf } from '../analysis/import/import';
import type { Imported } from '../analysis/import/imported';
import { describeNote } from '../analysis/input-error';
import { displayName, inFile, readInput } from './io';

/** What the import had to assume goes to standard error, so that the output can be piped. */
export async function importInput(
  file: string,
  text: string,
  confFile?: string,
): Promise<Imported> {
  const conf =
    confFile === undefined
      ? undefined
      : await inFile(confFile, async () => readConf(await readInput(confFile)));
  const imported = await inFile(file, () => importText(text, conf));
  for (const note of imported.notes) {
    console.error(`${displayName(file)}: note: ${describeNote(note)}`);
  }
  return imported;
}
