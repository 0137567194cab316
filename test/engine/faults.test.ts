import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { myself } from '../../src/engine/cluster/view';
import { allEntries } from '../../src/engine/keyspace/keyspace';
import { isReplica } from '../../src/engine/server/node';
import { Run } from '../../src/run/run';
import { factsOf, QUICK } from '../runs';
import { faultSchedule, propertyOptions } from './fault-schedules';
import { operate } from './operator';

const TIMEOUT_MS = 3_600_000;

/** Plays on past a line that the lab gives up on, such as a loop of redirects. */
async function playOn(script: string, seed: number) {
  const run = await Run.open(script, { seed, rewindable: false });
  while (!run.isScriptDone) run.step();
  return run;
}

const repeated = (names: string[]) => names.filter((name, index) => names.indexOf(name) !== index);

function expectSafeElections(run: Run) {
  const votes = factsOf(run, 'voteGranted').map(({ node, epoch }) => `${node} in ${epoch}`);
  expect(repeated(votes), 'masters that voted twice').toEqual([]);
  const wins = factsOf(run, 'electionWon').map(({ epoch }) => epoch);
  expect(repeated(wins), 'epochs with two winners').toEqual([]);
}

/** Two shards fail together on a slow network, so their replicas often ask in the same epoch. */
const rivalElections = fc.record({ seed: fc.nat(), latencyMs: fc.integer({ min: 100, max: 400 }) });

describe('under random faults', { timeout: TIMEOUT_MS }, () => {
  it('elections are safe, and after healing all nodes agree and replicas match masters', () =>
    fc.assert(
      fc.asyncProperty(faultSchedule, async ({ seed, script, recovery }) => {
        const run = await playOn(`${script}\n${recovery}`, seed);
        expectSafeElections(run);
        const nodes = [...run.world.nodes.values()];
        for (const node of nodes) {
          expect(node.cluster.slots, `${node.address}'s slot map`).toEqual(nodes[0]!.cluster.slots);
          expect(node.cluster.state.value).toBe('ok');
          if (!isReplica(node)) continue;
          const master = run.world.nodes.get(
            run.world.identities.get(myself(node.cluster).masterId!)!,
          )!;
          const dataOf = ({ keyspace }) =>
            new Map([...allEntries(keyspace)].map(([key, { value }]) => [key, value]));
          expect(dataOf(node), `${node.address}'s data`).toEqual(dataOf(master));
        }
      }),
      propertyOptions(25),
    ));

  it('a master votes once in an epoch, and no two replicas win one', () =>
    fc.assert(
      fc.asyncProperty(rivalElections, async ({ seed, latencyMs }) => {
        const run = await playOn(
          `${QUICK} --masters 5\nlab latency ${latencyMs} --jitter 400\nlab kill 7001 7002\nsleep 20`,
          seed,
        );
        expect(factsOf(run, 'electionStarted').length).toBeGreaterThan(1);
        expectSafeElections(run);
      }),
      propertyOptions(20),
    ));
});

/** Counts up under whatever `change` does, and checks that every acknowledged INCR is kept. */
async function expectNoLoss(seed: number, latencyMs: number, key: string, change: string) {
  const lab = await operate(`${QUICK}\nlab fill 300\nlab latency ${latencyMs}\n${change} &`, seed);
  const writes = Array.from(
    { length: 120 },
    (_, n) => `redis-cli -c -p 7002 incr {${key}}${n % 7} &\nsleep ${latencyMs / 2000}`,
  );
  const output = await lab.type(`${writes.join('\n')}\nlab wait\nsleep 3`);
  const acknowledged = output.match(/\(integer\)/g)!.length;
  const counters = Array.from({ length: 7 }, (_, n) => `{${key}}${n}`).join(' ');
  const kept = await lab.cli(7002, `-c --raw mget ${counters}`);
  expect(acknowledged).toBe(120);
  expect(kept.split('\n').reduce((sum, count) => sum + Number(count), 0)).toBe(acknowledged);
  return lab;
}

describe('no acknowledged write is lost', { timeout: TIMEOUT_MS }, () => {
  const latencies = fc.integer({ min: 1, max: 40 });

  it('in a reshard without faults', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), latencies, async (seed, latencyMs) => {
        const reshard =
          'reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7003 --cluster-slots 1';
        // The tag 06S is in slot 0, the first to move.
        const lab = await expectNoLoss(
          seed,
          latencyMs,
          '06S',
          `redis-cli --cluster ${reshard} --cluster-yes`,
        );
        expect(lab.node(7001).stats.errors.get('ASK')).toBeGreaterThan(0);
        expect(await lab.cli(7003, 'cluster countkeysinslot 0')).toBe('(integer) 7');
      }),
      propertyOptions(8),
    ));

  it('in a default manual failover', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), latencies, async (seed, latencyMs) => {
        const lab = await expectNoLoss(
          seed,
          latencyMs,
          'b',
          `sleep ${latencyMs / 50}\nredis-cli -p 7004 cluster failover`,
        );
        expect(await lab.info(7004, 'role')).toBe('master');
      }),
      propertyOptions(8),
    ));
});
