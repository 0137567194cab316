import { expect, test } from 'vitest';
import { busTraffic } from '../../src/analysis/bus-traffic';
import { busMessageBytes } from '../../src/engine/cluster/messages';
import { packetsBetween } from '../../src/run/packets-between';
import { Run } from '../../src/run/run';

const SECONDS = 20;

test('a heartbeat among six nodes has the size seen on real Redis', () => {
  expect(busTraffic(6, 15_000)).toMatchObject({ bitmapBytes: 2048, heartbeatBytes: 2616 });
  expect(busTraffic(6, 15_000, 65_536).bitmapBytes).toBe(8192);
});

test.each([
  [3, 5000],
  [6, 15_000],
  [6, 5000],
  [12, 2000],
  [20, 15_000],
  [40, 15_000],
])(
  '%i nodes at a timeout of %i ms send within 30 percent of the estimate',
  async (nodes, timeoutMs) => {
    const create = `lab create --masters ${nodes} --replicas 0 --cluster-node-timeout ${timeoutMs}`;
    const run = await Run.open(`${create}\nsleep ${timeoutMs / 1000 + SECONDS}`, { seed: 1 });
    run.finish();
    const { atUs } = run.cursor;
    const sizes = packetsBetween(run, atUs - SECONDS * 1e6, atUs).flatMap(({ payload }) =>
      payload.type === 'bus' ? [busMessageBytes(payload.message)] : [],
    );
    const measured = sizes.reduce((sum, bytes) => sum + bytes) / nodes / SECONDS;

    const formula = busTraffic(nodes, timeoutMs);
    expect(Math.max(...sizes)).toBe(formula.heartbeatBytes);
    expect(Math.abs(formula.bytesPerSecond / measured - 1)).toBeLessThan(0.3);
    expect(measured).toBeLessThan(formula.mostBytesPerSecond);
  },
);
