import { expect, it } from 'vitest';
import type { Effect } from '../../src/clients/program';
import { sendRequest } from '../../src/clients/redis-cli/send-request';
import { NO_SUBSCRIPTIONS } from '../../src/clients/redis-cli/session';
import { error, status } from '../../src/engine/reply';

/** Plays `GET a` against a list of what the network answers, and notes what redis-cli does. */
function trace(answers: string[], { followsRedirects = true, connected = true } = {}) {
  const done: string[] = [];
  const perform = (effect: Effect) => {
    if (effect.type === 'resolve') return `${effect.host}:${effect.port}`;
    if (effect.type === 'send') done.push(effect.commands.flat().join(' '));
    if (effect.type === 'print') done.push(effect.text.trim());
    if (effect.type === 'connect') done.push(`connect ${effect.address}`);
    if (effect.type !== 'connect' && effect.type !== 'receive') return;
    const answer = answers.shift()!;
    if (effect.type === 'connect') return answer === 'refused' ? undefined : 2;
    return answer === 'closed' ? [] : [answer === 'OK' ? status(answer) : error(answer)];
  };
  const session = {
    ...{ host: 'a', port: 1, address: 'a:1', connection: connected ? 1 : undefined },
    ...{ followsRedirects, format: 'raw' as const, interactive: false },
    ...{ inTransaction: false, subscriptions: NO_SUBSCRIPTIONS },
  };
  const program = sendRequest(session, ['GET', 'a']);
  let next = program.next();
  while (!next.done) next = program.next(perform(next.value));
  const { reply } = next.value;
  return [...done, reply && 'text' in reply ? `= ${reply.text}` : '= nothing'].join(', ');
}

const CLOSED = 'Error: Server closed the connection, = nothing';

it.each([
  [['OK'], 'GET a, = OK'],
  [['closed'], `GET a, ${CLOSED}`],
  [['MOVED 5 :2', 'accepted', 'OK'], 'GET a, connect a:2, GET a, = OK'],
  [['ASK 5 b:2', 'accepted', 'OK', 'OK'], 'GET a, connect b:2, ASKING, GET a, = OK'],
  [['ASK 5 b:2', 'accepted', 'closed'], `GET a, connect b:2, ASKING, ${CLOSED}`],
  [
    ['ASK 5 b:2', 'accepted', 'OK', 'MOVED 5 c:3', 'accepted', 'OK'],
    'GET a, connect b:2, ASKING, GET a, connect c:3, GET a, = OK',
  ],
  [
    ['MOVED 5 b:2', 'refused'],
    'GET a, connect b:2, Could not connect to Redis at b:2: Connection refused, = nothing',
  ],
])('handles %j', (answers, expected) => {
  expect(trace(answers)).toBe(expected);
});

it('connects first if it has no connection', () => {
  expect(trace(['accepted', 'OK'], { connected: false })).toBe('connect a:1, GET a, = OK');
});

it.each(['MOVED 5 b:2', 'ASK 5 b:2'])('shows %s without -c', (redirect) => {
  expect(trace([redirect], { followsRedirects: false })).toBe(`GET a, = ${redirect}`);
});

it('gives up on redirects that never end', () => {
  const answers = Array.from({ length: 200 }, () => ['MOVED 5 b:2', 'accepted']).flat();
  expect(() => trace(answers)).toThrow('redisCli.redirectLoop');
});
