import { ScriptError } from '../errors/script-error';
import { ENGINE_VERSION } from '../version';

const FORMAT_VERSION = 1;
export const LARGEST_SEED = 2 ** 32 - 1;

// `## ` starts a comment in plain scripts and in transcripts alike.
const HEADER = /^\ufeff?\s*?##\scluster-lab\sformat=(\d+)(.*)/i;

export interface LabFile {
  /** With the header's row left blank, so that line numbers stay those of the file. */
  readonly script: string;
  /** Both are undefined for a file without a header. */
  readonly seed: number | undefined;
  readonly engineVersion: number | undefined;
}

export function formatLabFile(script: string, seed: number): string {
  return `## cluster-lab format=${FORMAT_VERSION} engine=${ENGINE_VERSION} seed=${seed}\n${script}`;
}

/** Throws `ScriptError` for a damaged header, or one from a later release. */
export function readLabFile(text: string): LabFile {
  const [header, format, fields = ''] = HEADER.exec(text) ?? [];
  if (header === undefined) return { script: text, seed: undefined, engineVersion: undefined };
  if (Number(format) > FORMAT_VERSION) {
    throw new ScriptError(1, 'script.newerFormat', { format: Number(format) });
  }
  const field = (name: string): number =>
    Number(new RegExp(String.raw`\s${name}=(\d+)(?!\S)`, 'i').exec(fields)?.[1]);
  const [seed, engineVersion] = [field('seed'), field('engine')];
  if (!(seed <= LARGEST_SEED && engineVersion > 0)) throw new ScriptError(1, 'script.badHeader');
  const script = header.replace(/[^\r\n]/g, '') + text.slice(header.length);
  return { script, seed, engineVersion };
}
