import { describe, expect, it } from 'vitest';
import { createRandom, randomBelow } from '../../src/engine/simulation/random';
import { lostWrites, shardWrites, writeTotals } from '../../src/run/observe/writes';
import type { Run } from '../../src/run/run';
import { stepsOf } from '../../src/run/transcript/steps';
import { at, factsOf, play, QUICK } from '../runs';
import { enter, OPEN_SLOT } from './lines';

// `bar` is in slot 5061, on 7001.
const INCR = 'redis-cli -p 7001 incr bar';
const times = (count: number, line: string) => Array<string>(count).fill(line);
const losses = (run: Run) => run.state.ledger.losses.map(({ reason, count }) => [reason, count]);

describe('a write', () => {
  it('is at risk until a replica has it, and lost when one without it is promoted', async () => {
    const run = await play([QUICK, ...times(4, INCR), 'lab partition 7001', ...times(3, INCR)]);
    expect(writeTotals(run.state)).toMatchObject({ safe: 1, overwritten: 3, atRisk: 3, lost: 0 });
    expect(shardWrites(run.state, 8)[0]!.rows).toEqual([
      { node: at(7001), has: Array(7).fill(true) },
      { node: at(7004), has: [true, true, true, true, false, false, false] },
    ]);
    await enter(run, 'sleep 8');
    const promotion = run.facts.find(({ type }) => type === 'promoted')!;
    expect(run.state.ledger.losses).toMatchObject([
      { reason: 'failover', successor: at(7004), fact: promotion.id, atUs: promotion.atUs },
    ]);
    expect(lostWrites(run.state).map(({ value }) => value)).toEqual(['5', '6', '7']);
    expect(await enter(run, 'lab heal', 'sleep 12', 'redis-cli -c -p 7001 get bar')).toBe('"4"');
    expect(writeTotals(run.state)).toMatchObject({ acknowledged: 7, safe: 1, atRisk: 0, lost: 3 });
  });

  it('is safe again if the partition heals in time', async () => {
    const run = await play([QUICK, 'lab partition 7001', INCR, 'sleep 1', 'lab heal', 'sleep 5']);
    expect(writeTotals(run.state)).toMatchObject({ safe: 1, atRisk: 0, lost: 0 });
  });

  it('stays at risk without a replica, until one has synced', async () => {
    const run = await play(['lab create --replicas 0', 'lab fill 300', 'lab fill 100']);
    expect(writeTotals(run.state)).toMatchObject({ atRisk: 300, overwritten: 100, safe: 0 });
    await enter(
      run,
      'redis-server --port 7004 --cluster-enabled yes',
      'redis-cli --cluster add-node 127.0.0.1:7004 127.0.0.1:7001 --cluster-slave --cluster-master-id @7001',
      'sleep 8',
    );
    expect(writeTotals(run.state)).toMatchObject({ atRisk: 199, safe: 101 });
  });

  it('is not acknowledged if its client had given up', async () => {
    const run = await play([
      QUICK,
      'lab client add app --timeout 100 --retries 0',
      'lab pause 7001',
      'lab client send app SET bar 1',
      'lab resume 7001',
      'sleep 1',
    ]);
    expect(await enter(run, 'redis-cli -p 7001 get bar')).toBe('"1"');
    expect(writeTotals(run.state).acknowledged).toBe(0);
  });
});

const CUT = ['lab cut 7001 7004', INCR];
const RESTART = ['lab kill 7001', 'lab start 7001', 'sleep 12'];

describe('the cause of a loss', () => {
  it.each<[string, string[], unknown[]]>([
    [
      'FORCE',
      [...CUT, 'redis-cli -p 7004 cluster failover force', 'sleep 1'],
      [['forcedFailover', 1]],
    ],
    [
      'TAKEOVER, and the master that has not heard of it',
      ['lab partition 7001', INCR, 'redis-cli -p 7004 cluster failover takeover', INCR, INCR],
      [
        ['takeover', 1],
        ['staleMaster', 2],
      ],
    ],
    [
      'a paused master that answers as it wakes',
      [
        'redis-cli -p 7001',
        'lab pause 7001',
        'INCR bar &',
        'sleep 8',
        'lab resume 7001',
        'sleep 1',
      ],
      [['staleMaster', 1]],
    ],
    [
      'a restart from nothing',
      ['lab fill 300', 'lab kill 7001', 'lab wipe 7001 --data', ...RESTART.slice(1)],
      [['restartedEmpty', 101]],
    ],
    [
      'an old snapshot, which also undoes a deletion',
      [
        'lab fill 300',
        INCR,
        'redis-cli -p 7001 save',
        INCR,
        'redis-cli -p 7001 del key:0',
        ...RESTART,
      ],
      [['oldSnapshot', 2]],
    ],
    [
      'a slot taken with its keys left behind',
      [
        'redis-cli -p 7003 set foo 1',
        ...OPEN_SLOT,
        'redis-cli -p 7001 cluster setslot 12182 node @7001',
        'sleep 1',
      ],
      [['dirtySlots', 1]],
    ],
    [
      'none in a manual failover',
      ['lab traffic start', 'sleep 1', 'redis-cli -p 7004 cluster failover', 'sleep 2'],
      [],
    ],
    [
      'none if the emptied master is replaced after all',
      [
        INCR,
        'lab kill 7001',
        'lab start 7001',
        'redis-cli -p 7004 cluster failover takeover',
        'sleep 8',
      ],
      [],
    ],
    [
      'none in a reshard under traffic, with a failover after it',
      [
        'lab fill 2000',
        'lab traffic start --rate 1000',
        'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 200 --cluster-yes',
        'lab traffic stop',
        'sleep 1',
        'lab kill 7002',
        'sleep 8',
      ],
      [],
    ],
  ])('%s', async (_, lines, expected) => {
    const run = await play([QUICK, ...lines]);
    expect(losses(run)).toEqual(expected);
    expect(factsOf(run, 'writesLost').map(({ reason }) => reason)).toEqual(
      expect.arrayContaining(run.state.ledger.losses.map(({ reason }) => reason)),
    );
  });

  it('none with an AOF', async () => {
    const run = await play([`${QUICK} --appendonly yes`, INCR, ...RESTART]);
    expect(writeTotals(run.state)).toMatchObject({ safe: 1, lost: 0 });
  });

  it('notes that WAIT had confirmed the write', async () => {
    const run = await play([
      `${QUICK} --replicas 2 --cluster-allow-replica-migration no`,
      'lab cut 7001 7007',
      'redis-cli -p 7001',
      'SET bar paid',
      'WAIT 1 500',
      'SET b unconfirmed',
      'lab kill 7001 7004',
      'sleep 10',
    ]);
    expect(writeTotals(run.state)).toMatchObject({ lost: 2, lostAfterWait: 1 });
  });
});

describe('the ledger against reading the keys back', () => {
  const KEYS = ['bar', 'b', 'hello', 'c', 'foo', 'a'];

  function schedule(seed: number): string[] {
    const random = createRandom(seed, 'schedule');
    const pick = <T>(items: T[]) => items[randomBelow(random, items.length)]!;
    const port = () => pick([7001, 7001, 7004, 7004, 7007, 7002, 7003]);
    const faults = [
      (p = port()) => [`lab kill ${p}`, `lab start ${p}`],
      (p = port()) => [`lab pause ${p}`, `lab resume ${p}`],
      () => [`lab partition ${port()}`, 'lab heal'],
      () => ['lab partition 7001 7007', 'lab heal'],
      () => ['lab cut 7001 7004', 'lab heal'],
      () => [`redis-cli -p ${port()} save`, 'sleep 0.1'],
    ];
    let serial = 0;
    const writes = () =>
      Array.from({ length: 1 + randomBelow(random, 5) }, () => [
        `lab client send ${pick(['near', 'far'])} SET ${pick(KEYS)} v${++serial}`,
        `sleep ${pick([0.001, 0.001, 0.3, 1.5, 3])}`,
      ]).flat();
    const handover = () =>
      `lab client send p${pick([7001, 7004, 7007])} CLUSTER FAILOVER ${pick(['', 'FORCE', 'TAKEOVER'])}`;
    const rounds = Array.from({ length: 4 }, () => {
      const [begin, end] = pick(faults)();
      const extra = randomBelow(random, 4) === 0 ? [handover(), ...writes()] : [];
      return [...writes(), begin!, ...writes(), ...extra, end!, `sleep ${pick([0.5, 3, 9])}`];
    });
    return [
      `${QUICK} --replicas 2 --cluster-allow-replica-migration no`,
      'lab client add near --beside 7001 --retries 0 --timeout 200',
      'lab client add far --retries 0 --timeout 200',
      ...[7001, 7004, 7007].map(
        (p) => `lab client add p${p} --kind no-cache --via ${p} --retries 0`,
      ),
      ...rounds.flat(),
      'sleep 30',
    ];
  }

  const COUNT = Number(process.env.LEDGER_SEEDS ?? 20);
  // The last four have a replica that was given up on, or an old master, come back to power.
  const SEEDS = [...Array.from({ length: COUNT }, (_, index) => index + 1), 35, 161, 255, 346];

  it(`agrees over ${SEEDS.length} schedules of faults`, async () => {
    const reasons = new Set<string>();
    for (const seed of SEEDS) {
      const run = await play(schedule(seed), { seed });
      const sent = stepsOf(run).flatMap(({ line, output }) => {
        const [, key, value] = / SET (\w+) (\w+)$/.exec(line.text) ?? [];
        return key ? [{ key, value: value!, isAcknowledged: / OK\n$/.test(output) }] : [];
      });
      const totals = writeTotals(run.state);
      const lostIds = new Set(lostWrites(run.state).map(({ id }) => id));
      const isLost = (value: string) =>
        run.facts.some(
          (fact) =>
            fact.type === 'commandAnswered' &&
            fact.command[2] === value &&
            lostIds.has(fact.writeId!),
        );
      expect(totals.acknowledged, `seed ${seed}`).toBe(sent.filter((w) => w.isAcknowledged).length);
      let standing = 0;
      for (const key of KEYS) {
        const read = /"(\w+)"$/.exec(await enter(run, `redis-cli -c -p 7002 get ${key}`))?.[1];
        const writes = sent.filter((write) => write.key === key);
        // A write that got no reply may have been executed at any later time.
        if (writes.some(({ value, isAcknowledged }) => value === read && !isAcknowledged)) continue;
        const kept = writes.filter(({ value, isAcknowledged }) => isAcknowledged && !isLost(value));
        // An overwritten value doesn't come back when the write that replaced it is lost.
        const isReplaced = kept.at(-1) !== writes.at(-1);
        const allowed = isReplaced ? [undefined, ...kept] : [kept.at(-1)];
        expect(
          allowed.map((write) => write?.value),
          `seed ${seed}, key ${key}`,
        ).toContain(read);
        if (read) standing++;
      }
      expect(totals, `seed ${seed}`).toMatchObject({ safe: standing, atRisk: 0 });
      for (const { reason } of run.state.ledger.losses) reasons.add(reason);
    }
    expect(reasons.size).toBeGreaterThanOrEqual(3);
  });

  it.each([1, 2, 3])('accounts for every increment of bulk traffic (seed %i)', async (seed) => {
    const run = await play(
      [
        QUICK,
        'lab client add app --beside 7001',
        'lab traffic start --rate 500 --tag bar --keys 5 --writes 100 --write incr',
        'sleep 1',
        'lab partition 7001',
        'sleep 7',
        'lab traffic stop',
        'sleep 1',
        'lab heal',
        'sleep 12',
      ],
      { seed },
    );
    const keys = [0, 1, 2, 3, 4].map((index) => `{bar}:key:${index}`).join(' ');
    const values = (await enter(run, `redis-cli -p 7004 mget ${keys}`)).match(/(?<=")\d+/g)!;
    const { acknowledged, lost } = writeTotals(run.state);
    expect(acknowledged).toBe(run.state.apps.get('app')!.counters.succeeded);
    expect(lost).toBeGreaterThan(1000);
    expect(values.reduce((sum, value) => sum + Number(value), 0)).toBe(acknowledged - lost);
  });
});
