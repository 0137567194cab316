import { splitArgs } from '../../clients/redis-cli/split-args';
import { toBytes, type Bytes } from '../../engine/bytes';
import type { Command } from '../../engine/simulation/packets';
import { isCommandName } from './command-keys';

export type KeyLine =
  | { readonly key: Bytes }
  /** Undefined if its quotes are unbalanced. */
  | { readonly command: Command | undefined; readonly text: string; readonly client: string };

const PROMPT =
  /^(?:(?:\S+:\d+|redis|valkey)(?:\[\d+\])?(?:\(TX\))?> *|\$ (?=(?:redis|valkey)-cli ))/;
const CLI =
  /^(?:redis|valkey)-cli(?: +(?:(?:-[hpanu]|--user|--pass|--cacert|--cert|--key|--pattern) +\S+|--?[\w-]+))*(?: +|$)/;
const MONITOR = /^\d+\.\d+ \[\d+ (\S+)\] (?=")/;
const LIST_ITEM = /^(?:\d+\) +)+(?=")/;
const NO_ARGUMENTS = /^(multi|exec|discard)$/i;

/** Reads a paste one line at a time. It keeps track of which lines are only replies. */
export class KeyLineReader {
  private expecting: 'anything' | 'reply' | 'cursor' = 'anything';

  read(pasted: string): KeyLine | undefined {
    const line = pasted.trim();
    if (line === '' || line.startsWith('# ') || line.startsWith('```')) return undefined;
    const [stamp, client = ''] = MONITOR.exec(line) ?? [];
    if (stamp) return commandLine(line.slice(stamp.length), client);
    if (PROMPT.test(line) || CLI.test(line)) return this.readTyped(line);
    if (this.expecting === 'anything') return untypedLine(line);
    if (this.expecting === 'cursor') this.expecting = 'anything';
    return undefined;
  }

  private readTyped(line: string): KeyLine | undefined {
    const text = line.replace(PROMPT, '').replace(CLI, '');
    if (/^scan\b/i.test(text)) this.expecting = 'cursor';
    else if (/^(keys\b|cluster +getkeysinslot\b|$)/i.test(text)) this.expecting = 'anything';
    else if (PROMPT.test(line)) this.expecting = 'reply';
    return text === '' || /^monitor$/i.test(text) ? undefined : commandLine(text);
  }
}

const wordsOf = (text: string): Bytes[] | undefined =>
  splitArgs(toBytes(text))?.map(({ value }) => value);

const commandLine = (text: string, client = ''): KeyLine => ({
  command: wordsOf(text),
  text,
  client,
});

function untypedLine(line: string): KeyLine {
  const [, first] = /^"?(\w+)"?[ \t]/.exec(line) ?? [];
  if (first ? isCommandName(first) : NO_ARGUMENTS.test(line)) return commandLine(line);
  const item = line.replace(LIST_ITEM, '');
  const [quoted, extra] = /^["']/.test(item) ? (wordsOf(item.replace(/,$/, '')) ?? []) : [];
  return { key: quoted !== undefined && extra === undefined ? quoted : toBytes(line) };
}
