import { describe, expect, test } from 'vitest';
import { CHARTS } from '../../src/engine/charts';
import type { Fact } from '../../src/engine/facts';
import { createKeyspace, putEntry } from '../../src/engine/keyspace/keyspace';
import { array, bulk, integer, NIL, OK } from '../../src/engine/reply';
import { Run } from '../../src/run/run';
import { believersOf, doubtedAmong } from '../../src/views/panels/beliefs/beliefs';
import { formatEntry, LogBook, textFilter } from '../../src/views/panels/log/log-book';
import { contentsOf, replyBytes } from '../../src/views/panels/sequence/fields';
import { sequenceRows, type RowQuery } from '../../src/views/panels/sequence/rows';
import { findKeys, PAGE_KEYS } from '../../src/views/panels/slots/find-keys';
import { keysBySlot, pathOfRanges, shadesOf } from '../../src/views/panels/slots/map-layers';
import {
  definitionOf,
  formatTrigger,
  lastTransition,
} from '../../src/views/panels/statechart/definition';
import { layOutChart } from '../../src/views/panels/statechart/layout';
import { machinesOf } from '../../src/views/panels/statechart/subjects';
import { Story } from '../../src/views/playback/story';
import { at, play } from '../runs';

const afterCreate = (...lines: string[]) => play(['lab create', ...lines]);

async function failoverAt(isMoment: (fact: Fact) => boolean) {
  const run = await afterCreate('lab kill 7001', 'sleep 30');
  run.seek(run.facts.find(isMoment)!);
  return run;
}

describe('who believes what', () => {
  test('a master’s suspicion is one report of the two needed', async () => {
    const run = await failoverAt((fact) => fact.type === 'peerSuspected' && fact.node < at(7004));
    const suspecter = (
      run.facts.findLast(({ type }) => type === 'peerSuspected') as { node: string }
    ).node;
    const believers = believersOf(run.world);
    const row = believers.find(({ address }) => address === suspecter)!;
    expect([row.beliefs[0], row.quorum, row.isOk]).toEqual([
      { opinion: 'pfail', reports: 1 },
      2,
      true,
    ]);
    expect(believers[0]).toMatchObject({ process: 'stopped', beliefs: [] });
    expect(doubtedAmong(believers)).toEqual([0]);
  });

  test('the two sides of a partition disagree', async () => {
    const run = await afterCreate('lab partition 7001', 'sleep 30');
    const [alone, other] = believersOf(run.world);
    const opinions = (row: typeof alone) => row.beliefs.map(({ opinion }) => opinion).join(' ');
    expect(opinions(alone)).toBe('myself pfail pfail pfail pfail pfail');
    expect(opinions(other)).toBe('fail myself ok ok ok ok');
    expect([alone.isOk, alone.currentEpoch, other.isOk, other.currentEpoch]).toEqual([
      false,
      6,
      true,
      7,
    ]);
  });
});

describe('messages', () => {
  function messagesOf(run: Run, query: Partial<RowQuery> = {}) {
    const story = new Story();
    story.update(run.history.facts, run.world);
    const afterStep = run.history.terminal.find(({ type }) => type === 'end')!.step;
    const whole = { afterStep, party: undefined, withHeartbeats: false, most: 500, ...query };
    return sequenceRows(run, story.beats, whole).rows.flatMap((row) =>
      'packets' in row ? [{ ...row, ...contentsOf(row.packets[0].payload, String) }] : [],
    );
  }

  test('end at the cursor, with a broadcast as one row', async () => {
    const run = await failoverAt(({ type }) => type === 'electionStarted');
    const last = messagesOf(run).at(-1)!;
    expect(last.fields).toContainEqual(['type', 'FAILOVER_AUTH_REQUEST']);
    expect(last.fields).toContainEqual(['currentEpoch', 7]);
    expect(last.bytes).toBe(2256);
    const reached = last.packets.map(({ to }) => to).filter((to) => !last.missed.includes(to));
    expect(reached.sort()).toEqual([7002, 7003, 7005, 7006].map(at));
  });

  test('heartbeats come only when asked for, and each row has a key of its own', async () => {
    const run = await afterCreate('sleep 6');
    expect(messagesOf(run)).toEqual([]);
    const rows = messagesOf(run, { withHeartbeats: true, party: at(7002) });
    expect(rows.map(({ fields }) => fields[0][1])).toEqual(
      expect.arrayContaining(['PING', 'PONG']),
    );
    expect(rows.every(({ packets: [{ from, to }] }) => [from, to].includes(at(7002)))).toBe(true);
    expect(new Set(rows.map(({ key }) => key)).size).toBe(rows.length);
  });

  test('a write that a cut keeps from the replica is marked, even after the heal', async () => {
    const set = 'redis-cli -p 7001 SET b 1';
    const run = await afterCreate(
      'lab partition 7001',
      set,
      'sleep 1',
      'lab heal',
      'sleep 3',
      set,
      'sleep 1',
    );
    const rows = messagesOf(run);
    expect(rows[0]).toMatchObject({
      channel: 'request',
      bytes: '*3\r\n$3\r\nSET\r\n$1\r\nb\r\n$1\r\n1\r\n'.length,
    });
    const streamed = rows.filter(({ channel }) => channel === 'replication');
    expect(streamed.map(({ missed }) => missed)).toEqual([[at(7004)], []]);
  });

  test('a reply’s size is that of its RESP', () => {
    const reply = array([OK, integer(-12), NIL, bulk('0123456789')]);
    expect(replyBytes(reply)).toBe('*4\r\n+OK\r\n:-12\r\n$-1\r\n$10\r\n0123456789\r\n'.length);
  });
});

describe('statecharts', async () => {
  const { state } = await afterCreate('lab client add shop');
  const everyMachine = [at(7001), 'terminal', 'app/shop'].flatMap((subject) =>
    machinesOf(state, subject),
  );

  function takenBy(run: Run, subject: string, wanted: string) {
    const { machine, instances } = machinesOf(run.state, subject).find(
      ({ name }) => name === wanted,
    )!;
    return lastTransition(definitionOf(machine), instances[0].chart)!;
  }

  test.each(everyMachine)('$name is drawn whole, with no box over another', ({ machine }) => {
    const definition = definitionOf(machine);
    for (const direction of ['TB', 'LR'] as const) {
      const { boxes, edges } = layOutChart(definition, direction);
      const drawn = [...boxes, ...edges].flatMap(({ lines }) =>
        lines.flatMap(({ transition }) => transition ?? []),
      );
      expect(new Set(drawn)).toEqual(new Set(definition.transitions));
      const text = [...boxes, ...edges]
        .flatMap(({ lines }) => lines.map((line) => line.text))
        .join();
      const { guards, actions, delays } = machine.implementations;
      for (const name of Object.keys({ ...guards, ...actions, ...delays }))
        expect(text).toContain(name);
      const solid = [...boxes.filter(({ kind }) => kind !== 'group'), ...edges];
      const apart = (a: (typeof solid)[0], b: typeof a) =>
        a === b ||
        Math.abs(a.x - b.x) * 2 >= a.width + b.width ||
        Math.abs(a.y - b.y) * 2 >= a.height + b.height;
      expect(solid.every((a) => solid.every((b) => apart(a, b)))).toBe(true);
    }
  });

  test('every change of state in a failover lights a transition', async () => {
    const run = await Run.open(
      'lab create\nlab kill 7001\nsleep 30\nlab start 7001\nsleep 8\nredis-cli -p 7001 cluster failover\nsleep 6',
    );
    const definitions = new Map(
      Object.values(CHARTS).map(({ machine }) => [machine, definitionOf(machine)]),
    );
    const unlit = new Set<string>();
    let lit = 0;
    while (!run.finish(1)) {
      for (const { name, machine, instances } of [7001, 7004].flatMap((port) =>
        machinesOf(run.state, at(port)),
      )) {
        for (const { chart } of instances.filter(
          ({ chart }) => chart.last?.atUs === run.world.nowUs,
        )) {
          if (lastTransition(definitions.get(machine)!, chart)) lit++;
          else unlit.add(`${name} ${chart.last?.eventType}`);
        }
      }
    }
    expect([...unlit]).toEqual([]);
    expect(lit).toBeGreaterThan(50);
  });

  test('the won election shows its guard and action', async () => {
    const taken = takenBy(
      await failoverAt(({ type }) => type === 'promoted'),
      at(7004),
      'election',
    );
    expect([formatTrigger(taken), taken.actions]).toEqual(['tally [hasQuorum]', ['takeOver']]);
  });

  test('redis-cli without -c stops at MOVED', async () => {
    const taken = takenBy(await afterCreate('redis-cli -p 7001 GET foo'), 'terminal', 'cliRequest');
    expect(formatTrigger(taken)).toBe('moved [staysOnOneNode]');
  });

  test('of two guards that lead to one state, the one that held is lit', async () => {
    const run = await afterCreate(
      'lab client add shop --kind no-cache --via 7001',
      'lab client send shop GET foo',
    );
    run.seek(run.history.packets.findLast(({ from }) => from === 'app/shop')!);
    expect(formatTrigger(takenBy(run, 'app/shop', 'appRequest'))).toBe('MOVED [else]');
  });
});

describe('slots and keys', () => {
  test('a range runs on from row to row', () => {
    expect(pathOfRanges([{ first: 130, last: 131 }])).toBe('M2 1H4v1H2z');
    expect(pathOfRanges([{ first: 126, last: 257 }])).toBe('M126 0H128V2H2v1H0V1H126z');
  });

  test('keys are counted once, not on replicas too, and shaded by their count', async () => {
    const counts = keysBySlot(
      (await afterCreate('lab fill 7 {foo}', 'lab fill 1 {b}', 'sleep 1')).world,
    );
    expect([...counts]).toEqual([
      [3300, 1],
      [12182, 7],
    ]);
    const shades = shadesOf(counts).map(({ upTo, path }) => [upTo, path]);
    expect(shades).toEqual([
      [2, 'M100 25H101v1H100z'],
      [4, ''],
      [6, ''],
      [7, 'M22 95H23v1H22z'],
    ]);
    expect(shadesOf(new Map())).toEqual([]);
  });

  test('pages cover every match once, by part of the key or by pattern', () => {
    const holder = { keyspace: createKeyspace() };
    for (let index = 0; index < 300; index++) {
      const value = { type: 'string', bytes: '' } as const;
      putEntry(holder, `key:${index}`, {
        value,
        expiresAtMs: undefined,
        writeId: 0,
        paddingBytes: 0,
      });
    }
    const pages = [0, 1].map((page) =>
      findKeys(holder.keyspace, { slot: undefined, pattern: 'key:*7', page }),
    );
    expect(pages.map(({ keys, hasMore }) => [keys.length, hasMore])).toEqual([
      [PAGE_KEYS, true],
      [5, false],
    ]);
    expect(new Set(pages.flatMap(({ keys }) => keys.map(({ key }) => key))).size).toBe(30);
    const [found] = findKeys(holder.keyspace, { slot: undefined, pattern: ':299', page: 0 }).keys;
    expect(
      findKeys(holder.keyspace, { slot: found.slot, pattern: '', page: 0 }).keys,
    ).toContainEqual(found);
  });
});

describe('the log', () => {
  test('is in Redis’s format, and a promoted replica turns from S to M', async () => {
    const { history } = await afterCreate('lab kill 7001', 'sleep 30');
    const own = new LogBook().update(history.facts).filter(({ node }) => node === at(7004));
    const [won] = own.filter(textFilter('WON election')).map(formatEntry);
    expect(won).toMatch(
      /^\d+:S 01 Jan 2025 00:00:\d\d\.\d{3} \* Failover election won: I'm the new master\.$/,
    );
    expect(own.at(-1)!.process).toMatch(/^\d+:M$/);
    expect(
      own.filter(textFilter('election -won -delayed -currently')).map(({ text }) => text),
    ).toEqual(['Starting a failover election for epoch 7.']);
  });

  test('forgets an abandoned future', async () => {
    const run = await failoverAt(({ type }) => type === 'killed');
    const book = new LogBook();
    expect(book.update(run.history.facts).filter(textFilter('election won'))).toHaveLength(1);
    await run.submit('lab start 7001');
    expect(book.update(run.history.facts).filter(textFilter('election won'))).toHaveLength(0);
  });
});
