const SECONDS_IN = { '': 1, s: 1, m: 60, h: 3600, d: 86400 };

/** The length of `sleep WORD`, or undefined if that is no length of time. */
export function sleepLengthUs(word: string): number | undefined {
  const [, number, unit] = /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)([smhd]?)$/.exec(word) ?? [];
  if (number === undefined) return undefined;
  return Math.round(Number(number) * SECONDS_IN[unit as keyof typeof SECONDS_IN] * 1e6);
}
