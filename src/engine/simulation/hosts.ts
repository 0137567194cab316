import { addressOf, isIpAddress, type Address } from '../address';
import type { World } from '../world';

export const LOOPBACK = '127.0.0.1';

/** The lab's DNS. Undefined for a name that it doesn't know. */
export function resolveHost(world: World, given: string, port: number): Address | undefined {
  const name = given.toLowerCase();
  const host = name === 'localhost' || name === '0.0.0.0' ? LOOPBACK : name;
  const address = addressOf({ host, port });
  if (world.nodes.has(address)) return address;
  const nodes = [...world.nodes.values()];
  if (host === LOOPBACK) {
    // Guides publish each container's port on the host, so a port that only one node has reaches it.
    const published = nodes.filter((node) => node.port === port);
    return published.length === 1 ? published[0]?.address : address;
  }
  if (isIpAddress(host)) return address;
  const named = nodes.find((node) =>
    [node.name, node.config['cluster-announce-hostname']].some(
      (each) => each.toLowerCase() === name,
    ),
  );
  return named && name !== '' ? addressOf({ host: named.host, port }) : undefined;
}
