import type { Fact } from '../engine/facts';
import { clone } from '../engine/simulation/clone';
import type { Packet } from '../engine/simulation/packets';
import type { RunState } from './state';
import type { TerminalEvent } from './terminal-events';

// A checkpoint's size grows with the square of the node count, so larger clusters take fewer.
const stepsBetweenCheckpoints = (nodes: number): number => 1200 + 6 * nodes * nodes;
const mostCheckpoints = (nodes: number): number =>
  Math.min(120, Math.max(16, 90_000 / (nodes * nodes)));
// Checkpoints keep old values and backlogs alive, at some 500 bytes for each write since the oldest.
const MOST_WRITES_KEPT = 250_000;

/** How many of these items, which are in order, come at or before a step. */
export function countUpTo(items: readonly { step: number }[], step: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.step ?? Infinity) <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What has been played of a run, up to its furthest step. All else comes back by replay. */
export class History {
  readonly facts: Fact[] = [];
  /** Only the notable ones. */
  readonly packets: Packet[] = [];
  readonly terminal: TerminalEvent[] = [];
  frontier = { step: 0, atUs: 0 };
  private checkpoints: [RunState, ...RunState[]];
  private nextCheckpointStep = 0;

  constructor(
    first: RunState,
    private readonly keepsCheckpoints: boolean,
  ) {
    this.checkpoints = [clone(first)];
  }

  isNew(step: number): boolean {
    return step > this.frontier.step;
  }

  /** Called after each step beyond the frontier. */
  extend(state: RunState): void {
    const { step, nowUs } = state.world;
    this.frontier.step = step;
    this.frontier.atUs = nowUs;
    if (this.keepsCheckpoints && step >= this.nextCheckpointStep) this.keep(state);
  }

  /** Takes a checkpoint at the frontier, as for a place that will be sought again and again. */
  keep(state: RunState): void {
    const { step, nodes, lastWriteId } = state.world;
    this.checkpoints.push(clone(state));
    this.nextCheckpointStep = step + stepsBetweenCheckpoints(nodes.size);
    const oldestKept = this.checkpoints.findIndex(
      ({ world }) => lastWriteId - world.lastWriteId <= MOST_WRITES_KEPT,
    );
    if (oldestKept > 1) this.checkpoints.splice(1, oldestKept - 1);
    while (this.checkpoints.length > mostCheckpoints(nodes.size)) this.thin();
  }

  /** The latest checkpoint that satisfies `isEarlyEnough`, or else the first. Don't change it. */
  checkpoint(isEarlyEnough: (state: RunState) => boolean): RunState {
    return this.checkpoints.findLast(isEarlyEnough) ?? this.checkpoints[0];
  }

  /** Forgets all that came after this state. */
  truncate({ world: { step, nowUs } }: RunState): void {
    for (const items of [this.facts, this.packets, this.terminal]) {
      items.length = countUpTo(items, step);
    }
    this.checkpoints.length = this.checkpoints.findLastIndex(({ world }) => world.step <= step) + 1;
    this.nextCheckpointStep = Math.min(this.nextCheckpointStep, step);
    this.frontier = { step, atUs: nowUs };
  }

  /** Drops the checkpoint that will be missed least: close to its neighbours, and long ago. */
  private thin(): void {
    const steps = this.checkpoints.map(({ world }) => world.step);
    const costs = steps.map((step, index) => {
      const gap = (steps[index + 1] ?? Infinity) - (steps[index - 1] ?? -Infinity);
      return gap / Math.sqrt(this.frontier.step - step + 1);
    });
    this.checkpoints.splice(costs.indexOf(Math.min(...costs)), 1);
  }
}
