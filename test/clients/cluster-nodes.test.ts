import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClusterNodes, parseNodeLine } from '../../src/clients/cluster-nodes';

const [A, B] = ['a'.repeat(40), 'b'.repeat(40)];
const MASTER = `${A} 10.0.0.1:6379@16379,db-1 myself,master - 0 17 3 connected 7 0-5 6 [9-<-${B}] [2->-${B}]`;
const REPLICA = `${B} :0@0,,tls-port=0,shard-id=${A} slave,fail?,noaddr ${A} 5 0 3 disconnected`;

test('reads every field of a line', () => {
  expect(parseNodeLine(MASTER)).toEqual({
    id: A,
    host: '10.0.0.1',
    port: 6379,
    busPort: 16379,
    hostname: 'db-1',
    flags: ['myself', 'master'],
    masterId: undefined,
    pingSentMs: 0,
    pongReceivedMs: 17,
    configEpoch: 3,
    connected: true,
    slots: [{ first: 0, last: 7 }],
    openSlots: [
      { slot: 9, state: 'importing', peer: B },
      { slot: 2, state: 'migrating', peer: B },
    ],
  });
});

test('reads nodes.conf, IPv6 and Redis 3 addresses', () => {
  const old = `${A} fe80::1:7001 master - 0 0 1 connected`;
  expect(parseClusterNodes(`${REPLICA}\r\n${old}\nvars currentEpoch 3\n`)).toMatchObject([
    { host: '', port: 0, hostname: undefined, masterId: A, connected: false },
    { host: 'fe80::1', port: 7001, busPort: undefined },
  ]);
});

test.each(['16384', '5-4', '1-', '[1->-x]', 'x'])('refuses the slot field %s', (field) => {
  expect(parseNodeLine(`${MASTER} ${field}`)).toBeUndefined();
});

test('a damaged line is refused or gives slots in range', () => {
  const damage = fc.tuple(
    fc.nat(MASTER.length),
    fc.nat(4),
    fc.stringMatching(/^[\d :,@[\]-]{0,6}$/),
  );
  const holds = fc.property(damage, ([at, length, text]) => {
    const node = parseNodeLine(MASTER.slice(0, at) + text + MASTER.slice(at + length));
    return (node?.slots ?? []).every(
      ({ first, last }) => 0 <= first && first <= last && last < 16384,
    );
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
