import { readLabFile, type LabFile } from '../run/script/lab-file';
import { ENGINE_VERSION } from '../run/version';
import { displayName, readInput } from './io';

export const DEFAULT_SEED = 1;

/** Reads a `.lab` file, and warns if another engine saved it. */
export async function readScriptInput(file: string): Promise<LabFile> {
  const labFile = readLabFile(await readInput(file));
  const { engineVersion = ENGINE_VERSION } = labFile;
  if (engineVersion !== ENGINE_VERSION) {
    const versions = `saved by engine ${engineVersion}, and this is engine ${ENGINE_VERSION}`;
    console.error(`${displayName(file)}: ${versions}, so the run may differ.`);
  }
  return labFile;
}
