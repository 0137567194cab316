import type { Bytes } from '../../engine/bytes';
import { allCommands } from '../../engine/commands/table';

export const VERSION = 'redis-cli 7.4.7';

export const USAGE = `${VERSION}

Usage: redis-cli [OPTIONS] [cmd [arg [arg ...]]]
  -h <hostname>      The node's host (default: 127.0.0.1).
  -p <port>          The node's port (default: 6379).
  -u <uri>           Both at once, as redis://host:port.
  -c                 Follow MOVED and ASK redirects.
  -r <repeat>        Send the command this many times.
  -i <interval>      With -r, wait this many seconds after each.
  --raw, --no-raw    Print replies bare, or with types and quotes.
  --csv              Print replies as CSV.
  --scan             List one node's keys; takes --pattern and --count.
  --cluster <command> [args...]
                     Run the cluster manager; try --cluster help.
`;

const spelled = (name: string): string => name.replace('|', ' ').toUpperCase();

/** Every command and subcommand that the lab runs, as typed: `CLUSTER NODES`. */
export const commandNames = (): string[] => [...allCommands().keys()].map(spelled).sort();

/** The answer to `help` and `help COMMAND`. */
export function helpText(topic: readonly Bytes[]): string {
  if (topic.length === 0 || topic[0]?.startsWith('@')) {
    const names = new Set(commandNames().map((name) => name.split(' ')[0]));
    const hint = 'Type "help <command>" for its arguments, or "quit" to exit. Commands:';
    return `${VERSION}\n${hint}\n${[...names].join(' ')}\n`;
  }
  const wanted = `${topic.join(' ').toUpperCase()} `;
  const entries = [...allCommands().values()]
    .filter(({ name }) => `${spelled(name)} `.startsWith(wanted))
    .map(({ name, syntax }) => `\n  ${spelled(name)} ${syntax}\n`);
  return `${entries.sort().join('')}\n`;
}
