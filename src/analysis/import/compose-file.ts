import * as v from 'valibot';
import { isMap, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { LOOPBACK } from '../../engine/simulation/hosts';
import { InputError } from '../input-error';
import { commandWords, expandVariables } from './shell-commands';

/** What a Compose file says about one service, with anchors, `extends` and variables resolved. */
export interface Service {
  readonly name: string;
  readonly line: number;
  readonly image: string;
  readonly containerName: string | undefined;
  readonly hostname: string | undefined;
  /** Its entrypoint, then its command. */
  readonly words: readonly string[];
  readonly hasEntrypoint: boolean;
  readonly environment: ReadonlyMap<string, string>;
  /** By path in the container. Undefined for a file that the Compose file only points to. */
  readonly files: ReadonlyMap<string, string | undefined>;
  readonly fixedHost: string | undefined;
  /** As written, since it may be a variable. */
  readonly copies: string;
  readonly isOptional: boolean;
}

const Text = v.pipe(
  v.string(),
  v.transform((text) => expandVariables(text, new Map())),
);
const Words = v.union([v.array(Text), v.pipe(Text, v.transform(commandWords))]);
/** YAML's empty value arrives as an empty string, since no scalar is given a type. */
const orNothing = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) =>
        value === null || /^(|~|null)$/.test(textOf(value)) ? undefined : value,
      ),
      v.optional(schema),
    ),
  );
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '-');

const Mount = v.union([Text, v.object({ source: orNothing(Text), target: orNothing(Text) })]);
const Network = orNothing(
  v.object({ ipv4_address: orNothing(Text), ipv6_address: orNothing(Text) }),
);
const ServiceFields = v.object({
  image: orNothing(Text),
  container_name: orNothing(Text),
  hostname: orNothing(Text),
  entrypoint: orNothing(Words),
  command: orNothing(Words),
  environment: orNothing(v.union([v.array(Text), v.record(v.string(), orNothing(Text))])),
  configs: orNothing(v.array(Mount)),
  volumes: orNothing(v.array(Mount)),
  networks: orNothing(v.union([v.array(Text), v.record(v.string(), Network)])),
  network_mode: orNothing(Text),
  deploy: orNothing(v.object({ replicas: orNothing(Text) })),
  scale: orNothing(Text),
  profiles: orNothing(v.array(Text)),
  extends: orNothing(v.union([Text, v.object({ service: Text, file: orNothing(Text) })])),
});
type Fields = v.InferOutput<typeof ServiceFields>;

const ComposeFile = v.object({
  services: v.record(v.string(), v.unknown()),
  configs: orNothing(v.record(v.string(), orNothing(v.object({ content: orNothing(Text) })))),
});
type Configs = v.InferOutput<typeof ComposeFile>['configs'];

// Each use of an anchor counts once for every alias inside it; a "billion laughs" is far beyond.
const MOST_ALIASES = 10_000;

export function readServices(text: string): Service[] {
  const lineCounter = new LineCounter();
  const yaml = parseDocument(text, { lineCounter, merge: true, schema: 'failsafe' });
  const [error] = yaml.errors;
  // The library's message quotes the line, which may hold a password.
  if (error) {
    throw new InputError(lineCounter.linePos(error.pos[0]).line, 'import.badYaml', {
      cause: error.code.toLowerCase().replaceAll('_', ' '),
    });
  }
  const data = toData(yaml);
  // A file of Compose's first format, like an excerpt of a later one, is a list of services alone.
  const hasServices = yaml.has('services');
  const file = v.safeParse(ComposeFile, hasServices ? data : { services: data });
  if (!file.success) throw new InputError(0, 'import.noServices');
  const listing = hasServices ? yaml.get('services') : yaml.contents;
  const lines = new Map<string, number>();
  for (const { key } of isMap(listing) ? listing.items : []) {
    if (isScalar(key)) lines.set(String(key.value), lineCounter.linePos(key.range?.[0] ?? 0).line);
  }
  const written = new Map(Object.entries(file.output.services));
  const names = [...written.keys()].filter((name) => hasServices || !TOP_LEVEL.test(name));
  return names.map((name) => {
    const line = lines.get(name) ?? 0;
    return toService(name, line, fieldsOf([name], written, line), file.output.configs);
  });
}

const TOP_LEVEL = /^(x-.*|version|name|networks|volumes)$/;

function toData(yaml: Document): unknown {
  try {
    return yaml.toJS({ maxAliasCount: MOST_ALIASES });
  } catch {
    throw new InputError(0, 'import.badAnchor');
  }
}

/** `chain` is the service and those that extend it, in that order. */
function fieldsOf(chain: string[], written: ReadonlyMap<string, unknown>, line: number): Fields {
  const [service = ''] = chain;
  const result = v.safeParse(ServiceFields, written.get(service));
  if (!result.success) {
    const field = String(result.issues[0].path?.[0]?.key ?? service);
    throw new InputError(line, 'import.badService', { service, field });
  }
  const own = result.output;
  const base = own.extends;
  if (base === undefined) return own;
  const { service: name, file } = typeof base === 'string' ? { service: base, file: '' } : base;
  if (file || !written.has(name) || chain.includes(name)) {
    throw new InputError(line, 'import.extendsUnknown', { service });
  }
  const inherited = fieldsOf([name, ...chain], written, line);
  return {
    ...inherited,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    environment: Object.fromEntries([...environmentOf(inherited), ...environmentOf(own)]),
    configs: [...(inherited.configs ?? []), ...(own.configs ?? [])],
    volumes: [...(inherited.volumes ?? []), ...(own.volumes ?? [])],
  };
}

/** A variable that is named without a value takes it from a shell that isn't here. */
function environmentOf({ environment = [] }: Fields): [string, string][] {
  const pairs = Array.isArray(environment)
    ? environment.map((entry) => entry.split(/=(.*)/s))
    : Object.entries(environment);
  return pairs.map(([name = '', value = `$${name}`]) => [name, value]);
}

function filesOf(fields: Fields, configs: Configs): Map<string, string | undefined> {
  const files = new Map<string, string | undefined>();
  for (const mount of fields.volumes ?? []) {
    files.set(
      (typeof mount === 'string'
        ? mount
            .split(/:(?=\/)/)
            .at(-1)
            ?.split(':')[0]
        : mount.target) ?? '',
      undefined,
    );
  }
  for (const mount of fields.configs ?? []) {
    const { source = '', target } =
      typeof mount === 'string' ? { source: mount, target: undefined } : mount;
    files.set(target ?? `/${source}`, configs?.[source]?.content);
  }
  return files;
}

function toService(name: string, line: number, fields: Fields, configs: Configs): Service {
  const { networks = [], entrypoint = [], command = [] } = fields;
  const addresses = (Array.isArray(networks) ? [] : Object.values(networks)).flatMap(
    (network) => network?.ipv4_address ?? network?.ipv6_address ?? [],
  );
  return {
    name,
    line,
    image: fields.image ?? '',
    containerName: fields.container_name,
    hostname: fields.hostname,
    words: [...entrypoint, ...command],
    hasEntrypoint: entrypoint.length > 0,
    environment: new Map(environmentOf(fields)),
    files: filesOf(fields, configs),
    fixedHost: fields.network_mode === 'host' ? LOOPBACK : addresses[0],
    copies: fields.deploy?.replicas ?? fields.scale ?? '1',
    isOptional: Boolean(fields.profiles?.length),
  };
}
