import type { Value, Values } from '../../i18n/format';
import type { Lab } from '../../playback/lab.svelte';

/** Nodes become chips, and each duration is offered in seconds and milliseconds. */
export function messageValues(
  lab: Lab,
  nodes: Readonly<Record<string, readonly string[]>>,
  fields: object,
): Values {
  const values: Record<string, Value> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value !== 'number') continue;
    values[name] = value;
    if (name.endsWith('Ms')) values[`${name.slice(0, -2)}Seconds`] = value / 1000;
    if (name.endsWith('Us')) values[`${name.slice(0, -2)}Ms`] = value / 1000;
  }
  for (const [name, list] of Object.entries(nodes)) values[name] = list.map((id) => lab.chip(id));
  return values;
}
