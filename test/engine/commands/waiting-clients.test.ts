import { describe, expect, it } from 'vitest';
import { play } from './play';

// These are not transcripts, because a recording holds only one client at a time.

/** Starts clients one after another, acts, and gives the words that each client has printed. */
async function heardBy(clients: string[], actions: string[]) {
  const starts = clients.flatMap((words) => [`redis-cli -p ${words} &`, 'sleep 0.1']);
  const { outputs } = await play(['lab create', ...starts, ...actions, 'sleep 1']);
  return clients.map((_, index) =>
    outputs[1 + 2 * index]!.replace(/^\d\) |"|\(\w+\) /gm, '').replaceAll('\n', ' '),
  );
}

const MOVE_HELLO = [
  'redis-cli -p 7002 cluster setslot 866 importing @7001',
  'redis-cli -p 7001 cluster setslot 866 migrating @7002',
  'sleep 0.3',
  'redis-cli -p 7002 cluster setslot 866 node @7002',
];
const FAIL_OVER = ['redis-cli -p 7004 cluster failover', 'sleep 1'];

describe('BLPOP', () => {
  it('serves clients in the order that they blocked', async () => {
    const heard = await heardBy(
      ['7001 blpop {b}q 0', '7001 blpop {b}x {b}q 0'],
      ['redis-cli -p 7001 rpush {b}q a b c'],
    );
    expect(heard).toEqual(['{b}q a', '{b}q b']);
  });

  it('waits through a migration, until the slot has a new owner', async () => {
    expect(await heardBy(['7001 blpop hello 0'], MOVE_HELLO)).toEqual(['MOVED 866 127.0.0.1:7002']);
  });

  it('is released when its master is demoted', async () => {
    expect(await heardBy(['7001 blpop b 0'], FAIL_OVER)).toEqual([
      expect.stringMatching(/^UNBLOCKED /),
    ]);
  });
});

describe('a subscriber', () => {
  it('hears PUBLISH from any node, once for each pattern', async () => {
    const [heard] = await heardBy(
      ["7003 psubscribe 'c*' '*'"],
      ['redis-cli -p 7002 publish chat y'],
    );
    expect(heard).toBe('psubscribe c* 1 psubscribe * 2 pmessage c* chat y pmessage * chat y');
  });

  it('hears SPUBLISH from its shard', async () => {
    const [heard] = await heardBy(['7004 ssubscribe b'], ['redis-cli -p 7001 spublish b hi']);
    expect(heard).toBe('ssubscribe b 1 smessage b hi');
  });

  it.each([
    ['its slot moves', MOVE_HELLO],
    ['its node follows a new master', FAIL_OVER],
  ])('loses a shard channel when %s', async (_, actions) => {
    expect(await heardBy(['7001 ssubscribe hello'], actions)).toEqual([
      'ssubscribe hello 1 sunsubscribe hello 0',
    ]);
  });
});
