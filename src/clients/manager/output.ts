import type { Bytes } from '../../engine/bytes';
import { countSlots, formatRange, type SlotSet } from '../../engine/cluster/slot-ranges';
import { ask, print, type Program, type Stream } from '../program';
import type { ManagedNode } from './node';

/** Ends the manager with exit status 1. Whatever there was to say has been printed. */
export class Stopped extends Error {}

export const say = (line: Bytes, stream?: Stream): Program => print(`${line}\n`, stream);

/** redis-cli writes most of its complaints to standard output. */
export function* stop(line: Bytes, stream?: Stream): Program<never> {
  yield* say(line, stream);
  throw new Stopped();
}

/** redis-cli reads only the first three letters of the answer. */
export function* confirm(question: Bytes): Program<boolean> {
  return (yield* ask(question)).startsWith('yes');
}

export const formatSlots = (slots: SlotSet): string =>
  slots.map((range) => `[${formatRange(range)}]`).join(',');

export function describeNode(node: ManagedNode, indent = ''): string {
  const role = node.isReplica ? 'slave' : 'master';
  const lines = [
    `${node.isReplica ? 'S' : 'M'}: ${node.id} ${node.label}`,
    `   slots:${formatSlots(node.slots)} (${countSlots(node.slots)} slots) ${role}`,
  ];
  if (node.masterId) lines.push(`   replicates ${node.masterId}`);
  else if (node.replicas > 0) lines.push(`   ${node.replicas} additional replica(s)`);
  return lines.map((line) => indent + line).join('\n');
}

/** As C prints it: 2048 keys are 0.125 a slot, which shows as 0.12. */
export const formatHundredths = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  roundingMode: 'halfEven',
  useGrouping: false,
}).format;
