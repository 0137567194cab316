import { expect, test } from 'vitest';
import { allCommands } from '../../src/engine/commands/table';
import { Run } from '../../src/run/run';
import { SCENES } from '../../src/run/scenes';
import { recordOf } from '../../src/run/transcript/json';

const SCRIPT = `lab create --cluster-node-timeout 2000
lab fill 50
redis-cli -p 7001 SET foo bar
redis-cli -c -p 7001 SET foo 1 PX 500
redis-cli -c -p 7001 INCR foo
redis-cli -c -p 7001 MSET {a}1 x {a}2 y
redis-cli -c -p 7001 MGET {a}1 b
redis-cli -c -p 7001 DEL {a}1
redis-cli -p 7001 GET
sleep 1
lab partition 7003
sleep 6
lab heal
redis-cli -p 7006 DBSIZE
lab kill 7002
lab start 7002
sleep 2`;

async function play(script: string) {
  const run = await Run.open(script, { rewindable: false });
  run.finish();
  return recordOf(run);
}

test('plain lines play the same before and after the whole table has loaded', async () => {
  await Run.open(`${SCENES.failover.setup}\n${SCENES.failover.script}`);
  const before = await play(SCRIPT);
  expect(allCommands().has('hset')).toBe(false);

  const hidden = await play('lab create\nredis-cli -p 7003 $(redis-cli -p 7001 ECHO HSET) foo a b');
  expect(hidden.steps[1].output).toBe('(integer) 1\n');
  expect(await play(SCRIPT)).toEqual(before);
});
