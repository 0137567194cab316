import type { Bytes } from '../../engine/bytes';
import { print, type Program } from '../program';
import { leadingInteger, PASSWORD_WARNING } from '../redis-cli/options';
import { stop } from './output';

const SWITCHES = [
  '--cluster-yes',
  '--cluster-slave',
  '--cluster-replace',
  '--cluster-copy',
  '--cluster-simulate',
  '--cluster-use-empty-masters',
  '--cluster-only-masters',
  '--cluster-only-replicas',
  '--cluster-search-multiple-owners',
  '--cluster-fix-with-unreachable-masters',
  '--verbose',
  '--no-auth-warning',
  '--raw',
  '--no-raw',
  '-c',
] as const;

const SETTINGS = [
  '--cluster-replicas',
  '--cluster-master-id',
  '--cluster-from',
  '--cluster-to',
  '--cluster-slots',
  '--cluster-timeout',
  '--cluster-pipeline',
  '--cluster-threshold',
  '--user',
  '--pass',
  '-a',
  '-h',
  '-p',
] as const;

type Switch = (typeof SWITCHES)[number];
type Setting = (typeof SETTINGS)[number];

export interface Options {
  readonly args: Bytes[];
  readonly switches: Set<Switch>;
  readonly settings: Map<Setting, Bytes>;
  /** Each is `ID=WEIGHT`. */
  weights: Bytes[] | undefined;
}

export function numberSetting(options: Options, name: Setting, otherwise: number): number {
  const text = options.settings.get(name);
  return text === undefined ? otherwise : leadingInteger(text);
}

export const passwordOf = ({ settings }: Options): Bytes | undefined =>
  settings.get('-a') ?? settings.get('--pass');

/** The subcommand's arguments are one unbroken run of words, and a stray word ends the options. */
export function* parseOptions(words: readonly Bytes[]): Program<Options> {
  const rest = [...words];
  const takeWhile = (belongs: (word: Bytes) => boolean): Bytes[] => {
    const end = rest.findIndex((word) => word.startsWith('-') || !belongs(word));
    return rest.splice(0, end < 0 ? rest.length : end);
  };
  const options: Options = {
    args: [],
    switches: new Set(),
    settings: new Map(),
    weights: undefined,
  };
  for (;;) {
    if (options.args.length === 0) options.args.push(...takeWhile(() => true));
    const word = rest.shift();
    if (!word?.startsWith('-')) break;
    const [name, setting] = [
      SWITCHES.find((is) => is === word),
      SETTINGS.find((is) => is === word),
    ];
    if (name) {
      options.switches.add(name);
    } else if (setting && rest.length > 0) {
      options.settings.set(setting, rest.shift() ?? '');
    } else if (word === '--cluster-weight' && rest.length > 0) {
      if (options.weights) yield* stop(WEIGHTS_TWICE, 'stderr');
      options.weights = takeWhile((weight) => weight.includes('='));
    } else {
      yield* stop(`Unrecognized option or bad number of args for: '${word}'`, 'stderr');
    }
  }
  if (passwordOf(options) !== undefined && !options.switches.has('--no-auth-warning')) {
    yield* print(PASSWORD_WARNING, 'stderr');
  }
  return options;
}

const WEIGHTS_TWICE = `WARNING: you cannot use --cluster-weight more than once.
You can set more weights by adding them as a space-separated list, ie:
--cluster-weight n1=w n2=w`;
