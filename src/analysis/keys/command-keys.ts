import '../../engine/all-extras';
import type { Bytes } from '../../engine/bytes';
import { countedKeys } from '../../engine/commands/arguments';
import type { CommandSpec } from '../../engine/commands/command';
import { ALL_KEYS, FIRST_KEY, TWO_KEYS } from '../../engine/commands/define';
import { allCommands, findCommand, keysOf } from '../../engine/commands/table';
import { unsimulatedName } from '../../engine/commands/unsimulated';
import { ReplyError } from '../../engine/reply';
import type { Command } from '../../engine/simulation/packets';

const positionOf = (command: Command, word: RegExp, from: number): number =>
  command.findIndex((argument, index) => index >= from && word.test(argument));

function streamKeys(command: Command): readonly Bytes[] {
  const from = /group$/i.test(command[0] ?? '') ? 4 : 1;
  const rest = command.slice(positionOf(command, /^streams$/i, from) + 1);
  return rest.slice(0, rest.length / 2);
}

function keyAndStore(command: Command): readonly Bytes[] {
  const store = positionOf(command, /^store(dist)?$/i, 2);
  return [...command.slice(1, 2), ...(store < 0 ? [] : command.slice(store + 1, store + 2))];
}

/** Where the keys are in commands that the lab doesn't run. People ask about these as well. */
const UNSIMULATED_KEYS: readonly (readonly [names: RegExp, keys: CommandSpec['keys']])[] = [
  [/^BZPOP(MIN|MAX)$/, [1, -2, 1]],
  [/^(GEOSEARCHSTORE|LCS)$/, TWO_KEYS],
  [/^(PFCOUNT|PFMERGE)$/, ALL_KEYS],
  [/^BITOP$/, [2, -1, 1]],
  [/^([LZ]MPOP|ZINTERCARD)$/, (command) => countedKeys(command, 1)],
  [/^(B[LZ]MPOP|FCALL(_RO)?)$/, (command) => countedKeys(command, 2)],
  [/^XREAD(GROUP)?$/, streamKeys],
  [/^(SORT|GEORADIUS(BYMEMBER)?)$/, keyAndStore],
  [/^(XGROUP|XINFO|PFDEBUG|OBJECT .*)$/, [2, 2, 1]],
  [/^(BIT|GEO|H|X|PFADD|SORT_RO)/, FIRST_KEY],
];

let names: ReadonlySet<string> | undefined;

export function isCommandName(word: Bytes): boolean {
  names ??= new Set([...allCommands().keys()].map((name) => name.split('|')[0] ?? ''));
  return names.has(word.toLowerCase()) || unsimulatedName([word]) !== undefined;
}

/** Undefined if Redis would refuse the command before it looked at the keys. */
export function commandKeys(command: Command): readonly Bytes[] | undefined {
  const name = unsimulatedName(command);
  if (name) {
    const [, keys] = UNSIMULATED_KEYS.find(([pattern]) => pattern.test(name)) ?? [];
    return keysOf({ keys }, command);
  }
  try {
    return keysOf(findCommand(command), command);
  } catch (thrown) {
    if (thrown instanceof ReplyError) return undefined;
    throw thrown;
  }
}
