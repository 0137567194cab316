import { busTraffic } from '../../analysis/bus-traffic';
import { clampServers, joinServer, SCHEMES } from '../../analysis/sharding';
import { toBytes } from '../../engine/bytes';
import { crc16, hashedSpan, keySlot, SLOT_COUNT } from '../../engine/cluster/key-slot';
import { LabError } from '../../engine/lab-error';
import { randomBelow, type Random } from '../../engine/simulation/random';
import { LESSON_LIMITS } from '../limits';
import { shuffled } from '../shuffled';
import type { Builtin, Scope } from './scope';
import type { PURE_FUNCTIONS, RANDOM_FUNCTIONS } from './syntax';
import { areEqual, asList, asNumber, asText, isList, looseNumber } from './values';
import { NodeValue, type Value } from './values';

export const slotOf = (key: Value | undefined): number => keySlot(toBytes(asText(key)));

function randomOf({ random }: Scope): Random {
  if (!random) throw new LabError('lesson.randomHere');
  return random;
}

function wholeRange([first, last]: readonly Value[], most: number): [number, number] {
  const [low, high] = [Math.ceil(asNumber(first)), Math.floor(asNumber(last))];
  if (!(low <= high && high - low < most)) throw new LabError('lesson.range', { low, high, most });
  return [low, high - low + 1];
}

// Filled on demand, in order, so that a slot's tag is the same in every run.
const tagsBySlot = new Map<number, string>();
let tagsTried = 36 ** 2;

function tagFor(slot: number): string {
  if (!Number.isInteger(slot) || slot < 0 || slot >= SLOT_COUNT)
    throw new LabError('lesson.notSlot', { value: slot });
  for (;;) {
    const found = tagsBySlot.get(slot);
    if (found) return found;
    const tag = (tagsTried++).toString(36);
    if (!tagsBySlot.has(keySlot(tag))) tagsBySlot.set(keySlot(tag), tag);
  }
}

const flat = (args: readonly Value[]): readonly Value[] => args.flatMap(asList);
const numbers = (args: readonly Value[]): number[] => flat(args).map(looseNumber);

type Name = Exclude<keyof typeof PURE_FUNCTIONS | keyof typeof RANDOM_FUNCTIONS, 'if'>;

export const PURE_BUILTINS: Record<Name, Builtin> = {
  int: (args, scope) => {
    const [low, count] = wholeRange(args, 2 ** 31);
    return low + randomBelow(randomOf(scope), count);
  },
  pick: (args, scope) => {
    const items = args.length === 1 ? asList(args[0]) : args;
    if (items.length === 0) throw new LabError('lesson.nothingToPick');
    return items[randomBelow(randomOf(scope), items.length)] ?? null;
  },
  shuffle: ([list], scope) => shuffled(asList(list), randomOf(scope)),
  slot: ([key]) => slotOf(key),
  hashed: ([key]) => {
    const { start, end } = hashedSpan(asText(key));
    return asText(key).slice(start, end);
  },
  crc16: ([text]) => crc16(toBytes(asText(text))),
  tagFor: ([slot]) => tagFor(asNumber(slot)),
  sameSlot: (args) => new Set(flat(args).map(slotOf)).size === 1,
  node: ([port]) =>
    port instanceof NodeValue ? port : new NodeValue(`127.0.0.1:${asNumber(port)}`, asText(port)),
  count: ([value]) => (typeof value === 'string' ? value.length : asList(value).length),
  sum: (args) => numbers(args).reduce((sum, number) => sum + number, 0),
  min: (args) => numbers(args).reduce((a, b) => Math.min(a, b), Infinity),
  max: (args) => numbers(args).reduce((a, b) => Math.max(a, b), -Infinity),
  abs: ([value]) => Math.abs(looseNumber(value)),
  floor: ([value]) => Math.floor(looseNumber(value)),
  round: ([value, digits = 0]) => {
    const scale = 10 ** asNumber(digits);
    return Math.round(looseNumber(value) * scale) / scale;
  },
  range: (args) => {
    const [low, length] = wholeRange(args, LESSON_LIMITS.valueSize);
    return Array.from({ length }, (_, index) => low + index);
  },
  first: ([list]) => asList(list)[0] ?? null,
  last: ([list]) => asList(list).at(-1) ?? null,
  unique: ([list]) => [...new Map(asList(list).map((item) => [asText(item), item])).values()],
  without: ([list, ...dropped]) =>
    asList(list).filter((item) => !flat(dropped).some((other) => areEqual(item, other))),
  join: ([list, separator = ' ']) => {
    const [items, between] = [asList(list), asText(separator)];
    // Checked first, as the result can be the product of two sizes.
    if (items.length * between.length > LESSON_LIMITS.valueSize * 16)
      throw new LabError('lesson.tooCostly');
    return items.map(asText).join(between);
  },
  split: ([text, separator = '\n']) => asText(text).split(asText(separator)),
  number: ([text]) => {
    const digits = /-?\d+(\.\d+)?/.exec(asText(isList(text) ? text[0] : text));
    return digits && Number(digits[0]);
  },
  keysMoved: ([pattern, servers]) =>
    new Map(
      SCHEMES.map((scheme) => [
        scheme,
        joinServer(scheme, asText(pattern), clampServers(asNumber(servers))).moved,
      ]),
    ),
  busTraffic: ([nodes, timeoutMs, slots = SLOT_COUNT]) =>
    new Map(Object.entries(busTraffic(asNumber(nodes), asNumber(timeoutMs), asNumber(slots)))),
  field: ([text, name]) => {
    const prefix = `${asText(name)}:`;
    const lines = asText(text).split('\n');
    const line = lines.find((candidate) => candidate.startsWith(prefix));
    return line?.slice(prefix.length).trim() ?? null;
  },
};
