export const SIZES = [
  3, 6, 10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 250, 300, 400, 500, 600, 700, 800, 850, 900, 950,
  1000,
];

/** With three significant digits, in powers of 1000. */
export function formatRate(bytesPerSecond: number): string {
  const units = ['kB/s', 'MB/s', 'GB/s'];
  const power = Math.min(units.length, Math.max(1, Math.floor(Math.log10(bytesPerSecond) / 3)));
  return `${Number((bytesPerSecond / 1000 ** power).toPrecision(3))} ${units[power - 1]}`;
}
