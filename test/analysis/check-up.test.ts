import { describe, expect, test } from 'vitest';
import { checkUp } from '../../src/analysis/check-up/check-up';
import { entryNode, NEW_NODE } from '../../src/analysis/check-up/finding';
import { twinScript } from '../../src/analysis/twin';
import { cluster, HEALTHY, idOf, nodeLines, lastOutput, sample } from './samples';

const kindsIn = (text: string) => checkUp(cluster(text)).map(({ kind }) => kind);
const extra = (row: string) => HEALTHY + nodeLines(row).replace('myself,', '');
const withoutReplica = (text: string) => text.replace(/.*10.0.0.2:7001.*\n/, '');

test('a sound cluster has no findings', () => {
  expect(kindsIn(HEALTHY)).toEqual([]);
});

test.each([
  ['kubernetes-ghosts.txt', ['failedOwner', 'noReplica', 'ghosts']],
  ['log-line-quoted.txt', ['openSlots', 'votersOnHost', 'sharedHost']],
  ['managed-fragmented-wrapped.txt', ['imbalance']],
])('%s', (name, kinds) => {
  expect(kindsIn(sample(name))).toEqual(kinds);
});

const DOWN = /cluster_state:fail/;

describe.each([
  ['uncovered', HEALTHY.replace('0-5460', '3-5460'), /Not all 16384 slots are covered/],
  ['failedOwner', HEALTHY.replace('7000 master', '7000 master,fail'), /CLUSTERDOWN/],
  ['openSlots', HEALTHY.replace('0-5460', `0-5460 [9->-${idOf(2)}]`), /slots are open: 9/],
  ['noReplica', withoutReplica(HEALTHY), DOWN],
  ['noReplica', withoutReplica(extra('7 10.0.0.7:7000 slave @2')), DOWN],
  ['noReplica', HEALTHY.replace('slave', 'slave,nofailover'), DOWN],
  ['sharedHost', HEALTHY.replace('10.0.0.2:7001', '10.0.0.1:7002'), DOWN],
  ['votersOnHost', HEALTHY.replace('10.0.0.2:7000', '10.0.0.1:7002'), DOWN],
  ['ghosts', extra('7 :0@0 master,fail,noaddr'), /noaddr/],
  ['imbalance', HEALTHY.replace('0-5460', '0-5700').replace('5461-', '5701-'), /5701 slots/],
])('%s (%#)', (kind, text, consequence) => {
  const imported = cluster(text);
  const finding = checkUp(imported).find((one) => one.kind === kind)!;

  test('can be watched', async () => {
    expect(await lastOutput(twinScript(imported) + finding.watch.join('\n'))).toMatch(consequence);
  });

  test('is mended by its commands', async () => {
    const { host, port } = entryNode(imported.nodes);
    const mend = finding.mend.map((line) =>
      line.replace(NEW_NODE, '10.0.0.9:7000').replace(/^redis-cli --cluster fix/, 'echo yes | $&'),
    );
    const script = [
      'lab add 10.0.0.9:7000',
      ...mend,
      'sleep 20',
      `redis-cli -h ${host} -p ${port} cluster nodes`,
    ];
    expect(kindsIn(await lastOutput(twinScript(imported) + script.join('\n')))).not.toContain(kind);
  });
});

test('two masters can’t elect anyone', async () => {
  const imported = cluster(
    nodeLines('1 a:1 master 0-8191', '2 b:1 master 8192-16383', '3 c:1 slave @1', '4 d:1 slave @2'),
  );
  const [finding] = checkUp(imported);
  expect(finding).toMatchObject({ kind: 'fewVoters', details: { count: 2, quorum: 2 } });
  expect(await lastOutput(twinScript(imported) + finding!.watch.join('\n'))).toMatch(DOWN);
});
