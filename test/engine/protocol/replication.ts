import { expect } from 'vitest';
import { operate } from '../operator';

const PAIR = 'lab create --masters 1\nlab fill 10\nsleep 1';
const NEW_REPLICA = `${PAIR}\nlab kill 7002\nlab wipe 7002\nlab start 7002`;

async function expectInSync(lab) {
  await lab.type('sleep 12\nredis-cli -p 7001 set late 1\nsleep 0.2');
  expect(await lab.info(7002, 'master_link_status')).toBe('up');
  expect(await lab.cli(7002, 'dbsize')).toBe(await lab.cli(7001, 'dbsize'));
}

export const masterLink = {
  async 'a replica retries a dead master each second, and resumes from its snapshot'() {
    const lab = await operate(`${PAIR}\nlab stop 7001\nsleep 3`);
    expect(await lab.info(7002, 'master_link_status')).toBe('down');
    expect(lab.log(7002, /Connection refused/).length).toBeGreaterThanOrEqual(3);
    await lab.type('lab start 7001');
    await expectInSync(lab);
    expect(lab.log(7002, /Successful partial resynchronization/)).toHaveLength(1);
  },

  async 'a replica starts over if its master dies before the snapshot'() {
    const lab = await operate(`${NEW_REPLICA}\nsleep 1\nlab kill 7001\nlab start 7001`);
    await expectInSync(lab);
  },

  async 'a replica starts over if the snapshot never arrives'() {
    const lab = await operate(`${NEW_REPLICA}\nlab latency 7001 7002 1 --jitter 50`, 2);
    lab.until(() => lab.node(7002).replication.masterLink.value === 'sync');
    await lab.type('lab cut 7001 7002\nsleep 0.1\nlab kill 7001\nlab heal\nlab start 7001');
    await expectInSync(lab);
  },

  async 'a promoted replica follows nobody'() {
    const lab = await operate(
      `${PAIR}\nlab cut --bus 7001 7002\nredis-cli -p 7002 cluster failover takeover`,
    );
    await lab.type('redis-cli -p 7001 set late 1\nsleep 1');
    expect(await lab.cli(7002, 'get late')).toBe('(nil)');
  },
};

export const replicaSync = {
  async 'a full sync waits about five seconds, and the replica counts once it has loaded'() {
    const lab = await operate(`${NEW_REPLICA}\nsleep 1`);
    expect(await lab.info(7001, 'slave0')).toContain('state=wait_bgsave');
    expect(lab.untilFact(7001, 'replicaOnline')).toBeCloseTo(4000, -3.31);
    expect(await lab.cli(7001, 'wait 1 100')).toBe('(integer) 1');
  },

  async 'a replica that missed a little gets only that, from the backlog'() {
    const lab = await operate(
      `${PAIR}\nlab stop 7002\nredis-cli -p 7001 set b 1\nlab start 7002\nsleep 0.01`,
    );
    expect(lab.log(7001, /accepted. Sending 27 bytes of backlog/)).toHaveLength(1);
    expect(await lab.cli(7002, 'dbsize')).toBe('(integer) 11');
  },

  async 'a replica that missed more than the backlog holds gets everything'() {
    const lab = await operate(
      `${PAIR}\nredis-cli -p 7001 config set repl-backlog-size 16kb\nlab stop 7002`,
    );
    await lab.type('lab fill 2000\nlab start 7002');
    await expectInSync(lab);
    expect(lab.log(7001, /for lack of backlog/)).toHaveLength(1);
  },
};

const LAGGING = `${PAIR}\nlab pause 7002\nredis-cli -p 7001 set b 1`;
const REFUSED = 'Could not connect to Redis at 127.0.0.1:7001: Connection refused';

export const process = {
  async 'a killed node refuses, and a paused one hangs until it resumes or dies'() {
    const lab = await operate(`${PAIR}\nlab pause 7001\nredis-cli -p 7001 ping &\nsleep 1`);
    expect(await lab.type('lab resume 7001\nlab wait')).toBe('PONG');
    await lab.type('lab pause 7001\nlab kill 7001');
    expect(await lab.cli(7001, 'ping')).toBe(REFUSED);
    await lab.type('lab start 7001\nlab kill 7001');
    expect(await lab.cli(7001, 'ping')).toBe(REFUSED);
  },

  async 'a woken master acknowledges a waiting write that it then loses'() {
    const lab = await operate(
      'lab create --cluster-node-timeout 2000\nredis-cli -p 7001\nlab pause 7001\nsleep 8',
    );
    expect(await lab.type('SET hello lost &\nsleep 0.1\nlab resume 7001\nlab wait')).toBe('OK');
    expect(await lab.type('sleep 8\nredis-cli -c -p 7001 get hello')).toBe('(nil)');
  },

  async 'SHUTDOWN saves, and with nobody lagging exits at once'() {
    const lab = await operate(`${PAIR}\nsleep 1\nredis-cli -p 7001 shutdown\nlab start 7001`);
    expect(await lab.cli(7001, 'dbsize')).toBe('(integer) 10');
  },

  async 'SHUTDOWN waits for a lagging replica, for ten seconds at most'() {
    const lab = await operate(`${LAGGING}\nredis-cli -p 7001 shutdown &`);
    expect(lab.untilFact(7001, 'shutDown')).toBeCloseTo(10_000, -1);
    const other = await operate(
      `${LAGGING}\nredis-cli -p 7001 shutdown &\nsleep 1\nlab resume 7002`,
    );
    expect(other.untilFact(7001, 'shutDown')).toBeLessThan(1100);
  },

  async 'a waiting SHUTDOWN can be called off, or cut short by a kill'() {
    const lab = await operate(`${LAGGING}\nredis-cli -p 7001 shutdown &\nsleep 1`);
    await lab.type('redis-cli -p 7001 shutdown abort\nsleep 11');
    expect(await lab.cli(7001, 'ping')).toBe('PONG');
    await lab.type('redis-cli -p 7001 shutdown &\nsleep 1\nlab kill 7001');
    expect(await lab.cli(7001, 'ping')).toBe(REFUSED);
  },
};
