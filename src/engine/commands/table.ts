import { ReplyError } from '../reply';
import type { Command } from '../simulation/packets';
import { arityError, notSimulatedError, quotable } from './arguments';
import type { CommandSpec } from './command';
import { EXPIRY_COMMANDS } from './expiry';
import { KEY_COMMANDS } from './keys';
import { STRING_COMMANDS } from './strings';
import { UNSIMULATED } from './unsimulated';

export { keysOf } from './define';

const MOST_QUOTED_BYTES = 128;

type Families = () => (readonly CommandSpec[])[];

let table: ReadonlyMap<string, CommandSpec> | undefined;
let containers: ReadonlySet<string> | undefined;

/** Enough for the plain lines of src/run/script/lazy-code.ts, until ./all is imported. */
let families: Families = () => [STRING_COMMANDS, KEY_COMMANDS, EXPIRY_COMMANDS];

export function useFamilies(given: Families): void {
  families = given;
  table = containers = undefined;
}

/** By name. Built on first use, because commands such as EXEC import this module in their turn. */
export function allCommands(): ReadonlyMap<string, CommandSpec> {
  return (table ??= new Map(
    families()
      .flat()
      .map((spec) => [spec.name, spec]),
  ));
}

function hasSubcommands(name: string): boolean {
  containers ??= new Set([...allCommands().keys()].flatMap((full) => full.split('|').slice(0, -1)));
  return containers.has(name);
}

/** The name that a command has, or would have, in the table. */
export function tableName([first = '', second]: Command): string {
  const name = first.toLowerCase();
  if (name.includes('|')) return '';
  return second !== undefined && hasSubcommands(name) ? `${name}|${second.toLowerCase()}` : name;
}

/** For a real Redis 7.4 command that the lab lacks, its name, such as `XADD` or `CLIENT PAUSE`. */
export function unsimulatedName(command: Command): string | undefined {
  const name = tableName(command);
  if (!UNSIMULATED.has(name) || allCommands().has(name)) return undefined;
  return name.replace('|', ' ').toUpperCase();
}

export const fitsArity = ({ arity }: CommandSpec, { length }: Command): boolean =>
  arity > 0 ? length === arity : length >= -arity;

/** Throws the `ReplyError` for a command that is unknown, not simulated or of the wrong length. */
export function findCommand(command: Command): CommandSpec {
  const spec = allCommands().get(tableName(command));
  if (!spec) throw unknownCommandError(command);
  if (!fitsArity(spec, command)) throw arityError(spec.name);
  return spec;
}

function unknownCommandError(command: Command): ReplyError {
  const unsimulated = unsimulatedName(command);
  if (unsimulated) return notSimulatedError(unsimulated);
  const [name = '', ...args] = command;
  if (hasSubcommands(name.toLowerCase())) {
    if (args[0] === undefined) return arityError(name.toLowerCase());
    const subcommand = quotable(args[0], MOST_QUOTED_BYTES);
    return new ReplyError(
      `ERR unknown subcommand '${subcommand}'. Try ${name.toUpperCase()} HELP.`,
    );
  }
  let quoted = '';
  for (const word of args) {
    const room = MOST_QUOTED_BYTES - quoted.length;
    if (room > 0) quoted += `'${quotable(word, room)}' `;
  }
  const shown = quotable(name, MOST_QUOTED_BYTES);
  return new ReplyError(`ERR unknown command '${shown}', with args beginning with: ${quoted}`);
}
