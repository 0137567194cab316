import { createServer } from 'node:net';
import { isIpAddress } from '../../src/engine/address';
import type { ScriptFile } from '../../src/run/script/parse';
import { hasCounterpart, wordsOf } from './play';
import { portsCreatedBy } from './real-lab';

const DEFAULT_PORT = 6379;

const isFree = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });

function portsUsedBy(line: string): number[] {
  if (line.startsWith('lab create')) return portsCreatedBy(wordsOf(line)).ports;
  if (/^redis-cli(?!.* (-p|--cluster) )/.test(line)) return [DEFAULT_PORT];
  const named = line.matchAll(/(?:-p |--port |(?:127\.0\.0\.1|localhost)[: ])(\d+)/g);
  return [...named].map(([, port]) => Number(port)).filter((port) => port >= 1024 && port < 65536);
}

/** Without a network of its own, a file must not reach anything that it didn't start. */
export async function reasonToSkip(
  file: ScriptFile,
  isolated: boolean,
): Promise<string | undefined> {
  if (!file.isTranscript) return 'it is a script, with no output to compare';
  const labOnly = file.entries.find((entry) => !hasCounterpart(entry));
  if (labOnly) return `line ${labOnly.line.number} has no counterpart on real Redis`;
  if (isolated) return undefined;
  const lines = file.entries.map(({ line }) => line.text);
  const isForeign = (word: string) => isIpAddress(word) && word !== '127.0.0.1';
  const needsOwnNetwork = (line: string) =>
    /^lab (partition|cut|heal)/.test(line) ||
    / -[hu] (?!127\.0\.0\.1|localhost)/.test(line) ||
    line.split(/[^\d.]+/).some(isForeign);
  if (lines.some(needsOwnNetwork)) return 'it needs a network of its own';
  for (const port of new Set(lines.flatMap(portsUsedBy))) {
    if (!(await isFree(port))) return `port ${port} is in use`;
  }
  return undefined;
}
