import { expect, it } from 'vitest';
import { measureNeedlessOutageMs, measureOutageMs } from '../../src/analysis/timeout-trade-off';

async function play(run, isDone) {
  while (!isDone()) run.step();
}

it('finds the outage of a crash within the range that real Redis gives', async () => {
  const outageMs = await measureOutageMs(5000, play);
  expect(outageMs).toBeGreaterThan(6016);
  expect(outageMs).toBeLessThan(9477);
});

it.each([1500, 2000, 3000])(
  'finds that a jitter of %i ms hurts only short timeouts',
  async (ms) => {
    expect(await measureNeedlessOutageMs(500, ms, play)).toBeGreaterThan(30_000);
    expect(await measureNeedlessOutageMs(10_000, ms, play)).toBe(0);
  },
);

it('finds no needless outage on a good network', async () => {
  expect(await measureNeedlessOutageMs(500, 0, play)).toBe(0);
});
