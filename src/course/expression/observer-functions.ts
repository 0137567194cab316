import { ownerOf } from '../../engine/cluster/slot-map';
import { slotOwners } from '../../engine/slot-owners';
import { slotHeat } from '../../run/observe/heat';
import { clientOutages, clusterOutages } from '../../run/observe/outages';
import { writeTotals } from '../../run/observe/writes';
import { toFields } from './history-functions';
import { findNode, refTo } from './node-values';
import { slotOf } from './pure-functions';
import { runOf, type Builtin } from './scope';
import type { OBSERVER_FUNCTIONS } from './syntax';
import { asText } from './values';

export const OBSERVER_BUILTINS: Record<keyof typeof OBSERVER_FUNCTIONS, Builtin> = {
  writes: (_, scope) => toFields(runOf(scope).world, writeTotals(runOf(scope).state)),
  client: ([name], scope) => {
    const { state, world } = runOf(scope);
    const app = state.apps.get(asText(name));
    if (!app) return null;
    const { errors, ...counters } = app.counters;
    const own = { kind: app.options.kind, sending: app.traffic !== undefined };
    return toFields(world, { ...Object.fromEntries(errors), ...counters, ...own });
  },
  cached: ([name, subject], scope) => {
    const { state, world } = runOf(scope);
    const slot = typeof subject === 'number' ? subject : slotOf(subject);
    const address = ownerOf(state.apps.get(asText(name))?.slots ?? [], slot);
    return refTo(world, world.nodes.get(address ?? ''));
  },
  outages: ([name], scope) => {
    const { state, facts, cursor } = runOf(scope);
    const outages = name === undefined ? clusterOutages(facts) : clientOutages(state, asText(name));
    return outages.map(({ fromUs, toUs = cursor.atUs }) => (toUs - fromUs) / 1e6);
  },
  heat: ([name], scope) => {
    const { state, world } = runOf(scope);
    const [owners, address] = [slotOwners(world), findNode(world, name)?.address];
    return [...slotHeat(state)]
      .filter(([slot]) => name === undefined || ownerOf(owners, slot) === address)
      .reduce((sum, [, requests]) => sum + requests, 0);
  },
};
