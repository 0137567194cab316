import { countSlots } from '../../engine/cluster/slot-ranges';
import { InputError } from '../input-error';
import {
  assignedSlots,
  isFailingLine,
  isMasterLine,
  openSlotsOf,
  type Topology,
} from '../topology';
import type { Imported } from './imported';
import { nodeTimeoutMsOf } from './settings';

interface ClusterCounts {
  readonly masters: number;
  readonly replicas: number;
  readonly slotsAssigned: number;
  readonly openSlots: readonly number[];
  readonly failing: number;
}

export function countCluster(nodes: Topology): ClusterCounts {
  const masters = nodes.filter(isMasterLine).length;
  return {
    masters,
    replicas: nodes.length - masters,
    slotsAssigned: countSlots(assignedSlots(nodes)),
    openSlots: openSlotsOf(nodes),
    failing: nodes.filter(isFailingLine).length,
  };
}

/** The input as pasted, before any simulated time has passed. */
export function summarizeImport(
  imported: Imported,
): ClusterCounts | { nodes: number; nodeTimeoutMs: number } {
  if (imported.kind === 'cluster') return countCluster(imported.nodes);
  const [first] = imported.nodes;
  const nodeTimeoutMs = nodeTimeoutMsOf(first?.settings ?? {});
  const other = imported.nodes.find(({ settings }) => nodeTimeoutMsOf(settings) !== nodeTimeoutMs);
  if (!first || !other) return { nodes: imported.nodes.length, nodeTimeoutMs };
  throw new InputError(other.line, 'import.timeoutsDiffer', {
    first: nodeTimeoutMs,
    second: nodeTimeoutMsOf(other.settings),
    otherLine: first.line,
  });
}
