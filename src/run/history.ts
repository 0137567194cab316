import type { Fact } from '../engine/facts';
import type { Packet } from '../engine/simulation/packets';
import type { World } from '../engine/world';
import { cloneState, type RunState } from './state';
import type { TerminalEvent } from './terminal-events';

/**
 * Roughly what it takes to play a run this far, in heartbeats heard. Steps would be a poor measure:
 * one can hold hundreds of events, and an event that has facts to report is no mere heartbeat.
 */
export const effortOf = ({ lastSequence, lastFactId }: World): number =>
  lastSequence + 8 * lastFactId;

// A checkpoint's size grows with the square of the node count, so larger clusters take fewer.
export const effortBetweenCheckpoints = (nodes: number): number => 700 + 11 * nodes * nodes;
const mostCheckpoints = (nodes: number): number =>
  Math.min(120, Math.max(16, 70_000 / (nodes * nodes)));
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

/** The last items up to a step. */
export function latestUpTo<Item extends { step: number }>(
  items: readonly Item[],
  step: number,
  most: number,
): Item[] {
  const end = countUpTo(items, step);
  return items.slice(Math.max(0, end - most), end);
}

/** What has been played of a run, up to its furthest step. All else comes back by replay. */
export class History {
  readonly facts: Fact[] = [];
  /** Only the notable ones. */
  readonly packets: Packet[] = [];
  readonly terminal: TerminalEvent[] = [];
  frontier = { step: 0, atUs: 0 };
  private checkpoints: [RunState, ...RunState[]];
  private nextCheckpointEffort = 0;

  constructor(
    first: RunState,
    private readonly keepsCheckpoints: boolean,
  ) {
    this.checkpoints = [cloneState(first)];
  }

  isNew(step: number): boolean {
    return step > this.frontier.step;
  }

  /** Called after each step beyond the frontier. */
  extend(state: RunState): void {
    const { step, nowUs } = state.world;
    this.frontier.step = step;
    this.frontier.atUs = nowUs;
    if (this.keepsCheckpoints && effortOf(state.world) >= this.nextCheckpointEffort)
      this.keep(state);
  }

  /** Takes a checkpoint at the frontier, as for a place that will be sought again and again. */
  keep(state: RunState): void {
    const { nodes, lastWriteId } = state.world;
    this.checkpoints.push(cloneState(state));
    this.planCheckpointAfter(state);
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
    this.planCheckpointAfter(this.checkpoint(() => true));
    this.frontier = { step, atUs: nowUs };
  }

  private planCheckpointAfter({ world }: RunState): void {
    this.nextCheckpointEffort = effortOf(world) + effortBetweenCheckpoints(world.nodes.size);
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
