import '../../../src/engine/all-extras';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allCommands, findCommand } from '../../../src/engine/commands/table';
import { unsimulatedName } from '../../../src/engine/commands/unsimulated';

// Redis 7.4.7's answer to COMMAND: name, arity, key positions and flags.
const REAL = readFileSync(
  new URL('../../fixtures/commands/redis-7.4.7.tsv', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((row) => {
    const [name, arity, keys, flags = ''] = row.split('\t');
    return { name: name!, arity: Number(arity), keys, flags: flags.split(',') };
  });

const DECIDING_FLAGS = ['write', 'readonly', 'denyoom', 'stale', 'noscript', 'no_multi', 'asking'];
const deciding = (flags: readonly string[]) => DECIDING_FLAGS.filter((one) => flags.includes(one));

describe('the command table', () => {
  it('has the arity, keys and flags of real Redis', () => {
    for (const { name, arity, keys = [0, 0, 0], flags } of allCommands().values()) {
      const real = REAL.find((row) => row.name === name);
      const positions = typeof keys === 'function' ? 'movable' : keys.join();
      expect.soft({ name, arity, positions, flags: deciding(flags) }).toEqual({
        name: real?.name,
        arity: real?.arity,
        positions: real?.flags.includes('movablekeys') ? 'movable' : real?.keys,
        flags: deciding(real?.flags ?? []),
      });
    }
  });

  it('either runs each real command or says that it does not', () => {
    const containers = new Set(REAL.flatMap(({ name }) => name.split('|').slice(0, -1)));
    const neitherOrBoth = REAL.map(({ name }) => name)
      .filter((name) => !containers.has(name))
      .filter((name) => allCommands().has(name) === !!unsimulatedName(name.split('|')));
    expect(neitherOrBoth).toEqual([]);
  });

  it.each([
    [['xadd', 's'], 'ERR XADD is real Redis, but Cluster Lab does not simulate it'],
    [['Client', 'pause'], 'ERR CLIENT PAUSE is real Redis, but Cluster Lab does not simulate it'],
    [['client', 'foo'], "ERR unknown subcommand 'foo'. Try CLIENT HELP."],
    [['cluster'], "ERR wrong number of arguments for 'cluster' command"],
    [['cluster|nodes'], "ERR unknown command 'cluster|nodes', with args beginning with: "],
    [['__proto__', 'a\nb'], "ERR unknown command '__proto__', with args beginning with: 'a b' "],
  ])('refuses %j', (command, message) => {
    expect(() => findCommand(command)).toThrow(message);
  });
});
