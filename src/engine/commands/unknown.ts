import { ReplyError } from '../reply';
import type { Command } from '../simulation/packets';
import { quotable } from './arguments';
import { arityError, notSimulatedError } from './refusals';
import { hasSubcommands } from './table';
import { unsimulatedName } from './unsimulated';

const MOST_QUOTED_BYTES = 128;

export function unknownCommandError(command: Command): ReplyError {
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
