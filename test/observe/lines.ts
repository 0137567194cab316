import { Run } from '../../src/run/run';
import { stepsOf } from '../../src/run/transcript/steps';

/** Adds lines at the cursor, plays them, and gives the last one's output. */
export async function enter(run: Run, ...lines: string[]) {
  for (const line of lines) {
    await run.submit(line);
    run.finish();
  }
  return stepsOf(run).at(-1)!.output.trimEnd();
}

/** Opens slot 12182, where `foo` lives, from 7003 to 7001. */
export const OPEN_SLOT = [
  'redis-cli -p 7001 cluster setslot 12182 importing @7003',
  'redis-cli -p 7003 cluster setslot 12182 migrating @7001',
];
