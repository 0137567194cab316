import { expect } from 'vitest';
import { requestMachine } from '../../src/clients/app/request-machine';
import { Run } from '../../src/run/run';
import { describeMachine } from '../machine-mutants';
import { QUICK } from '../runs';
import { OPEN_SLOT } from './lines';

/** What a client has counted after these lines. */
const counts = (options: string, lines: string[], expected: object) => async () => {
  const script = [`${QUICK} --replicas 0`, `lab client add app ${options}`, ...lines];
  const run = await Run.open(script.join('\n'), { rewindable: false });
  // Without one of its transitions, the machine may follow redirects for ever.
  expect(run.finish(3000)).toBe(true);
  const { errors, redirects, ...rest } = run.state.apps.get('app')!.counters;
  expect({ ...rest, ...redirects, ...Object.fromEntries(errors) }).toMatchObject(expected);
};

const GET = 'lab client send app GET foo';
const MOVE_SLOT = [7001, 7003].map(
  (port) => `redis-cli -p ${port} cluster setslot 12182 node @7001`,
);
const WRITE = 'lab traffic start --key foo --writes 100 --wait 1 --wait-timeout 100 --count 1 &';
const HALF_MOVED = ['redis-cli -p 7003 set foo 1', ...OPEN_SLOT];
const WITH_REPLICA = [
  'redis-server --port 7004 --cluster-enabled yes',
  'redis-cli -p 7004 cluster meet 127.0.0.1 7003',
  'sleep 1',
  'redis-cli -p 7004 cluster replicate @7003',
  'sleep 7',
];

describeMachine(requestMachine, {
  'succeeds at once': counts('', [GET], { succeeded: 1, roundTrips: 1 }),
  'learns from MOVED': counts('', [...OPEN_SLOT, ...MOVE_SLOT, GET, GET], {
    MOVED: 1,
    succeeded: 2,
  }),
  'only follows MOVED without a cache': counts('--kind no-cache', [GET, GET], {
    MOVED: 2,
    succeeded: 2,
  }),
  'follows ASK': counts('', [...OPEN_SLOT, GET], { ASK: 1, succeeded: 1 }),
  'caches an ASK': counts('--kind ask-as-moved', [...OPEN_SLOT, GET, GET], { ASK: 2, MOVED: 1 }),
  'gives up at an ASK': counts('', [OPEN_SLOT[1]!, GET], {
    ASK: 9,
    MOVED: 8,
    failed: 1,
  }),
  'gives up at a MOVED': counts('', [MOVE_SLOT[1]!, GET], { MOVED: 17, failed: 1 }),
  'retries TRYAGAIN': counts('', [...HALF_MOVED, 'lab client send app MGET foo {foo}2'], {
    TRYAGAIN: 3,
    failed: 1,
  }),
  'retries a refusal': counts('--retries 1', ['lab kill 7003', GET], { refused: 2, failed: 1 }),
  'does not retry an error': counts('', ['lab client send app MGET a b'], {
    CROSSSLOT: 1,
    failed: 1,
  }),
  'fails when WAIT falls short': counts('', [WRITE, 'sleep 1'], { unconfirmed: 1, failed: 1 }),
  'fails when WAIT is cut off': counts('', [WRITE, 'sleep 0.01', 'lab kill 7003', 'sleep 1'], {
    reset: 1,
    failed: 1,
  }),
  'succeeds when WAIT does': counts('', [...WITH_REPLICA, WRITE, 'sleep 1'], {
    succeeded: 1,
    roundTrips: 2,
  }),
});
