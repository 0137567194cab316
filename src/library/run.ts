import { slotsOf } from '../engine/cluster/slot-map';
import { isClusterOk, myself } from '../engine/cluster/view';
import { isReplica, processOf, type RedisNode } from '../engine/server/node';
import type { World } from '../engine/world';
import { ScriptError } from '../run/errors/script-error';
import { Run } from '../run/run';
import { LARGEST_SEED, readLabFile } from '../run/script/lab-file';
import { parseScript } from '../run/script/parse';
import { recordOf } from '../run/transcript/json';
import { printTranscript } from '../run/transcript/print';
import { outputSince } from '../run/transcript/steps';
import type * as Public from './public';

function describeNode(world: World, node: RedisNode): Public.NodeInfo {
  const { id, masterId = '', configEpoch } = myself(node.cluster);
  return {
    address: node.address,
    port: node.port,
    id,
    process: processOf(node),
    role: isReplica(node) ? 'replica' : 'master',
    master: world.identities.get(masterId) ?? null,
    slots: slotsOf(node.cluster.slots, id).map(({ first, last }) => ({ first, last })),
    configEpoch,
    clusterState: isClusterOk(node.cluster) ? 'ok' : 'fail',
  };
}

function requireText(script: unknown): void {
  if (typeof script !== 'string') throw new TypeError('A script is a string.');
}

class PublicRun implements Public.Run {
  #run: Run;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(run: Run) {
    this.#run = run;
  }

  get seed(): number {
    return this.#run.world.seed;
  }

  get nowMs(): number {
    return this.#run.cursor.atUs / 1000;
  }

  run(lines: string): Promise<string> {
    const result = this.#lastCall.then(() => this.#play(lines));
    // The caller hears of a failure through the result.
    this.#lastCall = result.catch(() => undefined);
    return result;
  }

  step(): boolean {
    return this.#run.step();
  }

  nodes(): Public.NodeInfo[] {
    const { world } = this.#run;
    return [...world.nodes.values()].map((node) => describeNode(world, node));
  }

  log(): Public.LogEntry[] {
    return recordOf(this.#run).log;
  }

  transcript(): string {
    return printTranscript(this.#run);
  }

  async #play(text: string): Promise<string> {
    requireText(text);
    const run = this.#run;
    const added = parseScript(text);
    const { lines, cursor } = run;
    const before = run.linesUpToCursor();
    const events = run.terminalEvents.length;
    try {
      await run.submit(text);
      run.finish();
      return outputSince(run, events);
    } catch (thrown) {
      if (!(thrown instanceof ScriptError)) throw thrown;
      if (run.lines !== lines) {
        this.#run = await Run.open(lines, { seed: this.seed, rewindable: false });
        this.#run.seek(cursor);
      }
      // The run numbers new lines on from its last one.
      const line = added[thrown.line - (before.at(-1)?.number ?? 0) - 1]?.number ?? 1;
      throw new ScriptError(line, thrown.code, thrown.details);
    }
  }
}

export async function openRun(text: string, options: Public.RunOptions): Promise<Public.Run> {
  requireText(text);
  const file = readLabFile(text);
  const seed = options.seed ?? file.seed ?? 1;
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)
    throw new RangeError(`A seed is a whole number from 0 to ${LARGEST_SEED}, not ${seed}.`);
  const run = await Run.open(file.script, { seed, rewindable: false });
  run.finish();
  return new PublicRun(run);
}
