import type { Address } from '../../engine/address';
import { hasSlot } from '../../engine/cluster/slot-ranges';
import type { Fact } from '../../engine/facts';
import type { RunState } from '../state';

export interface Outage {
  readonly fromUs: number;
  /** Undefined while it lasts. */
  readonly toUs: number | undefined;
}

/** One client's outages. */
export interface OutageLog {
  /** Frozen. */
  outages: readonly Outage[];
  /** A slot of each shard that has failed the client and hasn't served it since. */
  failingSlots: number[];
  lastFailureUs: number;
}

// Requests that were sent before a recovery may time out after it. That is no second outage.
const LEAST_US_BETWEEN_OUTAGES = 1_000_000;

function holderOf({ ledger }: RunState, slot: number): Address | undefined {
  for (const [address, { held }] of ledger.books) if (hasSlot(held, slot)) return address;
  return undefined;
}

function merge(outages: readonly Outage[], gapUs: number): readonly Outage[] {
  const merged: Outage[] = [];
  for (const outage of outages.toSorted((a, b) => a.fromUs - b.fromUs)) {
    const last = merged.at(-1);
    if (!last || (last.toUs ?? Infinity) + gapUs < outage.fromUs) {
      merged.push(outage);
      continue;
    }
    const toUs = Math.max(last.toUs ?? Infinity, outage.toUs ?? Infinity);
    merged[merged.length - 1] = { fromUs: last.fromUs, toUs: toUs < Infinity ? toUs : undefined };
  }
  return Object.freeze(merged);
}

function endOutage(log: OutageLog, atUs: number): void {
  const ended = log.outages.map(({ fromUs, toUs = atUs }) => ({ fromUs, toUs }));
  log.outages = Object.freeze(ended);
  log.failingSlots = [];
}

export function noteAttempt(
  state: RunState,
  name: string,
  { slot, served, sentUs }: { slot: number; served: boolean; sentUs: number },
): void {
  const log = state.outages.get(name) ?? { outages: [], failingSlots: [], lastFailureUs: 0 };
  if (served && log.failingSlots.length === 0) return;
  state.outages.set(name, log);
  const holder = holderOf(state, slot);
  const others = log.failingSlots.filter((failing) => holderOf(state, failing) !== holder);
  if (served) {
    log.failingSlots = others;
    if (others.length === 0) endOutage(log, state.world.nowUs);
    return;
  }
  if (log.failingSlots.length === 0) {
    const begun = { fromUs: sentUs, toUs: undefined };
    log.outages = merge([...log.outages, begun], LEAST_US_BETWEEN_OUTAGES);
  }
  log.failingSlots = [...others, slot];
  log.lastFailureUs = state.world.nowUs;
}

/** A client that has stopped asking knows of no outage beyond its last failure. */
export function noteSilence(state: RunState, name: string): void {
  const log = state.outages.get(name);
  if (log?.failingSlots.length) endOutage(log, log.lastFailureUs);
}

/**
 * From a client's first unserved attempt until each shard that failed it has served it again.
 * Without a name, the spans in which any client had an outage.
 */
export function clientOutages({ outages }: RunState, name?: string): readonly Outage[] {
  const logs = [...outages].filter(([client]) => name === undefined || client === name);
  return merge(
    logs.flatMap(([, log]) => log.outages),
    0,
  );
}

/** The spans in which a running node, or the given one, went from `ok` to `fail` and stayed there. */
export function clusterOutages(facts: readonly Fact[], node?: Address): readonly Outage[] {
  const outages: Outage[] = [];
  const downSinceUs = new Map<Address, number>();
  for (const fact of facts) {
    if (!('node' in fact) || (node !== undefined && fact.node !== node)) continue;
    const fromUs = downSinceUs.get(fact.node);
    if (fact.type === 'clusterDown') downSinceUs.set(fact.node, fromUs ?? fact.atUs);
    if (fromUs !== undefined && ['clusterUp', 'killed', 'shutDown', 'reset'].includes(fact.type)) {
      outages.push({ fromUs, toUs: fact.atUs });
      downSinceUs.delete(fact.node);
    }
  }
  for (const fromUs of downSinceUs.values()) outages.push({ fromUs, toUs: undefined });
  return merge(outages, 0);
}

/** Their total length, up to a time. */
export const outageUs = (outages: readonly Outage[], nowUs: number): number =>
  outages.reduce((sum, { fromUs, toUs = nowUs }) => sum + toUs - fromUs, 0);
