import { SLOT_COUNT } from '../../engine/cluster/key-slot';

const RANGE = /^(0|[1-9]\d*)(?:-([1-9]\d*))?$/;
const MARKER = /^\[\d+-[<>]-[\da-f]{40}\]$/;
const LONGEST_FIELD = '[16383->-]'.length + 40;
const MOST_READINGS = 64;

interface Reading {
  /** The fields that are complete. */
  readonly fields: string;
  readonly lastSlot: number;
  readonly unfinished: string;
}

/**
 * Every way to read a list of slots whose line breaks may each stand for a space or for nothing:
 * `0-54⏎60` is one range, or a range and a slot. Redis lists slots in order, which rules out most.
 * Undefined if there are too many ways to try.
 */
export function slotReadings(text: string): string[] | undefined {
  const [first = '', ...others] = text.trim().split(/\s*\n\s*/);
  if (others.length === 0) return [first];
  let readings = extend({ fields: '', lastSlot: -1, unfinished: '' }, first);
  for (const line of others) {
    readings = readings.flatMap((before) => [
      ...extend(before, line),
      ...extend(before, ` ${line}`),
    ]);
    if (readings.length > MOST_READINGS) return undefined;
  }
  return readings.flatMap((reading) => extend(reading, ' ')).map(({ fields }) => fields);
}

/** Empty if the text can't follow. */
function extend(before: Reading, text: string): Reading[] {
  let { fields, lastSlot } = before;
  const complete = (before.unfinished + text).split(/ +/);
  const unfinished = complete.pop() ?? '';
  for (const field of complete) {
    const [, first, last = first] = RANGE.exec(field) ?? [];
    const isNext = lastSlot < Number(first) && Number(first) <= Number(last);
    if (isNext && Number(last) < SLOT_COUNT) lastSlot = Number(last);
    else if (!MARKER.test(field)) return [];
    fields += ` ${field}`;
  }
  return unfinished.length > LONGEST_FIELD ? [] : [{ fields, lastSlot, unfinished }];
}
