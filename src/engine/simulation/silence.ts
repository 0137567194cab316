import type { Address } from '../address';
import type { FactId } from '../facts';
import type { World } from '../world';
import { faultBetween } from './network';
import type { Connection } from './packets';

/**
 * The fact that best explains why one node has stopped hearing another, or has begun to again.
 * No node could know this: it only links a timeout to its cause for observers.
 */
export function causeOfSilence(
  world: World,
  listener: Address,
  speaker: Address | undefined,
  port: Connection['port'],
): FactId | undefined {
  const node = speaker === undefined ? undefined : world.nodes.get(speaker);
  if (!node) return undefined;
  const byProcess = node.process.last?.cause;
  if (node.process.value !== 'running') return byProcess;
  if (node.migrate.value !== 'idle') return node.migrate.last?.cause;
  const fault = faultBetween(world, listener, node.address, port);
  return fault?.fact ?? (Math.max(byProcess ?? 0, world.network.lastChange ?? 0) || undefined);
}
