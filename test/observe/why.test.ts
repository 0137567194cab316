import { describe, expect, it } from 'vitest';
import type { Fact } from '../../src/engine/facts';
import { causeChain, ruleOf } from '../../src/run/observe/why';
import { whyNot } from '../../src/run/observe/why-not';
import type { Run } from '../../src/run/run';
import { Story } from '../../src/views/playback/story';
import RULES from '../../src/views/panels/why/rule-messages.en';
import { at, QUICK, play } from '../runs';
import { enter, OPEN_SLOT } from './lines';

const reasons = (run: Run) => [...new Set(whyNot(run.world).map(({ reason }) => reason))];
const last = (run: Run, type: Fact['type']) => run.facts.findLast((fact) => fact.type === type)!;

const BLOCKED = {
  noMajority: [QUICK, 'lab kill 7001 7002', 'sleep 8'],
  staleReplica: [
    `${QUICK} --cluster-replica-validity-factor 1 --cluster-replica-no-failover yes`,
    'lab kill 7001',
    'sleep 20',
    'redis-cli -p 7004 config set cluster-replica-no-failover no',
  ],
  neverSynced: [QUICK, 'lab kill 7001 7004', 'lab start 7004', 'sleep 8'],
  noFailover: [`${QUICK} --cluster-replica-no-failover yes`, 'lab kill 7001', 'sleep 8'],
  noReplica: [
    QUICK,
    'redis-server --port 7007 --cluster-enabled yes --cluster-node-timeout 2000',
    'redis-cli -p 7007 cluster meet 127.0.0.1 7001',
    'sleep 5',
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7007 --cluster-slots 3 --cluster-yes',
    'lab kill 7007',
    'sleep 8',
  ],
  masterIsUp: [QUICK, 'lab cut 7001 7004', 'sleep 8'],
  uncoveredSlots: [
    'lab create --replicas 0',
    'redis-cli --cluster call 127.0.0.1:7001 cluster delslots 5',
    'sleep 1',
  ],
};

describe('why not', () => {
  it('finds nothing in a healthy cluster, nor after a failover', async () => {
    const run = await play([QUICK]);
    expect(whyNot(run.world)).toEqual([]);
    await enter(run, 'lab kill 7001', 'sleep 8');
    expect(whyNot(run.world)).toEqual([]);
  });

  it('follows a failover through each wait', async () => {
    const run = await play([QUICK, 'lab kill 7001']);
    const seen = new Set<string>();
    while (!run.facts.some(({ type }) => type === 'promoted')) {
      seen.add(reasons(run)[0]!);
      run.step();
    }
    seen.delete('waitingForReports');
    expect([...seen]).toEqual(['waitingForTimeout', 'waitingForDelay', 'waitingForVotes']);
  });

  it.each(Object.entries(BLOCKED))('names %s, and each way out works', async (reason, lines) => {
    const run = await play([...lines, 'sleep 10']);
    const [obstacle] = whyNot(run.world);
    expect(obstacle!.reason).toBe(reason);
    expect(obstacle!.waysOut.length).toBeGreaterThan(0);
    for (const { command } of obstacle!.waysOut) {
      const trial = await play([...lines, 'sleep 10', command]);
      if (command.includes('fix')) await enter(trial, 'yes');
      await enter(trial, 'sleep 15');
      const left = whyNot(trial.world).filter(
        (other) =>
          JSON.stringify(other.waysOut.at(-1)) === JSON.stringify(obstacle!.waysOut.at(-1)),
      );
      expect(
        left.map((other) => other.reason),
        command,
      ).not.toContain(reason);
    }
  });

  it('gives the numbers of a lost majority', async () => {
    const run = await play(BLOCKED.noMajority);
    expect(whyNot(run.world)).toMatchObject([
      { reason: 'noMajority', replica: at(7004), reachable: 1, quorum: 2, size: 3 },
      { reason: 'noMajority', replica: at(7005) },
      { reason: 'minority', nodes: [7003, 7004, 7005, 7006].map(at), reachable: 1 },
    ]);
  });

  it('tells the delays of a master that returns', async () => {
    const run = await play([
      'lab create --replicas 0 --cluster-node-timeout 2000',
      'lab partition 7001',
    ]);
    const seen = new Set<string>();
    await enter(run, 'sleep 4.5', 'lab heal');
    for (let turn = 0; turn < 60; turn++) {
      run.advanceTo(run.cursor.atUs + 100_000);
      for (const reason of reasons(run)) seen.add(reason);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['failLingers', 'rejoinDelay']));
    await enter(run, 'sleep 5', 'lab kill 7001', 'lab start 7001');
    expect(whyNot(run.world)).toMatchObject([{ reason: 'writableDelay', remainingMs: 2000 }]);
  });

  it('recognises a split vote', async () => {
    const script = [`${QUICK} --masters 5`, 'lab latency 150 --jitter 300', 'lab kill 7001 7002'];
    for (let seed = 1; ; seed++) {
      expect(seed).toBeLessThan(60);
      const run = await play([...script, 'sleep 8'], { seed });
      if (run.facts.some(({ type }) => type === 'promoted')) continue;
      const denials = run.facts.filter((fact) => ruleOf(fact).name === 'voteDenied.alreadyVoted');
      if (denials.length < 3) continue;
      return expect(reasons(run)).toContain('splitVote');
    }
  });
});

describe('why', () => {
  it('leads from a loss back to the command behind it', async () => {
    const run = await play([QUICK, 'lab partition 7001', 'redis-cli -p 7001 incr bar', 'sleep 8']);
    const chain = causeChain(run, last(run, 'writesLost').id);
    expect(chain[0]).toMatchObject({ type: 'lineStarted', line: 1 });
    expect(chain.map(({ type }) => type).filter((type) => type !== 'failHeard')).toEqual([
      'lineStarted',
      'partitioned',
      'peerSuspected',
      'peerFailed',
      'electionScheduled',
      'electionStarted',
      'voteGranted',
      'voteReceived',
      'electionWon',
      'promoted',
      'writesLost',
    ]);
    expect(ruleOf(last(run, 'peerFailed')).numbers).toMatchObject({
      reports: 2,
      size: 3,
      windowMs: 4000,
    });
  });

  it('puts a recovery down to the heal, not to the outage', async () => {
    const run = await play([
      `${QUICK} --replicas 0`,
      'lab partition 7001',
      'sleep 5',
      'lab heal',
      'sleep 9',
    ]);
    const up = run.facts.findLast((fact) => fact.type === 'clusterUp' && fact.node === at(7001))!;
    expect(causeChain(run, up.id)[1]!.type).toBe('healed');
  });

  const STORIES = {
    ...BLOCKED,
    return: [QUICK, 'lab fill 9', 'lab kill 7001', 'sleep 8', 'lab start 7001'],
    heal: [
      QUICK,
      'lab partition 7001',
      'redis-cli -p 7001 incr bar',
      'sleep 8',
      'redis-cli -p 7001 incr bar',
      'lab heal',
    ],
    wake: [
      `${QUICK} --replicas 2`,
      'lab pause 7001',
      'sleep 8',
      'lab resume 7001',
      'redis-cli -c -p 7002 get bar',
    ],
    handover: [
      QUICK,
      'redis-cli -p 7004 cluster failover',
      'redis-cli -p 7005 cluster failover takeover',
    ],
    migration: [
      QUICK,
      'redis-cli -p 7003 mset foo 1 {foo}2 2',
      ...OPEN_SLOT,
      'redis-cli -p 7003 migrate 127.0.0.1 7001 foo 0 1000',
      'redis-cli -c -p 7003 get foo',
      'redis-cli -p 7001 cluster setslot 12182 node @7001',
    ],
    joining: [
      QUICK,
      'redis-server --port 7007 --cluster-enabled yes',
      'redis-cli -p 7007 cluster meet 127.0.0.1 7001',
      'sleep 5',
      'redis-cli -p 7007 cluster replicate @7001',
    ],
    spare: [`${QUICK} --replicas 2`, 'lab kill 7004 7007'],
    slow: [QUICK, 'lab latency 2500', 'sleep 10', 'lab latency 0.1'],
  };

  it.each(Object.entries(STORIES))(
    'explains every event of %s, back to a line',
    async (_, lines) => {
      const run = await play([...lines, 'sleep 20']);
      const story = new Story();
      story.update(run.facts, run.world);
      const first = run.facts.find((fact) => fact.type === 'lineStarted' && fact.line === 1)!;
      const beats = story.beats.filter(({ id }) => id > first.id);
      expect(beats.length).toBeGreaterThan(0);
      const unexplained = beats.flatMap((beat) => {
        const chain = causeChain(run, beat.id);
        const { name, nodes, numbers } = ruleOf(beat);
        const text =
          (RULES as Record<string, string>)[name] ?? (RULES as Record<string, string>)[beat.type];
        const known = Object.keys({ ...nodes, ...numbers }).map((field) =>
          field.replace(/(Ms|Us|Seconds)$/, ''),
        );
        const missing = [...(text ?? '{rule}').matchAll(/\{(\w+?)(Ms|Seconds)?[:}]/g)].filter(
          ([, field]) => !known.includes(field!),
        );
        const isRooted = chain[0]!.type === 'lineStarted' && chain[0]!.id >= first.id;
        return isRooted && missing.length === 0
          ? []
          : [`${chain.map(({ type }) => type).join(' > ')} ${missing}`];
      });
      expect(unexplained).toEqual([]);
    },
  );
});
