import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

const { REDIS_BIN, PATH } = process.env;
const ENVIRONMENT = {
  PATH: [REDIS_BIN && resolve(REDIS_BIN), PATH, '/usr/sbin', '/sbin']
    .filter(Boolean)
    .join(delimiter),
  // Plain prompts, no colours, and `sort` in the order that the lab's has.
  TERM: 'dumb',
  LC_ALL: 'C',
  SHELL: '/bin/sh',
  REDISCLI_HISTFILE: '/dev/null',
  REDISCLI_RCFILE: '/dev/null',
};

// A connection is marked with the user who opened it. A cut is a pair: that user, and a port.
// Packets are dropped on arrival, so that the sender sees silence rather than an error.
const FIREWALL = `table inet lab {
  set cuts { type mark . inet_service; }
  map users { type uid : mark; }
  chain leaving {
    type filter hook output priority 0;
    ct state new ct mark set meta skuid map @users
  }
  chain arriving {
    type filter hook input priority 0;
    meta l4proto tcp ct mark . ct original proto-dst @cuts drop
  }
}`;
const SET_UP = 'ip link set lo up && echo "$0" | nft -f -';

export const redisVersion = (): string | undefined =>
  spawnSync('redis-server', ['--version'], { env: ENVIRONMENT, encoding: 'utf8' }).stdout?.match(
    /v=(\S+)/,
  )?.[1];

/** Needs Linux, root, iproute2 and nftables. */
export const canIsolate = (): boolean =>
  spawnSync('unshare', ['--net', 'sh', '-c', SET_UP, FIREWALL], { env: ENVIRONMENT }).status === 0;

/** Where one transcript runs: a scratch folder and, if isolated, a network of its own. */
export class Host {
  private static readonly open = new Set<Host>();
  readonly folder = mkdtempSync(join(tmpdir(), 'cluster-lab-'));
  private readonly children = new Set<ChildProcess>();
  /** A process that does nothing but keep the network namespace alive. */
  private keeper: ChildProcess | undefined;

  static {
    process.on('exit', () => Host.open.forEach((host) => host.close()));
  }

  static async create(isolated: boolean): Promise<Host> {
    const host = new Host();
    Host.open.add(host);
    chmodSync(host.folder, 0o755);
    if (isolated) {
      const script = `${SET_UP} && echo ready && exec cat`;
      const keeper = host.spawn(['unshare', '--net', 'sh', '-c', script, FIREWALL]);
      await Promise.race([once(keeper.stdout!, 'data'), once(keeper, 'exit')]);
      if (keeper.exitCode !== null) throw new Error('could not make a network namespace');
      host.keeper = keeper;
    }
    return host;
  }

  get isolated(): boolean {
    return this.keeper !== undefined;
  }

  spawn(command: string[], { uid, ...options }: SpawnOptions = {}): ChildProcess {
    const asUser = uid === undefined ? [] : [`--setuid=${uid}`, `--setgid=${uid}`];
    const enter = this.keeper ? ['nsenter', `--target=${this.keeper.pid}`, '--net', ...asUser] : [];
    const [program, ...words] = [...enter, ...command];
    const child = spawn(program!, words, { cwd: this.folder, env: ENVIRONMENT, ...options });
    this.children.add(child);
    child.on('exit', () => this.children.delete(child));
    // It may have gone by the time that its input arrives.
    child.stdin?.on('error', () => {});
    return child;
  }

  /** Throws unless it succeeds. */
  async run(command: string[], input = ''): Promise<void> {
    const child = this.spawn(command, { stdio: ['pipe', 'ignore', 'ignore'] });
    child.stdin!.end(input);
    const [status] = await once(child, 'exit');
    if (status !== 0) throw new Error(`failed: ${command.join(' ')}`);
  }

  firewall(rule: string): Promise<void> {
    if (!this.isolated) throw new Error('a partition needs a network namespace');
    return this.run(['nft', rule]);
  }

  close(): void {
    Host.open.delete(this);
    for (const child of this.children) child.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Its ports are free once this resolves. */
  async shutDown(): Promise<void> {
    const exits = [...this.children].map((child) => once(child, 'exit'));
    this.close();
    await Promise.all(exits);
  }
}
