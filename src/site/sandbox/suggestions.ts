import { isReplica, isStopped } from '../../engine/server/node';
import type { Lab } from '../../views/playback/lab.svelte';

/** A few lines that are worth trying on the cluster as it is now. */
export function suggestionsFor(lab: Lab): string[] {
  const { world, shell } = lab.run.state;
  const nodes = [...world.nodes.values()];
  if (nodes.length === 0) return ['lab create'];
  const stopped = nodes.find(isStopped);
  const master = nodes.find((node) => !isStopped(node) && !isReplica(node));
  const entry = nodes.find((node) => !isStopped(node));
  const host = entry?.host === '127.0.0.1' ? '' : `-h ${entry?.host} `;
  const commands = shell.sessions.has(shell.terminal)
    ? ['SET foo bar', 'GET foo', 'CLUSTER NODES']
    : entry && [`redis-cli -c ${host}-p ${entry.port}`];
  const fault = stopped
    ? `lab start ${lab.chip(stopped.address).label}`
    : master && `lab kill ${lab.chip(master.address).label}`;
  return [...(commands ?? []), ...(fault ? [fault] : []), 'lab help'];
}
