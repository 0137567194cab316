import { greatest, least, rollup } from 'd3-array';
import type { NodeLine } from '../../clients/cluster-nodes';
import {
  isLive,
  isMasterLine,
  nodesByHost,
  replicaLinesOf,
  slotOwners,
  type Topology,
} from '../topology';
import {
  addReplica,
  cliAt,
  entryNode,
  manage,
  NEW_NODE,
  watchLoss,
  type Finding,
  type Patient,
} from './finding';

const FEWEST_VOTERS = 3;

const liveOwners = (nodes: Topology): NodeLine[] => slotOwners(nodes).filter(isLive);

/** The replicas that would stand for election. */
const heirsOf = (nodes: Topology, master: NodeLine): NodeLine[] =>
  replicaLinesOf(nodes, master).filter(
    (node) => isLive(node) && !node.flags.includes('nofailover'),
  );

const replicate = (replica: NodeLine, master: NodeLine): string =>
  `${cliAt(replica)} cluster replicate ${master.id}`;

export function findLoneMasters(patient: Patient): Finding[] {
  const { nodes } = patient;
  const lone = liveOwners(nodes).filter((master) => heirsOf(nodes, master).length === 0);
  if (lone.length === 0) return [];
  const spares = new Set([
    ...nodes.filter((node) => isMasterLine(node) && isLive(node) && node.slots.length === 0),
    ...liveOwners(nodes).flatMap((master) => heirsOf(nodes, master).slice(1)),
  ]);
  const mend = lone.map((master) => {
    const barred = replicaLinesOf(nodes, master).find(isLive);
    if (barred) return `${cliAt(barred)} config set cluster-replica-no-failover no`;
    const spare = [...spares].find(({ host }) => host !== master.host);
    if (!spare) return addReplica(nodes, master);
    spares.delete(spare);
    return replicate(spare, master);
  });
  return [
    {
      kind: 'noReplica',
      severity: 'fragile',
      nodes: lone,
      details: { count: lone.length },
      mend,
      watch: watchLoss(patient, lone.slice(0, 1)),
      lesson: 'nobody-takes-over',
    },
  ];
}

export function findSharedHosts(patient: Patient): Finding[] {
  const { nodes } = patient;
  const heirs = new Map(liveOwners(nodes).map((master) => [master, heirsOf(nodes, master)]));
  const isAlongside = (master: NodeLine) => (heir: NodeLine) => heir.host === master.host;
  const isExposed = (master: NodeLine): boolean =>
    heirs.get(master)?.every(isAlongside(master)) ?? false;
  const sharing = [...heirs]
    .filter(([master, own]) => own.some(isAlongside(master)))
    .map(([master]) => master);
  const exposed = sharing.filter(isExposed);
  const [worst = sharing[0]] = exposed;
  if (!worst) return [];
  const newMasters = new Map<NodeLine, NodeLine>();
  const additions = sharing.flatMap((master) => {
    const moved = heirs.get(master)?.filter(isAlongside(master)) ?? [];
    const isStuck = moved.some((heir) => !swapAway(heir, master, heirs, newMasters));
    return isStuck && (isExposed(master) || exposed.length === 0) ? addReplica(nodes, master) : [];
  });
  const swaps = [...newMasters].filter(([heir, master]) => heir.masterId !== master.id);
  return [
    {
      kind: 'sharedHost',
      severity: exposed.length > 0 ? 'fragile' : 'untidy',
      nodes: sharing,
      details: { count: sharing.length },
      mend: [...swaps.map(([heir, master]) => replicate(heir, master)), ...additions],
      watch: watchLoss(patient, nodesByHost(nodes).get(worst.host) ?? []),
      lesson: 'availability-odds',
    },
  ];
}

/** Trades a replica for another shard's, so that neither ends up on its master's host. */
function swapAway(
  heir: NodeLine,
  master: NodeLine,
  heirs: Map<NodeLine, NodeLine[]>,
  newMasters: Map<NodeLine, NodeLine>,
): boolean {
  for (const [other, theirs] of heirs) {
    const partner = theirs.find(({ host }) => host !== master.host);
    if (other.host === heir.host || !partner) continue;
    const trade = (node: NodeLine): NodeLine =>
      node === heir ? partner : node === partner ? heir : node;
    for (const owner of [master, other]) heirs.set(owner, heirs.get(owner)?.map(trade) ?? []);
    newMasters.set(heir, other).set(partner, master);
    return true;
  }
  return false;
}

export function findVoterRisks(patient: Patient): Finding[] {
  const { nodes } = patient;
  const [size, voters] = [slotOwners(nodes).length, liveOwners(nodes)];
  if (voters.length === 0) return [];
  const quorum = Math.floor(size / 2) + 1;
  const common = { severity: 'fragile', lesson: 'pfail-to-fail' } as const;
  if (size < FEWEST_VOTERS) {
    const mend = [
      manage(`add-node ${NEW_NODE}`, nodes),
      manage('rebalance', nodes, '--cluster-use-empty-masters'),
    ];
    const watch = watchLoss(patient, voters.slice(0, 1));
    const details = { count: size, quorum };
    return [{ ...common, kind: 'fewVoters', nodes: voters, details, mend, watch }];
  }
  return [...nodesByHost(nodes)].flatMap(([host, residents]) => {
    const held = residents.filter((node) => voters.includes(node));
    if (held.length * 2 < size) return [];
    return {
      ...common,
      kind: 'votersOnHost',
      nodes: held,
      details: { host, count: held.length, size, quorum },
      mend: moveVoters(nodes, held, size),
      watch: watchLoss(patient, residents),
    };
  });
}

/** Hands shards to their replicas elsewhere until this host holds less than half of them. */
function moveVoters(nodes: Topology, held: readonly NodeLine[], size: number): string[] {
  const load = rollup(
    liveOwners(nodes),
    (owners) => owners.length,
    ({ host }) => host,
  );
  const loadAt = ({ host }: NodeLine): number => load.get(host) ?? 0;
  const bestHeir = (master: NodeLine): NodeLine | undefined =>
    least(
      heirsOf(nodes, master).filter((heir) => (loadAt(heir) + 1) * 2 < size),
      loadAt,
    );
  const commands: string[] = [];
  for (let left = [...held]; left.length * 2 >= size;) {
    const master = greatest(left, (one) => Number(bestHeir(one) !== undefined)) as NodeLine;
    const heir = bestHeir(master);
    left = left.filter((other) => other !== master);
    if (heir) {
      load.set(heir.host, loadAt(heir) + 1);
      commands.push(`${cliAt(heir)} cluster failover`);
    } else {
      commands.push(addReplica(nodes, master), 'redis-cli -h NEW_HOST -p PORT cluster failover');
    }
  }
  return commands;
}

export function findGhosts({ nodes }: Patient): Finding[] {
  const ghosts = nodes.filter((node) => !isLive(node) && node.slots.length === 0);
  if (ghosts.length === 0) return [];
  return [
    {
      kind: 'ghosts',
      severity: 'untidy',
      nodes: ghosts,
      details: { count: ghosts.length },
      mend: ghosts.map(({ id }) => manage('call', nodes, 'cluster forget', id)),
      watch: ['sleep 70', `${cliAt(entryNode(nodes))} cluster nodes | grep -E 'fail|noaddr'`],
      lesson: 'gossip',
    },
  ];
}
