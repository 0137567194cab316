import { sleep } from '../../clients/program';
import type { Address } from '../../engine/address';
import { assignLocally } from '../../engine/cluster/assign-slots';
import { setConfigEpoch } from '../../engine/cluster/epochs';
import { startHandshake } from '../../engine/cluster/membership';
import { followMaster } from '../../engine/cluster/role';
import { announce, members } from '../../engine/cluster/send';
import { splitSlots } from '../../engine/cluster/slot-ranges';
import { findPeer, inHandshake, isClusterOk, isMaster, myself } from '../../engine/cluster/view';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { onlineReplicas } from '../../engine/replication/master';
import { DEFAULT_CONFIG } from '../../engine/server/config';
import { isReplica, type RedisNode } from '../../engine/server/node';
import { applyConfig } from '../../engine/server/reconfigure';
import type { Sim } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { inLab, type LabProgram } from '../lab-program';
import { wholeLanguage } from '../script/load';
import { parseDirectives, takeOption, type Directive } from './directives';
import { launch } from './launch';
import { parseAmount, type LabVerb } from './verb';

const FIRST_PORT = 7001;
export const POLL_US = 100_000;
const MOST_POLLS = 600;
// One instant is one step, which a page can't split.
const MOST_PACKETS_AT_ONCE = 400;

/** So that replicas sync, and their offsets leave 0, without Redis's usual waits. */
export const HURRY = { 'repl-diskless-sync-delay': 0, 'repl-ping-replica-period': 1 };

export const nodesAt = (world: World, addresses: readonly Address[]): RedisNode[] =>
  addresses.flatMap((address) => world.nodes.get(address) ?? []);

function startNodes(sim: Sim, masters: number, count: number, directives: Directive[]): Address[] {
  const taken = [...sim.world.nodes.values()].find(
    ({ port }) => port >= FIRST_PORT && port < FIRST_PORT + count,
  );
  if (taken) throw new LabError('lab.alreadyCreated', { address: taken.address });
  checkLimit('nodes', sim.world.nodes.size + count);
  const ranges = splitSlots(masters);
  const given = directives.length > 0 ? wholeLanguage().configFrom(directives) : DEFAULT_CONFIG;
  const nodes = Array.from({ length: count }, (_, index) =>
    launch(sim, {
      config: Object.freeze({ ...given, 'cluster-enabled': true, port: FIRST_PORT + index }),
    }),
  );
  for (const [index, node] of nodes.entries()) {
    applyConfig(sim, node, Object.freeze({ ...node.config, ...HURRY }));
    setConfigEpoch(sim, node, index + 1);
    const range = ranges[index];
    if (range) assignLocally(sim, node, [range], myself(node.cluster));
    const [first = node] = nodes;
    if (first !== node)
      startHandshake(sim, node, { ...myself(first.cluster), host: first.host }, true);
  }
  return nodes.map(({ address }) => address);
}

function assignReplicas(sim: Sim, nodes: readonly RedisNode[], masters: number): void {
  for (const [index, node] of nodes.slice(masters).entries()) {
    const masterId = myself((nodes[index % masters] ?? node).cluster).id;
    const master = findPeer(node.cluster, masterId);
    if (master) followMaster(sim, node, master, 'command');
  }
}

const knowsAll = ({ cluster }: RedisNode, count: number): boolean =>
  cluster.peers.length >= count &&
  members(cluster).every((peer) => peer.dataReceivedMs !== undefined) &&
  !cluster.peers.some(inHandshake);

export const hasSynced = (node: RedisNode): boolean =>
  isReplica(node)
    ? node.replication.masterLink.value === 'connected' && node.replication.offset > 0
    : onlineReplicas(node).length === node.replication.replicas.size;

const listsReplicas = ({ cluster }: RedisNode, replicas: number): boolean =>
  cluster.peers.filter((peer, index) => !isMaster(peer) && (index === 0 || peer.offset > 0))
    .length >= replicas;

function* build(masters: number, count: number, directives: Directive[]): LabProgram {
  const addresses = yield* inLab(({ sim }) => startNodes(sim, masters, count, directives));
  const withNodes = <Result>(act: (nodes: RedisNode[], sim: Sim) => Result): LabProgram<Result> =>
    inLab(({ sim }) => act(nodesAt(sim.world, addresses), sim));
  function* untilEach(holds: (node: RedisNode) => boolean): LabProgram {
    for (let polls = 0; !(yield* withNodes((nodes) => nodes.every(holds))); polls++) {
      if (polls === MOST_POLLS) throw new LabError('lab.notSettled');
      yield* sleep(POLL_US);
    }
  }
  yield* untilEach((node) => knowsAll(node, count));
  yield* withNodes((nodes, sim) => assignReplicas(sim, nodes, masters));
  yield* untilEach(hasSynced);
  // In a large cluster, ordinary heartbeats take minutes to go between every pair.
  const batch = Math.ceil(MOST_PACKETS_AT_ONCE / count);
  for (let first = masters; first < count; first += batch) {
    if (first > masters) yield* sleep(1000);
    yield* withNodes((nodes, sim) => {
      for (const node of nodes.slice(first, first + batch))
        announce(sim, node, members(node.cluster), false);
    });
  }
  yield* untilEach((node) => isClusterOk(node.cluster) && listsReplicas(node, count - masters));
  yield* withNodes((nodes, sim) =>
    nodes.forEach((node) => applyConfig(sim, node, node.startConfig)),
  );
}

/** The nodes really meet, gossip and sync; the lab only plays the operator. */
export const create: LabVerb = {
  usage: 'lab create [--masters 3] [--replicas 1] [--DIRECTIVE VALUE…]',
  *run(words) {
    const directives = parseDirectives(words);
    const masters = parseAmount(takeOption(directives, 'masters') ?? '3', true);
    const replicas = parseAmount(takeOption(directives, 'replicas') ?? '1', true);
    if (masters === 0) throw new LabError('lab.noMasters');
    checkLimit('nodes', masters * (1 + replicas));
    yield* build(masters, masters * (1 + replicas), directives);
  },
};
