import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseClusterNodes } from '../../src/clients/cluster-nodes';
import type { Host } from './host';

const PATIENCE_MS = 60_000;
const SOCKET = 'harness.sock';

export async function waitUntil(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(50);
  }
}

export function valueAfter(words: readonly string[], flag: string): string | undefined {
  return words.includes(flag) ? words[words.lastIndexOf(flag) + 1] : undefined;
}

/** One real redis-server. When isolated it runs as the user whose number is its port. */
export class Server {
  readonly port: number;
  readonly folder: string;
  private process: ChildProcess | undefined;

  constructor(
    private readonly host: Host,
    private readonly options: readonly string[],
  ) {
    this.port = Number(valueAfter(options, '--port'));
    this.folder = join(host.folder, String(this.port));
    mkdirSync(this.folder, { recursive: true });
    if (host.isolated) chownSync(this.folder, this.port, this.port);
  }

  get configFile(): string {
    return join(this.folder, valueAfter(this.options, '--cluster-config-file') ?? 'nodes.conf');
  }

  /** Read from its disk, because a paused node can't be asked. */
  get id(): string | undefined {
    if (!existsSync(this.configFile)) return undefined;
    const lines = parseClusterNodes(readFileSync(this.configFile, 'utf8'));
    return lines.find(({ flags }) => flags.includes('myself'))?.id;
  }

  /**
   * For setting up: the reply's values, a row each, or nothing if the node isn't listening.
   * A socket file reaches into any network namespace, and is far cheaper than a redis-cli.
   */
  async ask(...words: (string | number)[]): Promise<string> {
    const socket = connect(join(this.folder, SOCKET));
    socket.write(`${words.join(' ')}\r\nQUIT\r\n`);
    const rows = (await text(socket).catch(() => '')).split('\r\n').slice(0, -2);
    return rows.filter((row) => !/^[*$]/.test(row)).join('\n');
  }

  async start(): Promise<void> {
    await this.exited();
    const extra = ['--unixsocket', SOCKET, ...(this.host.isolated ? [] : ['--bind', '127.0.0.1'])];
    this.process = this.host.spawn(['redis-server', ...this.options, ...extra], {
      cwd: this.folder,
      uid: this.port,
      stdio: 'ignore',
    });
    await waitUntil(`node ${this.port}`, async () => {
      if (!this.isRunning) throw new Error(`node ${this.port} could not start`);
      return /^(\+PONG|-MASTERDOWN|-NOAUTH)/.test(await this.ask('PING'));
    });
  }

  signal(name: NodeJS.Signals): void {
    this.process?.kill(name);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.exited();
  }

  private get isRunning(): boolean {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  private async exited(): Promise<void> {
    if (!this.isRunning) return;
    await once(this.process!, 'exit', { signal: AbortSignal.timeout(PATIENCE_MS) });
  }
}
