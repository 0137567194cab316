import fc from 'fast-check';

/** `FAULT_RUNS=2000 npm test -- faults` runs long; `FAULT_SEED` replays the seed that a failure prints. */
export const propertyOptions = (quickRuns: number) => ({
  numRuns: Number(process.env.FAULT_RUNS ?? quickRuns),
  seed: Number(process.env.FAULT_SEED ?? 1),
  endOnFailure: true,
});

const index = fc.nat(99);

const fault = fc.record({
  kind: fc.constantFrom(
    'kill',
    'kill',
    'pause',
    'revive',
    'revive',
    'partition',
    'cut',
    'heal',
    'failover',
    'force',
    'slow',
  ),
  a: index,
  b: index,
  sleepMs: fc.oneof(fc.nat(50), fc.nat(9000)),
});

/** A cluster of some shape, a schedule of faults, and then the lines that end every fault. */
export const faultSchedule = fc
  .record({
    seed: fc.nat(),
    masters: fc.integer({ min: 3, max: 5 }),
    replicas: fc.integer({ min: 1, max: 2 }),
    faults: fc.array(fault, { minLength: 4, maxLength: 14 }),
  })
  .map(({ seed, masters, replicas, faults }) => {
    const port = (n: number) => 7001 + (n % (masters * (1 + replicas)));
    const down = new Map<number, string>();
    const revive = (p: number) => {
      const verb = down.get(p) === 'kill' ? 'start' : 'resume';
      return down.delete(p) ? [`lab ${verb} ${p}`] : [];
    };
    const linesOf = ({ kind, a, b }): string[] => {
      const [p, q] = [port(a), port(b)];
      if (kind === 'revive') return revive([...down.keys()][a % down.size]!);
      if (kind === 'heal') return ['lab heal'];
      if (kind === 'slow') return [`lab latency ${b * 2} --jitter ${a * 2}`];
      if (kind === 'partition') return [`lab partition ${p} ${q}`];
      if (kind === 'cut') return p === q ? [] : [`lab cut ${p} ${q}`];
      if (down.has(p)) return [];
      if (kind === 'failover') return [`redis-cli -p ${p} cluster failover &`];
      if (kind === 'force') return [`redis-cli -p ${p} cluster failover force &`];
      down.set(p, kind);
      return [`lab ${kind} ${p}`];
    };
    const lines = [
      `lab create --masters ${masters} --replicas ${replicas} --cluster-node-timeout 2000`,
      'lab fill 30',
      ...faults.flatMap((each) => [
        ...linesOf(each),
        `redis-cli -c -p ${port(each.b)} incr n${each.a} &`,
        `sleep ${each.sleepMs / 1000}`,
      ]),
    ];
    const recovery = [
      'lab heal',
      'lab latency 0.1',
      ...[...down.keys()].flatMap(revive),
      'sleep 150',
    ];
    return { seed, script: lines.join('\n'), recovery: recovery.join('\n') };
  });
