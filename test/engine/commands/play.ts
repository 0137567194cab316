import { Run } from '../../../src/run/run';
import { parseScript } from '../../../src/run/script/parse';
import { stepsOf } from '../../../src/run/transcript/steps';

/** Plays script lines, and gives what each printed. */
export async function play(lines: string[], seed = 1) {
  const run = await Run.open(parseScript(lines.join('\n')), { seed });
  run.finish();
  const node = (port: number) => [...run.world.nodes.values()].find((one) => one.port === port)!;
  return { run, node, outputs: stepsOf(run).map(({ output }) => output.trimEnd()) };
}

/** The replies to commands typed at a new cluster's first master, which serves the tag `{b}`. */
export async function replies(...commands: string[]) {
  const { outputs } = await play(['lab create', 'redis-cli -p 7001', ...commands]);
  return outputs.slice(2);
}
