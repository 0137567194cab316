import { spawnSync } from 'node:child_process';
import { vi } from 'vitest';

export const COMMAND = [process.execPath, '--import', 'tsx', 'src/cli/main.ts'];

export const cli = (args: string[], input = '') =>
  spawnSync(COMMAND[0]!, [...COMMAND.slice(1), ...args], { input, encoding: 'utf8' });

/** Runs a subcommand in this process, where the bundler gives it the built-in lessons. */
export async function capture(run: () => Promise<number>) {
  let output = '';
  const spy = vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
    output += text;
    (done as () => void)();
    return true;
  });
  try {
    const status = await run();
    return { status, output };
  } finally {
    spy.mockRestore();
  }
}
