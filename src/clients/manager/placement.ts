import { randomBelow, type Random } from '../../engine/simulation/random';

interface Hosted {
  readonly host: string;
}

export interface Pairing<Node extends Hosted> {
  readonly replica: Node;
  master: Node;
}

/** One replica on its master's host is worse than any number of replicas that share one. */
export const BESIDE_MASTER = 10_000;
const SWAPS_PER_NODE = 500;

/** The first node of each host, then the second of each, and so on. */
export function interleaveHosts<Node extends Hosted>(nodes: readonly Node[]): Node[] {
  const hosts = nodes.map(({ host }) => host);
  const turnOf = (at: number): number =>
    hosts.slice(0, at).filter((host) => host === hosts[at]).length * nodes.length +
    hosts.indexOf(hosts[at] ?? '');
  return nodes
    .map((node, at) => ({ node, turn: turnOf(at) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ node }) => node);
}

/** Gives each master up to `count` of the spare nodes, on other hosts while there are any. */
export function takeReplicas<Node extends Hosted>(
  masters: readonly Node[],
  spare: Node[],
  count: number,
): Pairing<Node>[] {
  const pairings = [];
  for (const master of masters) {
    for (let taken = 0; taken < count && spare.length > 0; taken++) {
      const elsewhere = spare.findIndex(({ host }) => host !== master.host);
      for (const replica of spare.splice(Math.max(elsewhere, 0), 1))
        pairings.push({ replica, master });
    }
  }
  return pairings;
}

function crowding(pairing: Pairing<Hosted>, all: readonly Pairing<Hosted>[]): number {
  const { replica, master } = pairing;
  if (replica.host === master.host) return BESIDE_MASTER;
  const shares = (other: Pairing<Hosted>): boolean =>
    other !== pairing && other.master === master && other.replica.host === replica.host;
  return all.some(shares) ? 1 : 0;
}

/** 0 when no two nodes of a shard share a host. */
export const affinityScore = (pairings: readonly Pairing<Hosted>[]): number =>
  pairings.reduce((score, pairing) => score + crowding(pairing, pairings), 0);

/** Swaps masters between random replicas, keeping every swap that makes nothing worse. */
export function spreadReplicas(pairings: Pairing<Hosted>[], nodes: number, random: Random): void {
  const draw = (): Pairing<Hosted> | undefined => pairings[randomBelow(random, pairings.length)];
  let score = affinityScore(pairings);
  for (let swaps = SWAPS_PER_NODE * nodes; swaps > 0 && score > 0; swaps--) {
    const [a, b] = [draw(), draw()];
    if (!a || !b || crowding(a, pairings) === 0) continue;
    const touched = pairings.filter(({ master }) => master === a.master || master === b.master);
    const before = affinityScore(touched);
    [a.master, b.master] = [b.master, a.master];
    const gain = before - affinityScore(touched);
    if (gain < 0) [a.master, b.master] = [b.master, a.master];
    else score -= gain;
  }
}
