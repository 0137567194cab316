import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { splitSlots } from '../../src/engine/cluster/slot-ranges';
import type { Host } from './host';
import { Server, valueAfter, waitUntil } from './servers';

const FIRST_PORT = 7001;
const BUS_OFFSET = 10_000;

/** Lets `lab create` settle in a second or two. The usual values come back before it returns. */
const HASTE = { 'repl-diskless-sync-delay': '0', 'repl-ping-replica-period': '1' };

type Verb = (lab: RealLab, words: string[]) => Promise<void>;

const onEach =
  (act: (server: Server) => Promise<void> | void): Verb =>
  async (lab, words) => {
    for (const word of words) await act(lab.server(word));
  };

/** The `lab` verbs that have a counterpart on real Redis. */
export const VERBS = new Map<string, Verb>([
  ['create', (lab, words) => lab.create(words)],
  ['fill', (lab, [count, prefix = 'key:']) => lab.fill(Number(count), prefix)],
  ['kill', onEach((server) => server.kill())],
  ['start', onEach((server) => server.start())],
  ['pause', onEach((server) => server.signal('SIGSTOP'))],
  ['resume', onEach((server) => server.signal('SIGCONT'))],
  ['wipe', async (lab, words) => lab.wipe(words)],
  ['partition', (lab, words) => lab.partition(words.map(Number))],
  ['cut', (lab, words) => lab.cut(words)],
  ['heal', (lab) => lab.host.firewall('flush set inet lab cuts')],
]);

export function portsCreatedBy(words: readonly string[]): { masters: number; ports: number[] } {
  const masters = Number(valueAfter(words, '--masters') ?? 3);
  const length = masters * (1 + Number(valueAfter(words, '--replicas') ?? 1));
  return { masters, ports: Array.from({ length }, (_, index) => FIRST_PORT + index) };
}

export class RealLab {
  readonly servers = new Map<number, Server>();

  constructor(readonly host: Host) {}

  server(port: string | number): Server {
    const server = this.servers.get(Number(port));
    if (!server) throw new Error(`no node has the port ${port}`);
    return server;
  }

  async launch(options: readonly string[]): Promise<Server> {
    const server = new Server(this.host, options);
    const { port } = server;
    this.servers.set(port, server);
    if (this.host.isolated)
      await this.host.firewall(`add element inet lab users { ${port} : ${port} }`);
    await server.start();
    return server;
  }

  async create(words: string[]): Promise<void> {
    const { masters, ports } = portsCreatedBy(words);
    const isShape = (word?: string) => word === '--masters' || word === '--replicas';
    const directives = words.filter((word, at) => !isShape(word) && !isShape(words[at - 1]));
    const nodes = await Promise.all(
      ports.map((port) =>
        this.launch(['--port', `${port}`, '--cluster-enabled', 'yes', ...directives]),
      ),
    );
    const askAll = (...command: string[]) => Promise.all(nodes.map((node) => node.ask(...command)));
    const allShow = (subcommand: string, texts: string[]) =>
      waitUntil(`CLUSTER ${subcommand} to settle`, async () => {
        const replies = await askAll('CLUSTER', subcommand);
        return replies.every((reply) => texts.every((text) => reply.includes(text)));
      });
    const usual = (await nodes[0]!.ask('CONFIG', 'GET', ...Object.keys(HASTE))).split('\n');
    await askAll('CONFIG', 'SET', ...Object.entries(HASTE).flat());
    const ranges = splitSlots(masters);
    for (const [index, node] of nodes.entries()) {
      const range = ranges[index];
      await node.ask('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
      if (range) await node.ask('CLUSTER', 'ADDSLOTSRANGE', range.first, range.last);
      if (index > 0) await node.ask('CLUSTER', 'MEET', '127.0.0.1', FIRST_PORT);
    }
    const ids = nodes.map((node) => node.id!);
    await allShow('NODES', ids);
    for (const [index, node] of nodes.slice(masters).entries()) {
      await node.ask('CLUSTER', 'REPLICATE', ids[index % masters]!);
    }
    await allShow('SLOTS', ids);
    await allShow('INFO', ['cluster_state:ok']);
    await askAll('CONFIG', 'SET', ...usual);
  }

  async fill(count: number, prefix: string): Promise<void> {
    const writes = Array.from(
      { length: count },
      (_, n) => `SET ${JSON.stringify(prefix + n)} ${n}\n`,
    );
    await this.host.run(['redis-cli', '-c', '-p', `${FIRST_PORT}`], writes.join(''));
  }

  wipe(words: string[]): void {
    const nodesConf = words.includes('--nodes-conf');
    const data = words.includes('--data') || !nodesConf;
    for (const port of words.filter((word) => !word.startsWith('--'))) {
      const { configFile, folder } = this.server(port);
      const dataFiles = ['dump.rdb', 'appendonlydir'].map((name) => join(folder, name));
      for (const path of [...(nodesConf ? [configFile] : []), ...(data ? dataFiles : [])]) {
        rmSync(path, { recursive: true, force: true });
      }
    }
  }

  partition(side: number[]): Promise<void> {
    const others = [...this.servers.keys()].filter((port) => !side.includes(port));
    return this.drop(side, others, [0, BUS_OFFSET]);
  }

  cut(words: string[]): Promise<void> {
    const [a, b] = words.filter((word) => word !== '--bus').map(Number);
    return this.drop([a!], [b!], words.includes('--bus') ? [BUS_OFFSET] : [0, BUS_OFFSET]);
  }

  private drop(side: number[], others: number[], offsets: number[]): Promise<void> {
    const cuts = side.flatMap((a) =>
      others.flatMap((b) =>
        offsets.flatMap((plus) => [`${a} . ${b + plus}`, `${b} . ${a + plus}`]),
      ),
    );
    return this.host.firewall(`add element inet lab cuts { ${cuts.join(', ')} }`);
  }
}
