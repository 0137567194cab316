import type { Address } from '../../engine/address';
import { LabError } from '../../engine/lab-error';

/** A node as a value. It prints as its port where that is unique, so scripts can use it. */
export class NodeValue {
  constructor(
    readonly address: Address,
    readonly label: string,
  ) {}
}

export type Fields = ReadonlyMap<string, Value>;
export type Value = number | string | boolean | null | NodeValue | readonly Value[] | Fields;

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);
export const isFields = (value: Value | undefined): value is Fields => value instanceof Map;

export const asList = (value: Value | undefined): readonly Value[] =>
  isList(value) ? value : value === null || value === undefined ? [] : [value];

export function asText(value: Value | undefined): string {
  if (value instanceof NodeValue) return value.label;
  if (isList(value)) return value.map(asText).join(' ');
  if (isFields(value)) return asText(value.get('type'));
  return String(value ?? 'nil');
}

/** NaN for what isn't a number, so that every comparison with it is false. */
export function looseNumber(value: Value | undefined): number {
  if (typeof value === 'number') return value;
  const text = asText(value).trim();
  return text === '' ? NaN : Number(text);
}

export function asNumber(value: Value | undefined): number {
  const number = looseNumber(value);
  if (Number.isNaN(number)) throw new LabError('lesson.notNumber', { value: asText(value) });
  return number;
}

export const isTrue = (value: Value | undefined): boolean =>
  isList(value) ? value.length > 0 : Boolean(value);

/** By what they print, since Redis answers numbers as text and authors write nodes as ports. */
export function areEqual(a: Value, b: Value): boolean {
  if (a === null || b === null || isFields(a) || isFields(b)) return a === b;
  return asText(a) === asText(b);
}

/** `*` stands for any text. It takes linear time, as a pattern may come from a shared link. */
export function matchesStars(text: string, pattern: string): boolean {
  const [head = '', ...rest] = pattern.split('*');
  const tail = rest.pop();
  if (tail === undefined) return text === head;
  if (!text.startsWith(head)) return false;
  let from = head.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return text.length - tail.length >= from && text.endsWith(tail);
}

/** A list of patterns means any of them, and a list of values matches if one of them does. */
export function matches(value: Value, pattern: Value): boolean {
  if (isList(pattern)) return pattern.some((one) => matches(value, one));
  if (isList(value)) return value.some((one) => matches(one, pattern));
  if (isFields(value) && value.has('last') && typeof pattern === 'number')
    return looseNumber(value.get('first')) <= pattern && pattern <= looseNumber(value.get('last'));
  if (value === null || typeof pattern !== 'string') return areEqual(value, pattern);
  return matchesStars(asText(value), pattern);
}
