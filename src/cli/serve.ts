import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readInteger } from './arguments';
import { write } from './io';
import { serveFolder } from './static-files';
import { CommandError, EXIT, UsageError } from './exit';

const DEFAULT_PORT = '8080';
const WILDCARDS = ['0.0.0.0', '::'];

// Both src/cli and dist/cli are two folders deep in the package.
const SITE = join(fileURLToPath(import.meta.url), '../../../dist/site');

/** For a wildcard, each address that students could type. */
function urlsOf({ address, port }: AddressInfo): string[] {
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const hosts = WILDCARDS.includes(address)
    ? own.filter(({ family }) => family === 'IPv4').map((each) => each.address)
    : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

export async function main(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, host: { type: 'string' } },
  });
  const { host = '127.0.0.1' } = values;
  const port = readInteger('--port', values.port ?? DEFAULT_PORT, 0, 65535);
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new UsageError('--host takes an address, such as 0.0.0.0.');
  if (!existsSync(join(SITE, 'index.html')))
    throw new CommandError(`No built lab in ${SITE}. Run "npm run build" first.`);

  const server = createServer(await serveFolder(SITE)).listen(port, host);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'The port is in use; pick another with --port.' : message;
    throw new CommandError(`Can't serve on ${host}:${port}. ${cause}`);
  });
  const urls = urlsOf(server.address() as AddressInfo);
  await write(urls.map((url) => `Cluster Lab is at ${url}\n`).join(''));
  await once(server, 'close');
  return EXIT.success;
}
