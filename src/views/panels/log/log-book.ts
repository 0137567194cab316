import type { Address } from '../../../engine/address';
import type { Fact } from '../../../engine/facts';
import type { LogLine } from '../../../engine/log/log-line';
import { logLinesOf } from '../../../engine/log/server-log';
import { START_UNIX_MS } from '../../../engine/world';

export interface LogEntry extends LogLine {
  readonly node: Address;
  readonly step: number;
  readonly atUs: number;
  /** The process ID and its role, such as `4242:M`. */
  readonly process: string;
}

/** `01 Jan 2025 00:00:09.120`. */
function formatTime(atUs: number): string {
  const date = new Date(START_UNIX_MS + Math.floor(atUs / 1000));
  return `${date.toUTCString().slice(5, 25)}.${String(date.getUTCMilliseconds()).padStart(3, '0')}`;
}

export const prefixOf = ({ process, atUs }: LogEntry): string => `${process} ${formatTime(atUs)}`;

export const formatEntry = (entry: LogEntry): string =>
  `${prefixOf(entry)} ${entry.mark} ${entry.text}`;

/** Redis logs as `S` for as long as it has a master to connect to. */
const ROLE_FROM: Partial<Record<Fact['type'], string>> = {
  started: 'M',
  promoted: 'M',
  reset: 'M',
  masterLinkOpening: 'S',
};

/** Every node's log, folded from a run's facts as they come. */
export class LogBook {
  private entries: LogEntry[] = [];
  private last: Fact | undefined;
  private readonly pids = new Map<Address, number>();
  private readonly roles = new Map<Address, string>();

  /** They reach as far as the facts do, which may be past the cursor. */
  update(facts: readonly Fact[]): readonly LogEntry[] {
    if (this.last && facts[this.last.id - 1] !== this.last)
      [this.entries, this.last] = [[], undefined];
    for (const fact of facts.slice(this.last?.id ?? 0)) {
      this.last = fact;
      if (!('node' in fact)) continue;
      const { node, step, atUs } = fact;
      if (fact.type === 'started') this.pids.set(node, fact.pid);
      this.roles.set(node, ROLE_FROM[fact.type] ?? this.roles.get(node) ?? 'M');
      const process = `${this.pids.get(node)}:${this.roles.get(node)}`;
      for (const line of logLinesOf(fact))
        this.entries.push({ ...line, node, step, atUs, process });
    }
    return this.entries;
  }
}

/** Every word must be there, in any letter case, and none that has a `-` before it. */
export function textFilter(query: string): (entry: LogEntry) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return ({ mark, text }) => {
    const line = words.length > 0 ? `${mark} ${text.toLowerCase()}` : '';
    return words.every((word) =>
      /^-\w/.test(word) ? !line.includes(word.slice(1)) : line.includes(word),
    );
  };
}
