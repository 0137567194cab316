import type { Bytes } from '../bytes';
import { isInt64 } from '../commands/int64';
import { countElements, type Value } from './value';

// Redis's defaults for when a value leaves its compact form.
const MOST_EMBEDDED_BYTES = 44;
const MOST_LISTPACK_ELEMENTS = 128;
const MOST_LISTPACK_FIELDS = 512;
const MOST_ELEMENT_BYTES = 64;
const MOST_LIST_BYTES = 8192;

/** The encoding that Redis would choose for this value if it loaded it now. */
export function encodingOf(value: Value): string {
  const fitsListpack = (most: number, ...groups: Iterable<Bytes>[]): boolean =>
    countElements(value) <= most &&
    groups.every((group) => [...group].every(({ length }) => length <= MOST_ELEMENT_BYTES));
  switch (value.type) {
    case 'string':
      if (isInt64(value.bytes)) return 'int';
      return value.bytes.length <= MOST_EMBEDDED_BYTES ? 'embstr' : 'raw';
    case 'list': {
      const packedBytes = value.items.reduce((sum, { length }) => sum + length + 2, 0);
      return packedBytes <= MOST_LIST_BYTES ? 'listpack' : 'quicklist';
    }
    case 'hash':
      return fitsListpack(MOST_LISTPACK_FIELDS, value.fields.keys(), value.fields.values())
        ? 'listpack'
        : 'hashtable';
    case 'set':
      if (value.isIntset) return 'intset';
      return fitsListpack(MOST_LISTPACK_ELEMENTS, value.members) ? 'listpack' : 'hashtable';
    case 'zset':
      return fitsListpack(MOST_LISTPACK_ELEMENTS, value.ranking) ? 'listpack' : 'skiplist';
  }
}
