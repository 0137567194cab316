import { type RedisNode } from '../../engine/server/node';
import { type World } from '../../engine/world';
import { nodeLabel } from '../../run/lab/node-names';
import { asText, NodeValue, type Value } from './values';

export const refTo = (world: World, node: RedisNode | undefined): NodeValue | null =>
  node ? new NodeValue(node.address, nodeLabel(world, node.address)) : null;

export function findNode(world: World, value: Value | undefined): RedisNode | undefined {
  const text = asText(value);
  const named = ({ port, name }: RedisNode): boolean => String(port) === text || name === text;
  return (
    world.nodes.get(value instanceof NodeValue ? value.address : text) ??
    [...world.nodes.values()].find(named)
  );
}
