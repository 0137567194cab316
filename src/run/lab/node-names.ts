import { splitAddress, type Address } from '../../engine/address';
import { LabError } from '../../engine/lab-error';
import type { RedisNode } from '../../engine/server/node';
import { resolveHost } from '../../engine/simulation/hosts';
import type { World } from '../../engine/world';
import { excerpt } from '../excerpt';
import { usageError, type LabVerb } from './verb';

export { resolveHost };

const MOST_LISTED = 12;

const nodesOnPort = (world: World, port: number): RedisNode[] =>
  [...world.nodes.values()].filter((node) => node.port === port);

/** The bare port where only one node has it, and the whole address otherwise. */
export function nodeLabel(world: World, address: Address): string {
  const sharers = nodesOnPort(world, splitAddress(address).port);
  return sharers.length === 1 && sharers[0]?.address === address
    ? String(sharers[0].port)
    : address;
}

function listLabels(world: World, nodes: readonly RedisNode[]): string {
  const labels = nodes.slice(0, MOST_LISTED).map(({ address }) => nodeLabel(world, address));
  return labels.join(', ') + (nodes.length > MOST_LISTED ? ', …' : '');
}

function matchingNodes(world: World, word: string): RedisNode[] {
  if (/^\d+$/.test(word)) return nodesOnPort(world, Number(word));
  const { host, port } = splitAddress(word);
  const address = word.includes(':') && resolveHost(world, host.replace(/^\[|\]$/g, ''), port);
  const name = word.toLowerCase();
  return [...world.nodes.values()].filter(
    (node) => node.address === address || node.name.toLowerCase() === name,
  );
}

/** By PORT, HOST:PORT or name. */
export function findNode(world: World, word: string): RedisNode {
  const matches = matchingNodes(world, word);
  if (matches[0] && matches.length === 1) return matches[0];
  const name = excerpt(word);
  if (matches.length > 1)
    throw new LabError('lab.ambiguousNode', { name, nodes: listLabels(world, matches) });
  if (world.nodes.size === 0) throw new LabError('lab.noNodes');
  throw new LabError('lab.unknownNode', {
    name,
    nodes: listLabels(world, [...world.nodes.values()]),
  });
}

/** Each node that a verb's words name, once. */
export function findNodes(world: World, words: readonly string[], verb: LabVerb): RedisNode[] {
  const names = words.flatMap((word) => word.split(',')).filter(Boolean);
  if (names.length === 0 || names.some((name) => name.startsWith('-'))) throw usageError(verb);
  return [...new Set(names.map((name) => findNode(world, name)))];
}
