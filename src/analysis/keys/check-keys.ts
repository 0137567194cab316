import type { Bytes } from '../../engine/bytes';
import { hashedSpan, keySlot, SLOT_COUNT } from '../../engine/cluster/key-slot';
import type { SlotSet } from '../../engine/cluster/slot-ranges';
import { InputError } from '../input-error';
import { commandKeys } from './command-keys';
import { KeyLineReader, type KeyLine } from './key-lines';

const MOST_KEY_LINES = 1_000_000;
const LINES_PER_SLICE = 500;
const TAGS_REPORTED = 10;

export interface CheckedLine {
  /** From 1. */
  readonly line: number;
  /** Undefined for a bare key name. */
  readonly command: string | undefined;
  /** For EXEC, those of its whole transaction. */
  readonly keys: readonly Bytes[];
  readonly verdict: 'key' | 'oneSlot' | 'crossSlot' | 'noKeys' | 'malformed';
}

export interface TagCount {
  readonly tag: Bytes;
  readonly slot: number;
  readonly keys: number;
}

export interface KeyReport {
  readonly lines: readonly CheckedLine[];
  readonly problems: readonly CheckedLine[];
  readonly commands: number;
  readonly crossSlot: number;
  /** A key counts once, however often it is named. */
  readonly keys: number;
  readonly keysBySlot: Uint32Array;
  /** Key names with a space in them, each of which could also be a mistyped command. */
  readonly spaced: number;
  readonly hottestTags: readonly TagCount[];
}

/** It yields the share that is done, often enough for its caller to keep a page responsive. */
export function* checkKeys(text: string): Generator<number, KeyReport> {
  const pasted = text.split(/\r\n?|\n/);
  const asked = pasted.length - Number(pasted.at(-1) === '');
  if (asked > MOST_KEY_LINES) {
    throw new InputError(0, 'keys.tooLarge', { asked, limit: MOST_KEY_LINES });
  }
  const [reader, tally] = [new KeyLineReader(), new Tally()];
  for (const [index, line] of pasted.entries()) {
    if (index % LINES_PER_SLICE === 0) yield index / pasted.length;
    const read = reader.read(line);
    if (read) tally.add(index + 1, read);
  }
  return tally.report();
}

export function keysIn({ keysBySlot }: KeyReport, slots: SlotSet): number {
  let keys = 0;
  for (const { first, last } of slots) {
    for (const count of keysBySlot.subarray(first, last + 1)) keys += count;
  }
  return keys;
}

class Tally {
  private readonly lines: CheckedLine[] = [];
  private readonly seen = new Set<Bytes>();
  private readonly keysBySlot = new Uint32Array(SLOT_COUNT);
  private readonly tags = new Map<Bytes, number>();
  /** The keys queued since MULTI, by client, since MONITOR mixes many clients' commands. */
  private readonly transactions = new Map<string, Set<Bytes>>();
  private spaced = 0;

  add(line: number, read: KeyLine): void {
    if ('key' in read) {
      this.count(read.key);
      if (read.key.includes(' ')) this.spaced++;
      this.lines.push({ line, command: undefined, keys: [read.key], verdict: 'key' });
      return;
    }
    const own = read.command && commandKeys(read.command);
    for (const key of own ?? []) this.count(key);
    const keys = this.withQueued(read.command?.[0]?.toLowerCase(), own ?? [], read.client);
    const slots = new Set(keys.map(keySlot)).size;
    const routing = slots > 1 ? 'crossSlot' : slots === 1 ? 'oneSlot' : 'noKeys';
    this.lines.push({ line, command: read.text, keys, verdict: own ? routing : 'malformed' });
  }

  report(): KeyReport {
    const { lines, keysBySlot, spaced } = this;
    const problems = lines.filter(
      ({ verdict }) => verdict === 'crossSlot' || verdict === 'malformed',
    );
    const hottest = [...this.tags].sort((a, b) => b[1] - a[1]).slice(0, TAGS_REPORTED);
    return {
      lines,
      problems,
      commands: lines.filter(({ verdict }) => verdict !== 'key').length,
      crossSlot: problems.filter(({ verdict }) => verdict === 'crossSlot').length,
      keys: this.seen.size,
      keysBySlot,
      spaced,
      hottestTags: hottest.map(([tag, keys]) => ({ tag, keys, slot: keySlot(`{${tag}}`) })),
    };
  }

  private withQueued(
    name: string | undefined,
    keys: readonly Bytes[],
    client: string,
  ): readonly Bytes[] {
    const queued = this.transactions.get(client);
    for (const key of keys) queued?.add(key);
    if (name === 'multi') this.transactions.set(client, new Set());
    if (name === 'exec' || name === 'discard') this.transactions.delete(client);
    return name === 'exec' ? [...(queued ?? [])] : keys;
  }

  private count(key: Bytes): void {
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const slot = keySlot(key);
    this.keysBySlot[slot] = (this.keysBySlot[slot] ?? 0) + 1;
    const { start, end, isTag } = hashedSpan(key);
    const tag = key.slice(start, end);
    if (isTag) this.tags.set(tag, (this.tags.get(tag) ?? 0) + 1);
  }
}
