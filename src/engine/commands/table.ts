import { extras } from '../extras';
import type { Command } from '../simulation/packets';
import { BASIC_COMMANDS } from './basic';
import type { CommandSpec } from './command';
import { arityError } from './refusals';

export { keysOf } from './define';

interface Table {
  readonly byName: ReadonlyMap<string, CommandSpec>;
  /** The commands that have subcommands. */
  readonly containers: ReadonlySet<string>;
  readonly isWhole: boolean;
}

let table: Table | undefined;

/** Built on first use, because commands such as EXEC import this module in their turn. */
function currentTable(): Table {
  const isWhole = extras !== undefined;
  if (table?.isWhole !== isWhole) {
    const specs = extras?.everyCommand() ?? BASIC_COMMANDS;
    table = {
      byName: new Map(specs.map((spec) => [spec.name, spec])),
      containers: new Set(specs.flatMap(({ name }) => name.split('|').slice(0, -1))),
      isWhole,
    };
  }
  return table;
}

export const allCommands = (): ReadonlyMap<string, CommandSpec> => currentTable().byName;

export const hasSubcommands = (name: string): boolean => currentTable().containers.has(name);

/** The name that a command has, or would have, in the table. */
export function tableName([first = '', second]: Command): string {
  const name = first.toLowerCase();
  if (name.includes('|')) return '';
  return second !== undefined && hasSubcommands(name) ? `${name}|${second.toLowerCase()}` : name;
}

export const fitsArity = ({ arity }: CommandSpec, { length }: Command): boolean =>
  arity > 0 ? length === arity : length >= -arity;

/** Throws the `ReplyError` for a command that is unknown, not simulated or of the wrong length. */
export function findCommand(command: Command): CommandSpec {
  const spec = allCommands().get(tableName(command));
  if (!spec) throw extras?.unknownCommandError(command) ?? new Error(`${command[0]} isn't loaded`);
  if (!fitsArity(spec, command)) throw arityError(spec.name);
  return spec;
}
