import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Run } from '../../src/run/run';
import { faultSchedule, propertyOptions } from '../engine/fault-schedules';

const stateOf = (run: Run) =>
  JSON.stringify(run.state, (_, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    return typeof value === 'bigint' ? String(value) : value;
  });

async function straightTo(script: string, seed: number, step: number) {
  const run = await Run.open(script, { seed, rewindable: false });
  while (run.world.step < step) run.step();
  return run;
}

const RESHARD =
  'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 40 --cluster-yes';
const places = fc.array(
  fc.nat(1000).map((n) => n / 1000),
  { minLength: 3, maxLength: 3 },
);

describe('a run', { timeout: 3_600_000 }, () => {
  it('is in the same state after seeking to a step as after running straight to it', () =>
    fc.assert(
      fc.asyncProperty(faultSchedule, places, async ({ seed, script }, fractions) => {
        const withReshard = script.replace(
          'lab fill 30',
          `lab fill 300\nlab latency 20\n${RESHARD} &`,
        );
        const run = await Run.open(withReshard, { seed });
        while (!run.isScriptDone) run.step();
        const last = run.world.step;
        for (const step of [...fractions.map((fraction) => Math.floor(fraction * last)), last]) {
          run.seek({ step });
          const straight = await straightTo(withReshard, seed, step);
          expect(stateOf(run) === stateOf(straight), `the state at step ${step}`).toBe(true);
          expect(run.terminalEvents).toEqual(straight.terminalEvents);
        }
      }),
      propertyOptions(8),
    ));

  it('replays from its script as it was played, whenever the learner acted', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), places, async (seed, fractions) => {
        const run = await Run.open(`lab create\nlab fill 200\nsleep 2\n${RESHARD}\nsleep 2`, {
          seed,
        });
        run.finish();
        const created = run.facts.find(
          (fact) => fact.type === 'lineStarted' && fact.line === 1,
        )!.step;
        const actions = ['lab kill 7006', 'redis-cli -p 7003 set foo 1', 'lab cut 7001 7002'];
        for (const [index, action] of actions.entries()) {
          const step =
            created + Math.floor(fractions[index]! * (run.history.frontier.step - created));
          run.seek({ step, atUs: index === 1 ? Infinity : 0 });
          await run.submit(action);
          run.advanceTo(run.cursor.atUs + 3_000_000);
        }
        const replay = await straightTo(run.script, seed, run.world.step);
        expect(stateOf(run) === stateOf(replay), run.script).toBe(true);
        expect(run.facts).toEqual(replay.facts);
      }),
      propertyOptions(15),
    ));

  it('is untouched by a line that the lab refuses', async () => {
    const run = await Run.open('lab create\nsleep 5');
    run.finish();
    run.seekTime(4_000_000);
    const before = [stateOf(run), run.script, { ...run.history.frontier }];
    for (const line of [
      'lab kill 7001 7009',
      'lab create',
      'sleep 1e12',
      'lab fill 1e12',
      'lab kil 7001',
    ]) {
      await expect(run.submit(line)).rejects.toThrow();
      expect([stateOf(run), run.script, run.history.frontier]).toEqual(before);
    }
  });
});
