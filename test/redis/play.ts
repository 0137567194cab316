import { setTimeout as sleep } from 'node:timers/promises';
import { type Entry, type ScriptFile } from '../../src/run/script/parse';
import { formatLine } from '../../src/run/script/line';
import { isShellLine } from '../../src/run/script/programs';
import { literalOf, scanShell } from '../../src/run/script/shell-syntax';
import type { Host } from './host';
import { RealLab, VERBS } from './real-lab';
import { Terminal } from './terminal';

const NODE_REFERENCE = /(?<=^|[\s,])@(\d+)(?=$|[\s,])/g;
const SLOW_REPLY = /^\(\d+\.\d\ds\)$/;

export const wordsOf = (text: string): string[] =>
  scanShell(text).tokens.map((token) => ('word' in token ? (literalOf(token.word) ?? '') : ''));

/** Lines that the lab alone understands, such as `docker` or `lab latency`. */
export function hasCounterpart({ line, prompt }: Entry): boolean {
  if (!isShellLine(line.text)) return prompt !== '$ ';
  const [program, next = '', ...rest] = wordsOf(line.text);
  if (program === 'lab') return VERBS.has(next) || next === 'wait' || next === 'answer';
  if (program === 'redis-server')
    return next.startsWith('--') && [next, ...rest].includes('--port');
  return program === 'redis-cli' || program === 'sleep';
}

/** The file as it is recorded and compared: without what a transcript doesn't count. */
export function render({ comments }: ScriptFile, entries: readonly Entry[]): string {
  const rows: string[] = [];
  const unplaced = [...comments];
  for (const { line, prompt, expected } of entries) {
    while (unplaced[0] && unplaced[0].number < line.number) rows.push(unplaced.shift()!.text);
    rows.push(prompt ? prompt + formatLine(line) : `${rows.pop()} ${wordsOf(line.text)[2]}`);
    const output = expected.map((row) => row.trimEnd());
    rows.push(...output.filter((row) => row !== '' && !SLOW_REPLY.test(row)));
  }
  return [...rows, ...unplaced.map(({ text }) => text), ''].join('\n');
}

class Player {
  private readonly lab: RealLab;
  private readonly terminals: Terminal[] = [];
  private connection: Terminal | undefined;
  /** Every ID that a node has had, with its port. */
  private readonly ports = new Map<string, number>();

  constructor(private readonly host: Host) {
    this.lab = new RealLab(host);
  }

  /** The entry with its real prompt and output. A line in the background goes on adding to it. */
  async play(entry: Entry): Promise<Entry> {
    const { line } = entry;
    const connection = isShellLine(line.text) ? undefined : this.connection;
    const prompt = entry.prompt && (connection?.prompt ?? '$ ');
    const text = line.text.replace(NODE_REFERENCE, (_, port) => this.lab.server(port).id!);
    const rows: string[] = [];
    connection?.type(text, rows);
    const terminal = connection ?? (await this.runInShell(text, rows, line.sleepUs));
    if (!line.background) await terminal?.settled();
    if (terminal?.state === 'prompting') this.connection = terminal;
    if (this.connection?.state === 'ended') this.connection = undefined;
    for (const { id, port } of this.lab.servers.values()) if (id) this.ports.set(id, port);
    return { line, prompt, expected: rows };
  }

  async waitForAll(): Promise<void> {
    await Promise.all(this.terminals.map((terminal) => terminal.settled()));
  }

  withPorts(text: string): string {
    return text.replace(/[\da-f]{40}/g, (id) =>
      this.ports.has(id) ? `@${this.ports.get(id)}` : id,
    );
  }

  private async runInShell(
    text: string,
    rows: string[],
    sleepUs?: number,
  ): Promise<Terminal | undefined> {
    if (sleepUs !== undefined) return await sleep(sleepUs / 1000, undefined);
    if (!isShellLine(text)) throw new Error(`no connection is open for: ${text}`);
    const [program, ...words] = wordsOf(text);
    if (program === 'lab') return await this.runVerb(words, rows);
    if (program === 'redis-server') return void (await this.lab.launch(words));
    this.terminals.push(new Terminal(this.host, text, rows));
    return this.terminals.at(-1);
  }

  private async runVerb([verb, ...words]: string[], rows: string[]): Promise<Terminal | undefined> {
    if (verb === 'answer') {
      const asker = this.terminals.find(({ state }) => state === 'asking');
      if (!asker) throw new Error('nothing has asked a question');
      asker.type(words.join(' '), rows);
      return asker;
    }
    if (verb === 'wait') await this.waitForAll();
    else await VERBS.get(verb!)!(this.lab, words);
    return undefined;
  }
}

export async function playOnRedis(host: Host, file: ScriptFile): Promise<string> {
  const player = new Player(host);
  const played: Entry[] = [];
  for (const entry of file.entries) {
    const failed = (cause: Error): never => {
      throw new Error(`line ${entry.line.number}: ${cause.message}`, { cause });
    };
    played.push(await player.play(entry).catch(failed));
  }
  await player.waitForAll();
  return player.withPorts(render(file, played));
}
