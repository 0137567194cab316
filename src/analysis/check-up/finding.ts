import type { NodeLine } from '../../clients/cluster-nodes';
import { addressOf } from '../../engine/address';
import { isLive, isMasterLine, labelOf, type Topology } from '../topology';

export type FindingKind =
  | 'uncovered'
  | 'failedOwner'
  | 'openSlots'
  | 'fewVoters'
  | 'votersOnHost'
  | 'noReplica'
  | 'sharedHost'
  | 'ghosts'
  | 'imbalance';

export interface Finding {
  readonly kind: FindingKind;
  /** `broken`: clients are affected now. `fragile`: one fault away from that. */
  readonly severity: 'broken' | 'fragile' | 'untidy';
  readonly nodes: readonly NodeLine[];
  /** The numbers behind it, for its sentences. */
  readonly details: Readonly<Record<string, string | number>>;
  /** Commands for the real cluster. `NEW_NODE` stands for a server that has yet to be started. */
  readonly mend: readonly string[];
  /** Lines that show its consequence when they follow the twin's script. */
  readonly watch: readonly string[];
  readonly lesson: string;
}

export interface Patient {
  readonly nodes: Topology;
  readonly nodeTimeoutMs: number;
}

export const NEW_NODE = 'NEW_HOST:PORT';

export const cliAt = ({ host, port }: NodeLine): string => `redis-cli -h ${host} -p ${port}`;

/** A live node to talk to, other than these if there is one. */
export function entryNode(nodes: Topology, besides: Topology = []): NodeLine {
  const live = nodes.filter((node) => isLive(node) && !besides.includes(node));
  return live.find(isMasterLine) ?? live[0] ?? (nodes[0] as NodeLine);
}

export const manage = (action: string, nodes: Topology, ...rest: string[]): string =>
  ['redis-cli --cluster', action, addressOf(entryNode(nodes)), ...rest].join(' ');

export const addReplica = (nodes: Topology, master: NodeLine): string =>
  manage(`add-node ${NEW_NODE}`, nodes, `--cluster-slave --cluster-master-id ${master.id}`);

/** Long enough for a failover, if there is going to be one. */
export const waitForFailover = ({ nodeTimeoutMs }: Patient): string =>
  `sleep ${Math.ceil(nodeTimeoutMs / 500) + 3}`;

export function watchLoss(patient: Patient, lost: Topology): string[] {
  const witness = entryNode(patient.nodes, lost);
  return [
    `lab kill ${lost.map(labelOf).join(' ')}`,
    waitForFailover(patient),
    `${cliAt(witness)} cluster info | head -4`,
  ];
}
