import { expect } from 'vitest';
import { QUICK } from '../../runs';
import { operate } from '../operator';

export const peer = {
  async 'a killed master is suspected, then failed everywhere at once, then cleared'() {
    const lab = await operate(`${QUICK}\nlab cut 7001 7006\nsleep 5`);
    expect(await lab.flags(7006, 7001)).toBe('master,fail?');
    await lab.cli(7005, 'config set cluster-node-timeout 60000');
    await lab.type('lab kill 7001\nsleep 8');
    const times = [7002, 7003, 7004, 7005, 7006].map(
      (port) => lab.log(port, /Marking node|FAIL message received/)[0]!.ms,
    );
    expect(Math.max(...times) - Math.min(...times)).toBeLessThan(1);
    await lab.type('lab start 7001\nsleep 1');
    expect(await lab.flags(7002, 7001)).toBe('slave');
  },

  async 'an answer ends a suspicion'() {
    const lab = await operate(`${QUICK}\nlab cut 7001 7002\nsleep 5`);
    expect(await lab.flags(7001, 7002)).toBe('master,fail?');
    await lab.type('lab heal\nsleep 4');
    expect(await lab.flags(7001, 7002)).toBe('master');
  },

  async 'a slot owner that answers again stays failed for twice the node timeout'() {
    const lab = await operate(`${QUICK} --replicas 0\nlab pause 7003`);
    lab.untilFact(7001, 'clusterDown');
    await lab.type('lab resume 7003');
    expect(lab.untilFact(7001, 'failCleared')).toBeGreaterThan(4000);
  },

  async 'a handshake that nobody answers is dropped after the node timeout'() {
    const lab = await operate(`${QUICK}\nredis-cli -p 7001 cluster meet 127.0.0.1 7009\nsleep 1.9`);
    expect(await lab.flags(7001, 7009)).toBe('handshake');
    await lab.type('sleep 0.2');
    expect(await lab.flags(7001, 7009)).toBe('');
  },

  async 'a restart keeps the failure flags of nodes.conf'() {
    const lab = await operate(`${QUICK}\nlab kill 7006\nlab cut 7001 7005\nsleep 8`);
    await lab.type('lab kill 7001\nlab start 7001');
    expect(await lab.flags(7001, 7006)).toBe('slave,fail');
    expect(await lab.flags(7001, 7005)).toBe('slave,fail?');
  },
};

export const role = {
  async 'a replica changes masters, is promoted, or is reset to an empty master'() {
    const lab = await operate(`${QUICK}\nlab fill 30\nsleep 1`);
    await lab.cli(7004, 'cluster replicate @7002');
    expect(await lab.info(7004, 'master_port')).toBe('7002');
    await lab.cli(7006, 'cluster failover takeover');
    expect(await lab.cli(7006, 'get key:3')).toBe('"3"');
    await lab.cli(7005, 'cluster reset');
    expect([await lab.info(7005, 'role'), await lab.cli(7005, 'dbsize')]).toEqual([
      'master',
      '(integer) 0',
    ]);
  },
};

const ALL = 'cluster addslotsrange 0 16383';
const LONE = `lab add 7001 --cluster-node-timeout 3000\nredis-cli -p 7001 ${ALL}`;
const [HOLE, MEND] = ['cluster delslots 5', 'cluster addslots 5'];

export const clusterState = {
  async 'a master serves two seconds after it starts, and not while a slot is uncovered'() {
    const lab = await operate(LONE);
    expect(lab.untilFact(7001, 'clusterUp')).toBeCloseTo(2050, -2.1);
    await lab.cli(7001, HOLE);
    expect(await lab.state(7001)).toBe('fail');
    await lab.cli(7001, MEND);
    expect(await lab.state(7001)).toBe('ok');
  },

  async 'a master waits the rejoin delay after each time that it was in a minority'() {
    const lab = await operate(`${LONE}\nsleep 3`);
    const rejoin = async (before: string[]) => {
      for (const command of [...before, 'cluster flushslots', ALL]) await lab.cli(7001, command);
      return lab.untilFact(7001, 'clusterUp');
    };
    expect(await rejoin([])).toBeCloseTo(3050, -2.1);
    expect(await rejoin([HOLE])).toBeCloseTo(3050, -2.1);
    await lab.type(`redis-cli -p 7001 cluster flushslots\nredis-cli -p 7001 ${ALL}\nsleep 2`);
    expect(await rejoin([])).toBeCloseTo(3050, -2.1);
  },

  async 'the rejoin delay runs while slots are still uncovered'() {
    const lab = await operate(
      'lab add 7001\nsleep 3\nredis-cli -p 7001 cluster addslots 0\nsleep 6',
    );
    await lab.cli(7001, 'cluster addslotsrange 1 16383');
    expect(await lab.state(7001)).toBe('ok');
  },

  async 'a replica waits for neither delay'() {
    const lab = await operate(`${QUICK}\nlab kill 7004\nlab start 7004\nsleep 0.2`);
    expect(await lab.state(7004)).toBe('ok');
    await lab.type('lab pause 7002 7003\nsleep 4\nlab resume 7002');
    expect(lab.untilFact(7004, 'suspicionCleared')).toBeLessThan(1);
    expect(lab.log(7004, /Cluster state changed/).at(-1)!.text).toBe('Cluster state changed: ok');
    await lab.type('lab resume 7003\nsleep 10');

    await lab.type(
      'lab kill 7003 7006\nsleep 6\nlab pause 7002\nsleep 4\nlab resume 7002\nsleep 0.1',
    );
    expect(await lab.state(7004)).toBe('fail');
    await lab.type('redis-cli -p 7004 config set cluster-require-full-coverage no\nsleep 0.11');
    expect(await lab.state(7004)).toBe('ok');
  },
};
