import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/engine/limits';
import { play, replies } from './play';

const evaluate = (source: string) => `EVAL ${JSON.stringify(source)} 0`;

describe('a script', () => {
  it.each([
    ['while true do end', LIMITS.luaSteps],
    ['while true do pcall(function() while true do end end) end', LIMITS.luaSteps],
    [
      'while true do coroutine.resume(coroutine.create(function() repeat until false end)) end',
      LIMITS.luaSteps,
    ],
    ['while true do pcall(error) end', LIMITS.luaSteps],
    [
      'while true do redis.pcall("setrange", "b", 16e6, "x") redis.pcall("del", "b") end',
      LIMITS.luaSteps,
    ],
    ['return ("a"):rep(3000):find(".-.-.-.-b")', LIMITS.luaSteps],
    ['local t = {} for i = 1, 60 do t = {t, t} end return t', LIMITS.luaSteps],
    ['local s = "x" while true do pcall(function() s = s .. s end) end', LIMITS.luaMemoryBytes],
  ])('is stopped, and leaves the server working: %s', async (source, limit) => {
    const [stopped, next] = await replies(evaluate(source), evaluate('return 1'));
    expect(stopped).toContain(`Cluster Lab's limit, not Redis's: at most ${limit} `);
    expect(next).toBe('(integer) 1');
  });

  it.each(['io', 'require', 'dofile', 'loadfile', 'debug', 'getfenv', 'print'])(
    'has no %s',
    async (name) => {
      const [reply] = await replies(evaluate(`return loadstring("return ${name}")()`));
      expect(reply).toContain(`nonexistent global variable '${name}'`);
    },
  );

  it('starts from the same state whatever ran before', async () => {
    const address = evaluate('return tostring({})');
    const [before, , after, leak] = await replies(
      address,
      evaluate('rawset(_G, "leak", ("x"):rep(1e6))'),
      address,
      evaluate('return leak'),
    );
    expect(after).toBe(before);
    expect(leak).toContain('nonexistent global');
  });

  it('replicates its effects, and replays to the same random numbers', async () => {
    const source = "redis.call('set', '{b}1', math.random(1e9)) redis.call('incr', '{b}2')";
    const { run, node } = await play([
      'lab create',
      `redis-cli -p 7001 eval "${source}" 0`,
      'sleep 1',
    ]);
    const drawn = node(7001).luaRandom;
    expect(node(7004).keyspace.size).toBe(2);
    expect(node(7004).scripts.size).toBe(0);
    const end = run.cursor;
    run.seek({ step: 0 });
    run.seek(end);
    expect(node(7001).luaRandom).toBe(drawn);
  });
});
