import { expect } from 'vitest';
import { electionPhase } from '../../../src/engine/cluster/election-machine';
import { QUICK } from '../../runs';
import { operate } from '../operator';

/** 7007 has a write that 7004 lacks, and is frozen before it can say so. */
async function outranked(phase: string) {
  const lab = await operate(
    `${QUICK} --replicas 2\nlab cut 7001 7004\nredis-cli -p 7001 set hello 1\nlab pause 7007\nlab kill 7001`,
  );
  lab.until(() => electionPhase(lab.node(7004).cluster.election.value) === phase);
  await lab.type('lab resume 7007\nsleep 5');
  const [planned] = lab.log(7004, /Start of election delayed for \d+ milliseconds \(rank #0/);
  expect(lab.log(7004, /Replica rank updated to #1, added 1000 milliseconds/)).toHaveLength(1);
  for (const { ms } of lab.log(7004, /Starting a failover election/)) {
    expect(ms - planned!.ms).toBeGreaterThan(1500);
  }
}

export const election = {
  async 'a replica waits half a second to a second, asks, and wins with a quorum'() {
    const lab = await operate(`${QUICK}\nlab kill 7001`);
    lab.untilFact(7004, 'electionScheduled');
    const waitedMs = lab.untilFact(7004, 'electionWon');
    expect(waitedMs).toBeGreaterThan(500);
    expect(waitedMs).toBeLessThan(1102);
    expect(await lab.cli(7004, 'set hello 1')).toBe('OK');
  },

  async 'without a quorum an attempt expires after 2 timeouts, and the next starts after 4'() {
    const lab = await operate(`${QUICK}\nlab kill 7001`);
    lab.untilFact(7004, 'electionScheduled');
    await lab.type('lab cut 7004 7003');
    lab.untilFact(7004, 'electionStarted');
    expect(lab.untilFact(7004, 'electionExpired')).toBeCloseTo(3950, -2.1);
    expect(lab.untilFact(7004, 'electionScheduled')).toBeCloseTo(4050, -2.1);
    expect(await lab.info(7004, 'role')).toBe('slave');
  },

  async 'FORCE asks for votes with no delay'() {
    const lab = await operate(`${QUICK}\nredis-cli -p 7004 cluster failover force`);
    lab.untilFact(7004, 'electionScheduled');
    expect(lab.untilFact(7004, 'electionWon')).toBeLessThan(1);
  },

  'a fresher sibling lengthens the delay': () => outranked('delaying'),
  'a fresher sibling counts up to the moment of asking': () => outranked('due'),
};

export const manualFailover = {
  async 'the master holds writes until its replica has them all, then redirects them'() {
    const lab = await operate(
      `${QUICK}\nlab latency 7001 7004 50\nredis-cli -p 7004 cluster failover`,
    );
    lab.untilFact(7001, 'writesPaused');
    const sinceUs = lab.run.cursor.atUs;
    expect(await lab.cli(7001, 'get hello')).toBe('(nil)');
    expect(await lab.cli(7001, 'set hello 1')).toBe('(error) MOVED 866 127.0.0.1:7004');
    expect(lab.run.cursor.atUs - sinceUs).toBeLessThan(1_000_000);
  },

  async 'both sides give up after five seconds, and the held write goes through'() {
    const lab = await operate(
      `${QUICK}\nlab pause 7002 7003\nredis-cli -p 7004 cluster failover\nsleep 0.1`,
    );
    await lab.type('lab kill 7004\nlab resume 7002 7003');
    expect(await lab.cli(7001, 'set hello 1')).toBe('OK');
    const [asked, gaveUp] = lab.log(7001, /Manual failover (requested|timed out)/);
    expect(gaveUp!.ms - asked!.ms).toBeCloseTo(5000, 0);
  },

  async 'FORCE needs nothing from the master'() {
    const lab = await operate(
      'lab create\nlab pause 7001\nredis-cli -p 7004 cluster failover force\nsleep 0.2',
    );
    expect(await lab.info(7004, 'role')).toBe('master');
  },
};
