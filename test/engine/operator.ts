import { toText } from '../../src/engine/bytes';
import { logLinesOf } from '../../src/engine/log/server-log';
import { withNodeLabels } from '../../src/run/transcript/steps';
import { play } from '../runs';

const MOST_WAIT_US = 120_000_000;

/** A run as an operator meets it: through commands, their output and the server logs. */
export async function operate(script: string, seed = 1) {
  const run = await play(script, { seed, rewindable: false });

  async function type(lines: string) {
    const before = run.history.terminal.length;
    await run.submit(lines);
    run.finish();
    const printed = run.history.terminal.slice(before).map((e) => ('text' in e ? e.text : ''));
    return withNodeLabels(run.world, toText(printed.join('')))
      .replaceAll('\r', '')
      .trim();
  }

  const cli = (port: number, command: string) => type(`redis-cli -p ${port} ${command}`);

  const log = (port: number, pattern: RegExp) =>
    run.facts
      .filter((fact) => 'node' in fact && fact.node.endsWith(`:${port}`))
      .flatMap((fact) => logLinesOf(fact).map(({ text }) => ({ text, ms: fact.atUs / 1000 })))
      .filter(({ text }) => pattern.test(text));

  /** Plays until a condition holds, and returns how many milliseconds that took. */
  function until(holds: () => unknown) {
    const fromUs = run.cursor.atUs;
    while (!holds()) {
      if (run.cursor.atUs - fromUs > MOST_WAIT_US || !run.step()) throw new Error('never happened');
    }
    return (run.cursor.atUs - fromUs) / 1000;
  }

  function untilFact(port: number, factType: string) {
    let seen = run.world.lastFactId;
    return until(() => {
      const fresh = run.history.facts.slice(seen, run.world.lastFactId);
      seen = run.world.lastFactId;
      return fresh.some((f) => f.type === factType && 'node' in f && f.node.endsWith(`:${port}`));
    });
  }

  return {
    run,
    type,
    cli,
    log,
    until,
    untilFact,
    node: (port: number) => run.world.nodes.get(`127.0.0.1:${port}`)!,
    flags: (viewer: number, peer: number) =>
      cli(viewer, `cluster nodes | grep :${peer}@ | cut -d' ' -f3`),
    state: (port: number) => cli(port, 'cluster info | head -1 | cut -d: -f2'),
    info: (port: number, field: string) => cli(port, `info | grep ^${field}: | cut -d: -f2`),
  };
}
