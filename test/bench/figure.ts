/** One line of the table. */
export interface Figure {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly note?: string;
}

export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const rounded = (value: number) =>
  value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });

/** Of all the process's threads, so the garbage collector and the compiler count too. */
export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export async function wallMs(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export function heldMegabytes(): number {
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

export function tableRow({ measure, value, unit, atLeast, atMost, note = '' }: Figure): string {
  const bound = atLeast ?? atMost;
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target = bound === undefined ? '' : `${atLeast ? '≥' : '≤'} ${rounded(bound)}`;
  const verdict = bound === undefined ? '' : isMet ? 'met' : '**missed**';
  return `| ${measure} | ${rounded(value)} ${unit} | ${target} | ${verdict} | ${note} |`;
}
