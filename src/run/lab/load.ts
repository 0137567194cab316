import { parseNodeLine, type NodeLine } from '../../clients/cluster-nodes';
import { sleep } from '../../clients/program';
import { addressOf, type Address } from '../../engine/address';
import { findDownReason } from '../../engine/cluster/cluster-state';
import type { SavedCluster, SavedPeer } from '../../engine/cluster/nodes-conf';
import { suspect } from '../../engine/cluster/opinion';
import { announce, members } from '../../engine/cluster/send';
import { clipTo } from '../../engine/cluster/slot-ranges';
import { findPeer, isClusterOk, myMaster, UNKNOWN_MASTER } from '../../engine/cluster/view';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { BUS_PORT_OFFSET } from '../../engine/server/config';
import { isStopped, type RedisNode } from '../../engine/server/node';
import { sendToProcess, startNode } from '../../engine/server/process';
import { applyConfig } from '../../engine/server/reconfigure';
import type { Sim } from '../../engine/simulation/sim';
import { nodeWithId, nowMs, type World } from '../../engine/world';
import { excerpt } from '../excerpt';
import { inLab } from '../lab-program';
import { configFrom } from './configure';
import { hasSynced, HURRY, nodesAt, POLL_US } from './create';
import { parseDirectives, type Directive } from './directives';
import { prepareNode } from './launch';
import { usageError, type LabVerb } from './verb';

const MOST_POLLS = 100;
const VARS = /^vars currentEpoch (\d{1,15}) lastVoteEpoch (\d{1,15})$/;

interface Listing {
  readonly lines: readonly NodeLine[];
  readonly currentEpoch: number;
  readonly lastVoteEpoch: number;
}

const has = (flag: string) => (line: NodeLine) => line.flags.includes(flag);
const isFailing = (line: NodeLine): boolean => has('fail')(line) || has('fail?')(line);

function readListing(body: string): Listing {
  const rows = body.split('\n').flatMap((row) => row.trim() || []);
  const nodeRows = rows.filter((row) => !VARS.test(row));
  checkLimit('nodes', nodeRows.length);
  const lines: NodeLine[] = [];
  for (const row of nodeRows) {
    const line = parseNodeLine(row);
    if (!line || !fitsWith(lines, line))
      throw new LabError('lab.badNodeLine', { row: excerpt(row) });
    if (!has('handshake')(line)) lines.push(line);
  }
  const [, current = 0, lastVote = 0] =
    VARS.exec(rows.findLast((row) => VARS.test(row)) ?? '') ?? [];
  return { lines, currentEpoch: Number(current), lastVoteEpoch: Number(lastVote) };
}

function fitsWith(earlier: readonly NodeLine[], line: NodeLine): boolean {
  const { id, host, port, masterId, slots } = line;
  const isRival = (other: NodeLine): boolean =>
    other.id === id || clipTo(other.slots, slots).length > 0;
  const hasHost = port === 0 ? host === '' : /^\w[\w.:-]*$|^::/.test(host);
  const fitsRole = has('slave')(line) ? masterId !== id && slots.length === 0 : !masterId;
  return hasHost && fitsRole && !earlier.some(isRival);
}

/** A node that is only suspected was running a moment ago, so it starts out as a healthy one. */
function savedPeer(line: NodeLine, running: ReadonlySet<NodeLine>): SavedPeer {
  const { id, host, port, busPort, hostname = '', masterId, configEpoch } = line;
  const suspicion = has('fail?')(line) && !running.has(line) ? 'pfail' : 'ok';
  return {
    id,
    host,
    port,
    busPort: port && (busPort || port + BUS_PORT_OFFSET),
    hostname,
    humanName: '',
    shardId: masterId ?? id,
    masterId: has('slave')(line) ? (masterId ?? UNKNOWN_MASTER) : undefined,
    noFailover: has('nofailover')(line),
    configEpoch,
    opinion: has('fail')(line) ? 'fail' : suspicion,
  };
}

function nodesConfOf(
  own: NodeLine,
  listing: Listing,
  running: ReadonlySet<NodeLine>,
): SavedCluster {
  const { lines, currentEpoch, lastVoteEpoch } = listing;
  const peers = [own, ...lines.filter((line) => line !== own)];
  const ranges = lines.flatMap(({ id, slots }) => slots.map((range) => ({ ...range, owner: id })));
  return Object.freeze({
    peers: peers.map((line) => savedPeer(line, running)),
    slots: Object.freeze(ranges.sort((a, b) => a.first - b.first)),
    openSlots: own.openSlots
      .filter(({ peer }) => lines.some(({ id }) => id === peer))
      .map(({ slot, state, peer }) => ({ slot, type: state, peer })),
    currentEpoch,
    lastVoteEpoch,
  });
}

/** A failed node gets no process of its own if another has taken its address since. */
function withProcess(lines: readonly NodeLine[]): NodeLine[] {
  const addressed = lines.filter(({ port }) => port > 0);
  const isReplaced = (line: NodeLine, index: number): boolean =>
    addressed.some(
      (other, place) =>
        addressOf(other) === addressOf(line) && (!isFailing(other) || place < index),
    );
  return addressed.filter((line, index) => !isFailing(line) || !isReplaced(line, index));
}

/** The shortest name that its owner would know it by, and that tells every node from the others. */
function nameOf(line: NodeLine, all: readonly NodeLine[]): string {
  const shortName = ({ hostname, host }: NodeLine): string =>
    /^[a-z][\w-]*(?=\.|$)/i.exec(hostname ?? host)?.[0] ?? host;
  return (new Set(all.map(shortName)).size === all.length ? shortName : addressOf)(line);
}

function startNodes(sim: Sim, listing: Listing, directives: readonly Directive[]): Address[] {
  const processes = withProcess(listing.lines);
  const running = new Set(processes.filter((line) => !has('fail')(line)));
  return processes.map((line) => {
    const { host, port, busPort, hostname, noFailover } = savedPeer(line, running);
    const own: Directive[] = [
      ['cluster-enabled', 'yes'],
      ['port', `${port}`],
      ['cluster-port', `${busPort === port + BUS_PORT_OFFSET ? 0 : busPort}`],
      ['cluster-announce-hostname', hostname],
      ['cluster-replica-no-failover', noFailover ? 'yes' : 'no'],
    ];
    const node = prepareNode(sim.world, {
      host: host.toLowerCase(),
      name: nameOf(line, processes),
      config: configFrom([...directives, ...own]),
    });
    node.disk.nodesConf = nodesConfOf(line, listing, running);
    // A failed node starts too, for an instant, so that its last state is there to look at.
    startNode(sim, node);
    if (running.has(line)) applyConfig(sim, node, Object.freeze({ ...node.config, ...HURRY }));
    else sendToProcess(sim, node, { type: 'kill' });
    return node.address;
  });
}

function isSettled(world: World, node: RedisNode): boolean {
  const masterId = myMaster(node.cluster)?.id;
  const master = nodeWithId(world, masterId);
  const isOrphan = masterId !== undefined && (!master || isStopped(master));
  return (isOrphan || hasSynced(node)) && (isClusterOk(node.cluster) || !!findDownReason(node));
}

/** Only the node that printed the list is known to suspect them; the others will find out. */
function stopSuspects(sim: Sim, lines: readonly NodeLine[]): void {
  const liveNodeOf = ({ id }: NodeLine): RedisNode[] =>
    nodesAt(sim.world, [sim.world.identities.get(id) ?? '']).filter((node) => !isStopped(node));
  const suspects = lines.filter(has('fail?'));
  for (const node of suspects.flatMap(liveNodeOf)) sendToProcess(sim, node, { type: 'kill' });
  const witnesses = lines.some(has('myself')) ? lines.filter(has('myself')) : lines;
  for (const witness of witnesses.flatMap(liveNodeOf)) {
    for (const peer of suspects.flatMap(({ id }) => findPeer(witness.cluster, id) ?? [])) {
      peer.pingSentMs = nowMs(sim.world) - witness.config['cluster-node-timeout'];
      suspect(sim, witness, peer);
    }
  }
}

/** Starts a cluster from the lines of CLUSTER NODES, by writing each node's nodes.conf. */
export const load: LabVerb = {
  usage: "lab load [--DIRECTIVE VALUE…] << 'EOF'",
  *run(words, body) {
    const listing = readListing(body ?? '');
    if (listing.lines.length === 0) throw usageError(load);
    const directives = parseDirectives(words);
    const addresses = yield* inLab(({ sim }) => startNodes(sim, listing, directives));
    const runningIn = ({ world }: Sim): RedisNode[] =>
      nodesAt(world, addresses).filter((node) => !isStopped(node));
    for (let polls = 0; polls < MOST_POLLS; polls++) {
      if (yield* inLab(({ sim }) => runningIn(sim).every((node) => isSettled(sim.world, node))))
        break;
      yield* sleep(POLL_US);
    }
    yield* inLab(({ sim }) => {
      for (const node of runningIn(sim)) {
        applyConfig(sim, node, node.startConfig);
        // CLUSTER SLOTS leaves out a replica until it has been heard to have data.
        if (myMaster(node.cluster)) announce(sim, node, members(node.cluster), false);
      }
    });
    yield* sleep(POLL_US);
    yield* inLab(({ sim }) => stopSuspects(sim, listing.lines));
  },
};
