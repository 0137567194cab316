#!/usr/bin/env node
import { version } from '../../package.json';
import { suggest } from '../run/suggest';
import { ENGINE_VERSION } from '../run/version';
import { write } from './io';
import { CommandError, EXIT, Interruption, UsageError } from './exit';
import { SUBCOMMANDS, type Subcommand } from './subcommands';

const describe = (name: string, { usage, summary }: Subcommand): string =>
  `cluster-lab ${name} ${usage}\n    ${summary}\n`;

const HELP = `Cluster Lab plays scripts on a simulated Redis Cluster.

${Object.entries(SUBCOMMANDS)
  .map((entry) => describe(...entry))
  .join('')}
FILE may be - for standard input.
Exit status: 0 for success, 1 for a mismatch, 2 for input that can't be run.
`;

const isHelp = (word: string): boolean => word === '--help' || word === '-h';

const isBadUsage = (thrown: unknown): thrown is Error =>
  thrown instanceof UsageError ||
  (thrown instanceof Error && 'code' in thrown && /^ERR_PARSE_ARGS/.test(String(thrown.code)));

async function show(text: string): Promise<number> {
  await write(text);
  return EXIT.success;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new CommandError(HELP.trimEnd());
  if (name === 'help' || isHelp(name)) return show(HELP);
  if (name === '--version') return show(`cluster-lab ${version} (engine ${ENGINE_VERSION})\n`);
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!subcommand) {
    const meant = suggest(name, Object.keys(SUBCOMMANDS));
    const hint = meant ? `Did you mean "${meant}"?` : 'See cluster-lab --help.';
    throw new CommandError(`cluster-lab has no command "${name}". ${hint}`);
  }
  if (args.some(isHelp)) return show(describe(name, subcommand));
  try {
    return await (await subcommand.load()).main(args);
  } catch (thrown) {
    if (!isBadUsage(thrown)) throw thrown;
    throw new CommandError(`${thrown.message}\nUsage: cluster-lab ${name} ${subcommand.usage}`);
  }
}

// A reader such as `head` may leave early, and that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(error.message);
  process.exit(error.code === 'EPIPE' ? EXIT.success : EXIT.cannotRun);
});

// Not a top-level await: the subcommands' chunks import this one, and would wait for it for ever.
dispatch(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (thrown: unknown) => {
    console.error(thrown instanceof CommandError ? thrown.message : thrown);
    process.exitCode = thrown instanceof Interruption ? EXIT.interrupted : EXIT.cannotRun;
  },
);
