import { range } from 'd3-array';
import { LIMITS } from '../../engine/limits';
import { InputError } from '../input-error';
import type { Service } from './compose-file';
import { commandLineDirectives, type Directive } from './settings';
import { commandWords, expandVariables, shellCommands, unrollLoops } from './shell-commands';

/** One server process that a container starts. */
export interface Launch {
  /** What its image sets, which all else overrides. */
  readonly defaults: readonly Directive[];
  /** The path of its configuration file in the container. */
  readonly confPath: string | undefined;
  readonly flags: readonly Directive[];
}

const SERVER = /(^|\/)(redis|valkey|redis-stack)-server$/;
const SHELL = /(^|\/)(a|ba|da|z)?sh$/;
const WRAPPER =
  /^(exec|nohup|env|then|do|else|\{|--|\w+=.*|(.*\/)?(gosu|su-exec|tini|dumb-init|(docker-)?entrypoint\.sh)|redis|valkey)$/;

/** The last part of an image's name, without its tag. */
const imageName = ({ image }: Service): string =>
  /([^/:@]*)(:[^/]*)?(@.*)?$/.exec(image)?.[1] ?? '';

export const mentionsRedis = (service: Service): boolean =>
  /^(redis|valkey)(-stack|-server|-stack-server|-cluster)?$/.test(imageName(service));

/** What a container gives to `sh -c`. */
export function scriptOf({ words, environment }: Service): string | undefined {
  const flag = words.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word));
  const isScript = flag > 0 && words.slice(0, flag).some((word) => SHELL.test(word));
  return isScript ? unrollLoops(expandVariables(words[flag + 1] ?? '', environment)) : undefined;
}

export function commandsOf(service: Service): (readonly string[])[] {
  const script = scriptOf(service);
  return script === undefined ? [service.words] : shellCommands(script);
}

export function launchesOf(service: Service): Launch[] {
  const commands = commandsOf(service).map((words) => {
    const start = words.findIndex((word) => !WRAPPER.test(word));
    return start < 0 ? [] : words.slice(start);
  });
  const explicit = commands.filter(([program = '']) => SERVER.test(program));
  if (explicit.length > 0) return explicit.map(([, ...args]) => toLaunch(service, args));
  if (!mentionsRedis(service)) return [];
  if (/(^|\/)grokzen\//.test(service.image)) return allInOneLaunches(service);
  const runScript = commands.find(([program = '']) =>
    /^(\/opt\/bitnami.*)?\/run\.sh$/.test(program),
  );
  const [args = []] = commands;
  const [first = '--'] = args;
  // These images start the server unless the command names another program.
  const isDefault = !service.hasEntrypoint && (first.startsWith('-') || first.endsWith('.conf'));
  if (!runScript && !isDefault) return [];
  return imageLaunches(service, runScript?.slice(1) ?? args);
}

function toLaunch({ line }: Service, args: readonly string[]): Launch {
  const [first = '--'] = args;
  const confPath = first.startsWith('--') ? undefined : first;
  return {
    defaults: [],
    confPath,
    flags: commandLineDirectives(args.slice(confPath ? 1 : 0), line),
  };
}

const BITNAMI_VARIABLES = {
  PORT_NUMBER: 'port',
  AOF_ENABLED: 'appendonly',
  CLUSTER_ANNOUNCE_IP: 'cluster-announce-ip',
  CLUSTER_ANNOUNCE_PORT: 'cluster-announce-port',
};

/** These images name their variables after the server that they hold. */
export const imageVariable = ({ environment }: Service, name: string): string | undefined =>
  environment.get(`REDIS_${name}`) ?? environment.get(`VALKEY_${name}`);

function imageLaunches(service: Service, args: readonly string[]): Launch[] {
  const { line, image, files } = service;
  const extras = ['EXTRA_FLAGS', 'ARGS'].flatMap((name) =>
    commandWords(imageVariable(service, name) ?? ''),
  );
  const launch = toLaunch(service, args);
  const flags = [...commandLineDirectives(extras, line), ...launch.flags];
  const mounted = [...files.keys()].find((path) =>
    /^\/opt\/bitnami\/.*\.conf$|^\/redis-stack\.conf$/.test(path),
  );
  const confPath = launch.confPath ?? mounted;
  const isCluster = imageName(service).endsWith('-cluster');
  // A mirror's copy may have lost the maker's name, but is still given the maker's variables.
  const isBitnami = image.includes('bitnami') || (isCluster && imageVariable(service, 'NODES'));
  if (!isBitnami) return [{ ...launch, confPath, flags }];
  const defaults = [
    { name: 'appendonly', value: 'yes', line },
    { name: 'cluster-enabled', value: isCluster ? 'yes' : 'no', line },
    ...Object.entries(BITNAMI_VARIABLES).flatMap(([variable, name]) => {
      const value = imageVariable(service, variable);
      return value === undefined ? [] : { name, value, line };
    }),
  ];
  return [{ defaults, confPath, flags }];
}

/** Bitnami's older files have an extra container that joins the others together and exits. */
export function onlyCreatesCluster(service: Service, services: readonly Service[]): boolean {
  const isAnother = (member: string): boolean =>
    services.some(
      (other) =>
        other !== service &&
        [other.name, other.containerName, other.hostname, other.fixedHost].includes(
          member.split(':')[0],
        ),
    );
  const members = imageVariable(service, 'NODES')
    ?.trim()
    .split(/[\s,;]+/);
  const isCreator = /^(yes|true|1)$/i.test(imageVariable(service, 'CLUSTER_CREATOR') ?? '');
  return isCreator && members !== undefined && members.every(isAnother);
}

/** grokzen/redis-cluster runs a whole cluster in one container. */
function allInOneLaunches({ name, environment, line }: Service): Launch[] {
  const [port = 0, masters = 0, replicas = 0] = Object.entries({
    INITIAL_PORT: 7000,
    MASTERS: 3,
    SLAVES_PER_MASTER: 1,
  }).map(([field, usual]) => {
    const value = environment.get(field) ?? '';
    if (/^\d+$/.test(value)) return Number(value);
    if (value === '' || value.startsWith('$')) return usual;
    throw new InputError(line, 'import.badService', { service: name, field });
  });
  return range(Math.min(masters * (1 + replicas), LIMITS.nodes + 1)).map((index) => ({
    defaults: commandLineDirectives(
      `--port ${port + index} --cluster-enabled yes --cluster-node-timeout 5000 --appendonly yes`.split(
        ' ',
      ),
      line,
    ),
    confPath: undefined,
    flags: [],
  }));
}
