import { expect } from 'vitest';
import { QUICK } from '../../runs';
import { operate } from '../operator';

const OPEN = `redis-cli -p 7001 set b 1
redis-cli -p 7002 cluster setslot 3300 importing @7001
redis-cli -p 7001 cluster setslot 3300 migrating @7002`;
const READY = `lab create --replicas 0\n${OPEN}`;
const MIGRATE = 'redis-cli -p 7001 migrate 127.0.0.1 7002 b 0 1000';
const ASK = '(error) ASK 3300 127.0.0.1:7002';

export const openSlot = {
  async 'the marks make ASK and ASKING work, until STABLE clears them'() {
    const lab = await operate(READY);
    expect(await lab.cli(7001, 'get {b}x')).toBe(ASK);
    expect(await lab.type('redis-cli -p 7002\nASKING\nGET {b}x')).toBe('OK\n(nil)');
    for (const port of [7001, 7002]) await lab.cli(port, 'cluster setslot 3300 stable');
    expect(await lab.cli(7001, 'get {b}x')).toBe('(nil)');
    expect(await lab.type('ASKING\nGET {b}x')).toBe('OK\n(error) MOVED 3300 127.0.0.1:7001');
  },
};

async function expectFailure(script: string, during: string, afterMs: number) {
  const lab = await operate(`${READY}\n${script}`);
  const sinceUs = lab.run.cursor.atUs;
  expect(await lab.type('lab wait')).toContain(`IOERR error or timeout ${during}`);
  expect((lab.run.cursor.atUs - sinceUs) / 1000).toBeCloseTo(afterMs, -1);
  expect(await lab.cli(7001, 'get b')).toBe('"1"');
  return lab;
}

export const migrate = {
  async 'a key leaves the source once the target has it'() {
    const lab = await operate(READY);
    expect(await lab.type(MIGRATE)).toBe('OK');
    expect(await lab.cli(7001, 'get b')).toBe(ASK);
    expect(await lab.cli(7002, 'dbsize')).toBe('(integer) 1');
  },

  async 'after a timeout the key can be on both nodes'() {
    const lab = await expectFailure(`lab pause 7002\n${MIGRATE} &`, 'reading', 1000);
    await lab.type('lab resume 7002\nsleep 0.1');
    expect(await lab.cli(7002, 'dbsize')).toBe('(integer) 1');
  },

  async 'a big enough key blocks its source for so long that it is replaced'() {
    const lab = await operate(`${QUICK}\n${OPEN}\nlab bigkey b 1gb`);
    await lab.type(`${MIGRATE.replace('1000', '60000')}\nsleep 2`);
    expect(await lab.info(7004, 'role')).toBe('master');
  },

  'a cut target times out': () =>
    expectFailure(`lab cut 7001 7002\n${MIGRATE} &`, 'connecting', 1000),
  'a dead target fails at once': () => expectFailure(`lab kill 7002\n${MIGRATE} &`, 'writing', 0),
  'a target that dies during the transfer fails at once': () =>
    expectFailure(`lab bigkey b 50mb\n${MIGRATE} &\nsleep 0.1\nlab kill 7002`, 'writing', 0),
  'a target that dies while restoring refuses the one retry': () =>
    expectFailure(`lab bigkey b 50mb\n${MIGRATE} &\nsleep 0.7\nlab kill 7002`, 'writing', 0),
};

const LOOP = `${READY}\nredis-cli -p 7002 cluster setslot 3300 stable`;
const CLOSED = 'Error: Server closed the connection';

export const request = {
  async 'redis-cli shows redirects, or with -c follows them'() {
    const lab = await operate(`${READY}\n${MIGRATE}`);
    expect(await lab.cli(7003, 'get b')).toBe('(error) MOVED 3300 127.0.0.1:7001');
    expect(await lab.cli(7001, 'get b')).toBe(ASK);
    expect(await lab.cli(7003, '-c get b')).toBe('"1"');
  },

  async 'redis-cli reports a node that refuses, and connects again once it is back'() {
    const lab = await operate(`${READY}\nredis-cli -c -p 7001\nlab kill 7003`);
    expect(await lab.type('GET foo')).toContain('127.0.0.1:7003: Connection refused');
    expect(await lab.type('lab start 7003\nPING')).toBe('PONG');
    expect(await lab.type('READONLY\nMULTI\nPING')).toBe('OK\nOK\nQUEUED');
  },

  async 'redis-cli reports a node that dies with a request or an ASKING in hand'() {
    const lab = await operate(`${READY}\n${MIGRATE}\nlab pause 7002 7003`);
    await lab.type('redis-cli -p 7003 ping &\nredis-cli -c -p 7001 get b &\nsleep 1');
    expect(await lab.type('lab kill 7002 7003\nlab wait')).toBe(`${CLOSED}\n${CLOSED}`);
  },

  async 'redis-cli gives up on a loop of redirects, whichever kind comes last'() {
    for (const port of [7001, 7002]) {
      const lab = await operate(LOOP);
      await expect(lab.cli(port, '-c get {b}x')).rejects.toThrow(/100/);
      const asks = lab.node(7001).stats.errors.get('ASK');
      expect(asks! + lab.node(7002).stats.errors.get('MOVED')!).toBe(101);
    }
  },
};
