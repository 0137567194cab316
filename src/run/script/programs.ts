/** What a shell line may start with. No Redis command has one of these names. */
export const PROGRAM_NAMES = [
  'redis-cli',
  'redis-server',
  'lab',
  'sleep',
  'docker',
  'docker-compose',
  'redis-trib',
  'cat',
] as const;

export type ProgramName = (typeof PROGRAM_NAMES)[number];

/** Guides write `./redis-trib.rb` or `src/redis-cli`. */
export function programNamed(word: string): ProgramName | undefined {
  const name = word.slice(word.lastIndexOf('/') + 1).replace(/\.(rb|exe)$/, '');
  return PROGRAM_NAMES.find((known) => known === name);
}

/** Whether a line is for the shell even while a connection is open. */
export function isShellLine(text: string): boolean {
  const first = /^[^\s|&;<>\\]*/.exec(text)?.[0] ?? '';
  return first === 'sudo' || programNamed(first) !== undefined;
}
