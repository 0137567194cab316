import { range } from 'd3-array';
import { addressOf, isIpAddress } from '../../engine/address';
import { LIMITS } from '../../engine/limits';
import { LOOPBACK } from '../../engine/simulation/hosts';
import { InputError, type Note } from '../input-error';
import { readServices, type Service } from './compose-file';
import type { FreshNode, ImportedServers } from './imported';
import {
  commandsOf,
  imageVariable,
  launchesOf,
  mentionsRedis,
  onlyCreatesCluster,
  scriptOf,
  type Launch,
} from './service-servers';
import { confDirectives, readServer, type Directive, type Server } from './settings';
import { writtenTo } from './shell-commands';

interface Container {
  readonly service: Service;
  readonly name: string;
  readonly servers: readonly Server[];
}

/** `conf` stands for any configuration file that a service mounts from outside the Compose file. */
export function importCompose(
  text: string,
  conf: readonly Directive[] | undefined,
): ImportedServers {
  const services = readServices(text);
  const notes: Note[] = [];
  const all = services
    .filter((service) => !onlyCreatesCluster(service, services))
    .flatMap((service) => containersOf(service, conf, notes));
  // A service with a profile starts only on request, unless that is the only way to get a cluster.
  const required = all.filter(({ service }) => !service.isOptional);
  const containers = required.length > 0 ? required : all;
  if (containers.length === 0) throw new InputError(0, 'import.noClusterNodes');
  const asked = containers.reduce((sum, { servers }) => sum + servers.length, 0);
  if (asked > LIMITS.nodes)
    throw new InputError(0, 'import.tooManyNodes', { asked, limit: LIMITS.nodes });
  const skipped = services.filter((one) => !containers.some(({ service }) => service === one));
  const doubtful = skipped.filter((service) => mentionsRedis(service) || service.image === '');
  if (doubtful.length > 0) {
    const names = doubtful.map(({ name }) => name).join(', ');
    notes.push({ code: 'import.skippedServices', details: { names } });
  }
  if (/^include:/m.test(text)) notes.push({ code: 'import.includeIgnored', details: {} });
  const nodes = placeNodes(containers);
  return { kind: 'compose', nodes, replicas: replicasWanted(services, nodes.length), notes };
}

function containersOf(
  service: Service,
  conf: readonly Directive[] | undefined,
  notes: Note[],
): Container[] {
  const { name, containerName, copies, line } = service;
  const servers = launchesOf(service).flatMap(
    (launch) => readServer(directivesOf(service, launch, conf, notes)) ?? [],
  );
  if (servers.length === 0) return [];
  if (!/^\d+$/.test(copies)) {
    throw new InputError(line, 'import.badService', { service: name, field: 'replicas' });
  }
  const count = Number(copies);
  if (count > LIMITS.nodes) {
    throw new InputError(line, 'import.tooManyNodes', { asked: count, limit: LIMITS.nodes });
  }
  const own = containerName && isName(containerName) ? containerName : name;
  if (!isName(own)) throw new InputError(line, 'import.badService', { service: name, field: name });
  return range(count).map((index) => ({
    service,
    // A bare number would be taken for a port.
    name: (count === 1 ? own : `${own}-${index + 1}`).replace(/^\d+$/, 'redis-$&'),
    servers,
  }));
}

const isName = (name: string): boolean => /^\w[\w.-]{0,99}$/.test(name);

function directivesOf(
  container: Service,
  { defaults, confPath, flags }: Launch,
  conf: readonly Directive[] | undefined,
  notes: Note[],
): Directive[] {
  if (confPath === undefined) return [...defaults, ...flags];
  const { name: service, files, line } = container;
  const path = [...files.keys()].find((one) => one === confPath || one.endsWith(`/${confPath}`));
  const inline = files.get(path ?? '') ?? writtenTo(confPath, scriptOf(container) ?? '');
  const fromFile = inline === undefined ? conf : confDirectives(inline, line);
  if (fromFile) return [...defaults, ...fromFile, ...flags];
  const known = [...defaults, ...flags];
  // Anything but a file's name is a variable or a stray argument, and might be a password.
  const details = { service, path: /^[\w./-]+\.conf$/.test(confPath) ? confPath : 'redis.conf' };
  if (!known.some(({ name }) => name === 'cluster-enabled' || name === 'sentinel')) {
    throw new InputError(line, 'import.confMissing', details);
  }
  if (!notes.some(({ code }) => code === 'import.confUnread') && readServer(known)) {
    notes.push({ code: 'import.confUnread', details });
  }
  return known;
}

/** Docker hands out its first network's addresses in this order. */
const dockerHost = (index: number): string => `172.18.${(index + 2) >> 8}.${(index + 2) & 255}`;

function placeNodes(containers: readonly Container[]): FreshNode[] {
  const fixedHosts = containers.map(({ service: { fixedHost = '' } }) =>
    isIpAddress(fixedHost) ? fixedHost : undefined,
  );
  const spare = range(2 * containers.length)
    .map(dockerHost)
    .filter((host) => !fixedHosts.includes(host));
  const lines = new Map<string, number>();
  return containers.flatMap(({ service: { line }, name, servers }, index) => {
    const host = fixedHosts[index] ?? spare.shift() ?? '';
    return servers.map(({ port, announced, settings }) => {
      // Replicas of one service all announce the same address, which can't be right for each.
      const isUnplaced = host === LOOPBACK || !fixedHosts[index];
      const isAnnounced = announced && isUnplaced && !lines.has(addressOf(announced));
      const place = isAnnounced ? announced : { host, port };
      const address = addressOf(place);
      const otherLine = lines.get(address);
      if (otherLine !== undefined) {
        throw new InputError(line, 'import.sharedAddress', { address, otherLine });
      }
      lines.set(address, line);
      return { ...place, name: servers.length > 1 ? `${name}-${port}` : name, settings, line };
    });
  });
}

/** What the file's own set-up asks for, or else the usual one if there are nodes enough. */
function replicasWanted(services: readonly Service[], nodes: number): number {
  const [asked] = services.flatMap((service) => {
    const script = commandsOf(service).flat().join(' ');
    const flag = /--cluster create\b/.test(script) ? '0' : undefined;
    const value =
      /--(?:cluster-)?replicas (\d+)/.exec(script)?.[1] ??
      imageVariable(service, 'CLUSTER_REPLICAS') ??
      service.environment.get('SLAVES_PER_MASTER') ??
      flag;
    return /^\d{1,3}$/.test(value ?? '') ? Number(value) : [];
  });
  return asked ?? (nodes >= 6 ? 1 : 0);
}
