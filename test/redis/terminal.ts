import type { ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { splitQuestion } from '../../src/run/script/parse';
import { quoteWord } from '../../src/run/script/shell-syntax';
import type { Host } from './host';

const PROMPT = /^(?:[\w.-]+:\d+|not connected)(?:\(TX\))?> $/;
const SILENCE_LIMIT_MS = 180_000;

/** A shell line on a pseudo-terminal, where redis-cli prints what a person would see. */
export class Terminal {
  state: 'running' | 'prompting' | 'asking' | 'ended' = 'running';
  prompt = '';
  private readonly process: ChildProcess;
  private readonly changes = new EventEmitter();
  private unfinishedRow = '';

  /** Its output is added to `rows`, until `type` names another list. */
  constructor(
    host: Host,
    line: string,
    private rows: string[],
  ) {
    const command = `stty -echo; exec bash -c ${quoteWord(line)}`;
    this.process = host.spawn(['script', '--quiet', '--command', command, '/dev/null']);
    this.process.stdout!.setEncoding('utf8').on('data', (text: string) => this.read(text));
    this.process.on('close', () => {
      this.rows.push(this.unfinishedRow);
      this.rest('ended');
    });
  }

  type(line: string, rows: string[]): void {
    this.rows = rows;
    this.state = 'running';
    this.process.stdin!.write(`${line}\n`);
  }

  /** Until it prompts, asks a question or ends. */
  async settled(): Promise<void> {
    if (this.state !== 'running') return;
    await once(this.changes, 'rest', { signal: AbortSignal.timeout(SILENCE_LIMIT_MS) });
  }

  private read(text: string): void {
    const rows = (this.unfinishedRow + text.replaceAll('\r', '')).split('\n');
    const last = rows.pop()!;
    this.rows.push(...rows);
    this.unfinishedRow = '';
    if (PROMPT.test(last)) {
      this.prompt = last;
      this.rest('prompting');
    } else if (splitQuestion(last)) {
      this.rows.push(last);
      this.rest('asking');
    } else {
      this.unfinishedRow = last;
    }
  }

  private rest(state: Terminal['state']): void {
    this.state = state;
    this.changes.emit('rest');
  }
}
