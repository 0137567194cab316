import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keySlot } from '../../src/engine/cluster/key-slot';
import { clone } from '../../src/engine/simulation/clone';
import { ScriptError } from '../../src/run/errors/script-error';
import { slotHeat } from '../../src/run/observe/heat';
import { metricSeries, rate } from '../../src/run/observe/metrics';
import { clientOutages, clusterOutages } from '../../src/run/observe/outages';
import { staleSlots } from '../../src/run/observe/slot-caches';
import type { Run } from '../../src/run/run';
import { at, QUICK, play } from '../runs';
import { enter, OPEN_SLOT } from './lines';

const counters = (run: Run, name = 'app') => run.state.apps.get(name)!.counters;
const hops = (output: string) => output.replaceAll('127.0.0.1:', '').split('\n');

describe('one request', () => {
  it('goes straight to the owner, and a pipeline takes one round trip for each node', async () => {
    const run = await play([QUICK, 'lab client add app']);
    expect(hops(await enter(run, 'lab client send app SET foo "a b"'))).toEqual([
      '-> 7003 SET foo "a b"',
      '<- 7003 OK',
    ]);
    await enter(run, 'lab client pipeline app "GET foo" "GET bar" "GET a" "GET b"');
    expect(counters(run)).toMatchObject({ requests: 5, succeeded: 5, roundTrips: 3 });
    expect(hops(await enter(run, 'lab client slots app'))).toEqual([
      '0-5460 7001',
      '5461-10922 7002',
      '10923-16383 7003',
    ]);
    expect(await enter(run, 'lab client stats app')).toContain('round_trips:3');
  });

  it('follows ASK behind ASKING, and leaves the cache alone', async () => {
    const run = await play([QUICK, 'lab client add app', ...OPEN_SLOT]);
    const { slots } = run.state.apps.get('app')!;
    expect(hops(await enter(run, 'lab client send app GET foo'))).toEqual([
      '-> 7003 GET foo',
      '<- 7003 (error) ASK 12182 7001',
      '-> 7001 ASKING',
      '-> 7001 GET foo',
      '<- 7001 OK',
      '<- 7001 (nil)',
    ]);
    expect(run.state.apps.get('app')!.slots).toBe(slots);
  });

  it('is sent back after an ASK that it took for MOVED', async () => {
    const run = await play([QUICK, 'lab client add app --kind ask-as-moved', ...OPEN_SLOT]);
    expect(await enter(run, 'lab client send app GET foo')).toContain('cache: slot 12182');
    expect(hops(await enter(run, 'lab client send app GET foo')).slice(0, 2)).toEqual([
      '-> 7001 GET foo',
      '<- 7001 (error) MOVED 12182 7003',
    ]);
    expect(counters(run)).toMatchObject({ succeeded: 2, redirects: { ASK: 2, MOVED: 1 } });
  });

  it('retries TRYAGAIN after a backoff, and gives up on other errors at once', async () => {
    const run = await play([
      QUICK,
      'lab client add app',
      'redis-cli -p 7003 set foo 1',
      ...OPEN_SLOT,
    ]);
    await enter(run, 'lab client send app MGET foo {foo}x', 'lab client send app MGET a b');
    expect(Object.fromEntries(counters(run).errors)).toEqual({ TRYAGAIN: 3, CROSSSLOT: 1 });
    expect(counters(run).slowestUs).toBeGreaterThanOrEqual(300_000);
  });

  it.each([
    ['correct', 1],
    ['never-refresh', 3],
    ['no-cache', 3],
  ])('a %s client is redirected %i times in three after a failover', async (kind, moved) => {
    const run = await play([
      QUICK,
      `lab client add app --kind ${kind}`,
      'redis-cli -p 7006 cluster failover',
      'sleep 1',
      ...Array(3).fill('lab client send app GET foo'),
    ]);
    expect(counters(run)).toMatchObject({ succeeded: 3, redirects: { MOVED: moved } });
    expect(staleSlots(run.state, run.state.apps.get('app')!.slots).length === 0).toBe(moved === 1);
  });

  it('shares the side of the node that it is beside', async () => {
    const run = await play([
      QUICK,
      'lab client add app --beside 7001 --retries 0 --timeout 300',
      'lab partition 7001',
    ]);
    expect(await enter(run, 'lab client send app SET bar 1')).toContain('OK');
    expect(await enter(run, 'lab client send app SET foo 1')).toContain('(timeout)');
  });
});

describe('traffic', () => {
  it('keeps its rate and its mix, and stops when told', async () => {
    const run = await play([QUICK, 'lab traffic start --rate 500 --writes 20', 'sleep 4']);
    await enter(run, 'lab traffic stop', 'sleep 1');
    expect(counters(run).succeeded).toBe(2001);
    expect(run.state.ledger.acknowledged / 2001).toBeCloseTo(0.2, 1);
    const commands = metricSeries(run.state, 'redis_commands_processed_total').map(rate);
    const masters = commands.slice(0, 3).map(({ points }) => points.at(-3)!.value!);
    expect(masters.reduce((a, b) => a + b) / 500).toBeCloseTo(1, 1);
  });

  it('heats one slot with a hot tag, and many with finer tags', async () => {
    const hottest = async (options: string) => {
      const run = await play([QUICK, `lab traffic start --rate 1000 --count 2000 ${options}`]);
      const [slot, count] = [...slotHeat(run.state)].sort((a, b) => b[1] - a[1])[0]!;
      return { slot, share: count / 2000 };
    };
    const hot = await hottest('--workload hot-tag --tag acme');
    expect(hot.slot).toBe(keySlot('acme'));
    expect(hot.share).toBeCloseTo(0.8, 1);
    expect((await hottest('--workload hot-tag --tags 50')).share).toBeLessThan(0.04);
    expect((await hottest('--workload skewed')).share).toBeCloseTo(0.1, 1);
    expect((await hottest('')).share).toBeLessThan(0.01);
  });

  it('counts a WAIT that falls short', async () => {
    const traffic =
      'lab traffic start --key bar --writes 100 --wait 1 --wait-timeout 200 --count 5';
    const run = await play([QUICK, traffic, 'lab kill 7004', traffic]);
    expect(counters(run)).toMatchObject({ succeeded: 5, failed: 5, roundTrips: 20 });
    expect(counters(run).errors.get('unconfirmed')).toBe(5);
  });

  it('ends a counted run on Ctrl-C', async () => {
    const run = await play([QUICK, 'lab traffic start --count 9999 &', 'sleep 1', 'lab interrupt']);
    await enter(run, 'sleep 5');
    expect(counters(run).requests).toBeLessThan(110);
  });

  it.each(['kill', 'pause'])('sees an outage from a %s to the promotion', async (fault) => {
    const run = await play([
      QUICK,
      'lab traffic start',
      'lab client add stuck --kind never-refresh',
      'lab traffic start stuck',
      'sleep 1',
      `lab ${fault} 7001`,
      'sleep 10',
    ]);
    const when = (type: string) => run.facts.findLast((fact) => fact.type === type)!.atUs;
    const [outage, ...others] = clientOutages(run.state, 'app');
    expect(others).toEqual([]);
    expect(Math.abs(outage!.fromUs - when(fault === 'kill' ? 'killed' : 'paused'))).toBeLessThan(
      2e5,
    );
    expect(outage!.toUs).toBeGreaterThan(when('promoted'));
    expect(outage!.toUs).toBeLessThan(when('promoted') + 1_500_000);
    expect(clientOutages(run.state, 'stuck').at(-1)!.toUs).toBeUndefined();
    expect(clusterOutages(run.facts)).toEqual([
      {
        fromUs: run.facts.find(({ type }) => type === 'peerFailed')!.atUs,
        toUs: when('clusterUp'),
      },
    ]);
    const up = metricSeries(run.state, 'redis_up').find(({ instance }) => instance === at(7001))!;
    expect(up.points.at(-1)!.value).toBe(0);
  });

  it('is the same after a seek as when played straight', async () => {
    const script = [
      QUICK,
      'lab traffic start --rate 50 --wait 1 --keys 20',
      'sleep 1',
      'lab partition 7001',
      'lab client send app SET bar 1',
      'lab traffic start other --rate 20 --keys 20 --count 100 --pipeline 5',
      'lab heal',
      'sleep 3',
    ];
    const straight = await play(script);
    const end = clone(straight.state);
    for (const fraction of [0.9, 0.5, 0.7]) {
      straight.seek({ step: Math.floor(end.world.step * fraction) });
      const replayed = await play([]);
      await replayed.submit(script.join('\n'));
      replayed.seek({ step: straight.world.step });
      expect(straight.state).toEqual(replayed.state);
    }
    straight.seek({ step: end.world.step });
    expect(straight.state).toEqual(end);
  });

  it('keeps a bounded number of samples', async () => {
    const run = await play(['lab create --replicas 0', 'sleep 1300']);
    const { points } = metricSeries(run.state, 'redis_db_keys')[0]!;
    expect(points.length).toBeLessThanOrEqual(600);
    expect(run.world.nowUs - points.at(-1)!.atUs).toBeLessThan(4_100_000);
  });
});

describe('bad input', () => {
  it.each([
    ['lab client add app', 'app.exists'],
    ['lab client add "<b>"', 'app.badName'],
    ['lab client stats nobody', 'app.unknown'],
    ['lab client send app MULTI', 'app.statefulCommand'],
    ['lab client pipeline app "GET \'a"', 'app.badCommand'],
    ['lab traffic start --rate 1e9', 'app.outOfRange'],
    ['lab traffic start --rat 5', 'lab.directiveTypo'],
    ['lab traffic start --workload hot', 'app.badChoice'],
  ])('%s is refused, and changes nothing', async (line, code) => {
    const run = await play([QUICK, 'lab client add app']);
    const before = clone(run.state);
    await expect(run.submit(line)).rejects.toMatchObject({ code });
    expect(run.state).toEqual(before);
  });

  it('is either run or refused with a sentence', async () => {
    const words = `add send pipeline slots stats remove start stop app __proto__ GET foo 7001 0 1 -1 2.5 x ""
      --kind --via --beside --timeout --retries --rate --keys --tags --tag --writes --wait --pipeline no-cache`;
    const word = fc.constantFrom(...words.split(/\s+/));
    const verb = fc.constantFrom(
      'client',
      'client add b',
      'client send app',
      'traffic start',
      'traffic',
    );
    const run = await play([QUICK, 'lab client add app']);
    const { cursor } = run;
    const property = fc.asyncProperty(
      verb,
      fc.array(word, { maxLength: 4 }),
      async (first, rest) => {
        run.seek(cursor);
        try {
          await enter(run, `lab ${first} ${rest.join(' ')}`, 'sleep 0.05');
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(ScriptError);
          expect((thrown as ScriptError).message).not.toBe((thrown as ScriptError).code);
        }
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});
