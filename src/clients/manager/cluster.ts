import { formatRange } from '../../engine/cluster/slot-ranges';
import { LabError } from '../../engine/lab-error';
import type { NodeLine } from '../cluster-nodes';
import { print, sleep, type Program } from '../program';
import { inspectNode, listNodes, openNode, readOwnLine } from './node';
import type { ManagedNode, Target } from './node';
import type { Options } from './options';
import { say, Stopped } from './output';

export interface Cluster {
  readonly options: Options;
  readonly entry: ManagedNode;
  /** The entry node first, and then in the order of its CLUSTER NODES. */
  readonly nodes: ManagedNode[];
  readonly unreachableMasters: number;
}

export const SECOND_US = 1_000_000;

/** The real redis-cli waits for ever. */
const JOIN_LIMIT_SECONDS = 300;

export const mastersOf = ({ nodes }: Cluster): ManagedNode[] =>
  nodes.filter(({ isReplica }) => !isReplica);

export const findNode = ({ nodes }: Cluster, id: string): ManagedNode | undefined =>
  nodes.find((node) => node.id === id.toLowerCase());

export function* loadCluster(target: Target, options: Options): Program<Cluster> {
  const entry = yield* openNode(target, options);
  if (!entry) throw new Stopped();
  const nodes = [entry];
  let unreachableMasters = 0;
  for (const line of yield* inspectNode(entry)) {
    const peer = yield* loadPeer(line, options);
    if (peer) nodes.push(peer);
    else if (!line.flags.includes('slave')) unreachableMasters++;
  }
  const cluster = { options, entry, nodes, unreachableMasters };
  for (const { label, masterId } of nodes) {
    if (masterId === undefined) continue;
    const master = findNode(cluster, masterId);
    if (master) master.replicas++;
    else yield* say(`*** WARNING: ${label} claims to be slave of unknown node ID ${masterId}.`);
  }
  return cluster;
}

/** A node that the entry node holds failed is left out even if it answers. */
function* loadPeer(line: NodeLine, options: Options): Program<ManagedNode | undefined> {
  const peer = line.port === 0 ? undefined : yield* openNode(line, options);
  if (!peer) return undefined;
  peer.isReplica = line.flags.includes('slave');
  peer.masterId = line.masterId;
  if (yield* readOwnLine(peer)) return line.flags.includes('fail') ? undefined : peer;
  yield* say(`[ERR] Unable to load info for node ${peer.label}`);
  return undefined;
}

/** Whether every node answers, and gives every slot the same owner. */
export function* nodesAgree(nodes: readonly ManagedNode[]): Program<boolean> {
  let agreed: string | undefined;
  for (const node of nodes) {
    const lines = yield* listNodes(node);
    const slotMap = lines
      .filter(({ slots }) => slots.length > 0)
      .map(({ id, slots }) => `${id}:${slots.map(formatRange).join()}`)
      .sort()
      .join();
    agreed ??= slotMap;
    if (lines.length === 0 || slotMap !== agreed) return nodes.length === 1;
  }
  return true;
}

export function* waitForJoin(nodes: readonly ManagedNode[]): Program {
  const secondsPerWarning = 21 + Math.floor(nodes.length * 0.15);
  yield* say('Waiting for the cluster to join');
  for (let seconds = 1; !(yield* nodesAgree(nodes)); seconds++) {
    if (seconds > JOIN_LIMIT_SECONDS) {
      yield* say('');
      throw new LabError('manager.neverJoined', { limit: JOIN_LIMIT_SECONDS });
    }
    yield* print('.');
    yield* sleep(SECOND_US);
    if (seconds % secondsPerWarning === 0) yield* warnOfBrokenLinks(nodes);
  }
  yield* say('');
}

function* warnOfBrokenLinks(nodes: readonly ManagedNode[]): Program {
  const broken = new Map<string, string[]>();
  for (const node of nodes) {
    for (const peer of yield* listNodes(node)) {
      if (peer.connected && !peer.flags.includes('handshake')) continue;
      const heading = ` - The port ${peer.busPort} of node ${peer.host} may be unreachable from:`;
      broken.set(heading, [...(broken.get(heading) ?? []), `   ${node.label}`]);
    }
  }
  if (broken.size === 0) return;
  yield* say(`
Warning: ${broken.size} node(s) may be unreachable
${[...broken].flat(2).join('\n')}
Cluster bus ports must be reachable by every node.
Remember that cluster bus ports are different from standard instance ports.`);
}
