import type { NodeLine } from '../clients/cluster-nodes';
import { addressOf } from '../engine/address';
import { formatRange } from '../engine/cluster/slot-ranges';
import type { Imported, ImportedCluster, ImportedServers, Settings } from './import/imported';
import { hasNoAddress, inShardOrder } from './topology';

/** The script that builds a simulated copy. It holds only what the import's types can hold. */
export function twinScript(imported: Imported): string {
  return imported.kind === 'cluster' ? loadLines(imported) : addLines(imported);
}

const settingFlags = (settings: Settings): string[] =>
  Object.entries(settings).map(
    ([name, value]) => `--${name} ${/^[\w.-]+$/.test(value) ? value : `'${value}'`}`,
  );

function loadLines({ nodes, currentEpoch, lastVoteEpoch, settings }: ImportedCluster): string {
  return [
    ['lab load', ...settingFlags(settings), "<< 'EOF'"].join(' '),
    ...inShardOrder(nodes).map(formatNodeLine),
    `vars currentEpoch ${currentEpoch} lastVoteEpoch ${lastVoteEpoch}`,
    'EOF\n',
  ].join('\n');
}

function formatNodeLine(node: NodeLine): string {
  const { id, busPort, hostname, flags, masterId = '-', configEpoch, connected } = node;
  const bus = busPort === undefined ? '' : `@${busPort}`;
  return [
    id,
    hasNoAddress(node) ? ':0@0' : `${addressOf(node)}${bus}${hostname ? `,${hostname}` : ''}`,
    `${flags.join(',')} ${masterId} 0 0 ${configEpoch}`,
    connected ? 'connected' : 'disconnected',
    ...node.slots.map(formatRange),
    ...node.openSlots.map(
      ({ slot, state, peer }) => `[${slot}-${state === 'migrating' ? '>' : '<'}-${peer}]`,
    ),
  ].join(' ');
}

function addLines(imported: ImportedServers): string {
  const lines = imported.nodes.map((node) => {
    const name = node.name === undefined ? [] : [`--name ${node.name}`];
    return ['lab add', addressOf(node), ...name, ...settingFlags(node.settings)].join(' ');
  });
  const next = imported.kind === 'compose' ? [`# Next: ${createCommand(imported)}`] : [];
  return `${[...lines, ...next].join('\n')}\n`;
}

export function createCommand({ nodes, replicas }: ImportedServers): string {
  const addresses = nodes.map(({ name, host, port }) => addressOf({ host: name ?? host, port }));
  return `redis-cli --cluster create ${addresses.join(' ')} --cluster-replicas ${replicas} --cluster-yes`;
}

/** From a range kept for documentation, so that a copied command can't reach a real machine. */
export const madeUpHost = (index: number): string => `203.0.113.${index + 1}`;

/** Hosts are numbered and names go. Nodes that shared a host still share one. */
export function replaceAddresses(imported: Imported): Imported {
  const hosts = [...new Set(imported.nodes.map(({ host }) => host))].filter(Boolean);
  const replace = (host: string): string => host && madeUpHost(hosts.indexOf(host));
  if (imported.kind === 'cluster') {
    const nodes = imported.nodes.map((node) => ({
      ...node,
      host: replace(node.host),
      hostname: undefined,
    }));
    return { ...imported, nodes };
  }
  const nodes = imported.nodes.map((node, index) => ({
    ...node,
    host: replace(node.host),
    name: node.name && `node-${index + 1}`,
  }));
  return { ...imported, nodes };
}
