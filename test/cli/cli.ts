import { spawnSync } from 'node:child_process';

export const COMMAND = [process.execPath, '--import', 'tsx', 'src/cli/main.ts'];

export const cli = (args: string[], input = '') =>
  spawnSync(COMMAND[0]!, [...COMMAND.slice(1), ...args], { input, encoding: 'utf8' });
