import type { OutputLimits, SavePoint } from './config';

/** Why a value is refused, in Redis's words. */
export class SettingError extends Error {}

export interface Setting<Value> {
  parse(text: string, current: Value): Value;
  format(value: Value): string;
}

const INT_MAX = '2147483647';
export const LONG_MAX = '9223372036854775807';

function refuse(reason: string): never {
  throw new SettingError(reason);
}

export const flag: Setting<boolean> = {
  parse: (text) =>
    /^(yes|no)$/i.test(text) ? /^y/i.test(text) : refuse("argument must be 'yes' or 'no'"),
  format: (value) => (value ? 'yes' : 'no'),
};

function within(value: number, least: number, most: string): number {
  if (value >= least && value <= Number(most)) return value;
  return refuse(`argument must be between ${least} and ${most} inclusive`);
}

export const whole = (least = 0, most = INT_MAX): Setting<number> => ({
  parse: (text) =>
    /^(0|-?[1-9]\d{0,18})$/.test(text)
      ? within(Number(text), least, most)
      : refuse("argument couldn't be parsed into an integer"),
  format: String,
});

/** For the few settings that quietly take the nearest value that they can work with. */
export const clamped = (
  setting: Setting<number>,
  least: number,
  most = Infinity,
): Setting<number> => ({
  ...setting,
  parse: (text, current) => Math.min(Math.max(setting.parse(text, current), least), most),
});

const UNIT_BYTES: Record<string, number> = {
  b: 1,
  k: 1e3,
  kb: 2 ** 10,
  m: 1e6,
  mb: 2 ** 20,
  g: 1e9,
  gb: 2 ** 30,
};

/** A size as Redis reads one: `100mb`, `1g`. */
export function parseMemory(text: string): number | undefined {
  const [, digits, unit] = /^(\d{1,19})([kmg]?b?)$/.exec(text.toLowerCase()) ?? [];
  return digits === undefined ? undefined : Number(digits) * (UNIT_BYTES[unit || 'b'] ?? 1);
}

export const memory = (least = 0): Setting<number> => ({
  parse: (text) =>
    within(parseMemory(text) ?? refuse('argument must be a memory value'), least, LONG_MAX),
  format: String,
});

export const oneOf = <Value extends string>(values: readonly Value[]): Setting<Value> => ({
  parse: (text) =>
    values.find((value) => value === text.toLowerCase()) ??
    refuse(`argument(s) must be one of the following: ${values.join(', ')}`),
  format: String,
});

export const text = (pattern = /^/, reason = ''): Setting<string> => ({
  parse: (value) => (pattern.test(value) ? value : refuse(reason)),
  format: String,
});

const wordsOf = (value: string): string[] => value.split(' ').filter(Boolean);

function groupsOf(size: number, words: string[]): string[][] {
  return Array.from({ length: words.length / size }, (_, i) =>
    words.slice(i * size, (i + 1) * size),
  );
}

function parseSavePoints(value: string): SavePoint[] {
  const words = wordsOf(value);
  if (words.length % 2 !== 0 || !words.every((word) => /^\d+$/.test(word)))
    refuse('Invalid save parameters');
  return groupsOf(2, words).map(([seconds, changes]) => ({
    seconds: Number(seconds) || refuse('Invalid save parameters'),
    changes: Number(changes),
  }));
}

export const savePoints: Setting<readonly SavePoint[]> = {
  parse: parseSavePoints,
  format: (points) => points.map(({ seconds, changes }) => `${seconds} ${changes}`).join(' '),
};

function parseOutputLimits(value: string, current: OutputLimits): OutputLimits {
  const words = wordsOf(value.toLowerCase());
  if (words.length % 4 !== 0) refuse('Wrong number of arguments in buffer limit configuration.');
  const limits = groupsOf(4, words).map(([name = '', hard = '', soft = '', seconds = '']) => {
    if (!/^(normal|slave|replica|pubsub)$/.test(name)) {
      refuse('Invalid client class specified in buffer limit configuration.');
    }
    const [hardBytes, softBytes] = [parseMemory(hard), parseMemory(soft)];
    if (hardBytes === undefined || softBytes === undefined || !/^\d+$/.test(seconds)) {
      refuse('Error in hard, soft or soft_seconds setting in buffer limit configuration.');
    }
    return [
      name.replace('replica', 'slave'),
      { hardBytes, softBytes, softSeconds: Number(seconds) },
    ];
  });
  return { ...current, ...Object.fromEntries(limits) };
}

export const outputLimits: Setting<OutputLimits> = {
  parse: parseOutputLimits,
  format: (limits) =>
    Object.entries(limits)
      .map(([name, limit]) => `${name} ${limit.hardBytes} ${limit.softBytes} ${limit.softSeconds}`)
      .join(' '),
};
