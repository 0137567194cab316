import type { Bytes } from '../bytes';

interface Collection {
  /** The sizes of its elements, which collections.ts keeps up. */
  contentBytes: number;
}

export type Value =
  | { type: 'string'; bytes: Bytes }
  | (Collection & { type: 'list'; items: Bytes[] })
  | (Collection & { type: 'hash'; fields: Map<Bytes, Bytes> })
  /** An intset has only ever held integers, and lists them in ascending order. */
  | (Collection & { type: 'set'; members: Set<Bytes>; isIntset: boolean })
  | (Collection & { type: 'zset'; scores: Map<Bytes, number>; ranking: Bytes[] });

export type ValueType = Value['type'];
export type ValueOf<Type extends ValueType> = Extract<Value, { type: Type }>;

export type SortedSet = ValueOf<'zset'>;

const CREATORS: { [Type in ValueType]: () => ValueOf<Type> } = {
  string: () => ({ type: 'string', bytes: '' }),
  list: () => ({ type: 'list', items: [], contentBytes: 0 }),
  hash: () => ({ type: 'hash', fields: new Map(), contentBytes: 0 }),
  set: () => ({ type: 'set', members: new Set(), isIntset: true, contentBytes: 0 }),
  zset: () => ({ type: 'zset', scores: new Map(), ranking: [], contentBytes: 0 }),
};

export const createValue = <Type extends ValueType>(type: Type): ValueOf<Type> => CREATORS[type]();

export const valueBytes = (value: Value): number =>
  value.type === 'string' ? value.bytes.length : value.contentBytes;

/** A string counts as one, even an empty one. */
export function countElements(value: Value): number {
  switch (value.type) {
    case 'string':
      return 1;
    case 'list':
      return value.items.length;
    case 'hash':
      return value.fields.size;
    case 'set':
      return value.members.size;
    case 'zset':
      return value.scores.size;
  }
}
