import { toBytes, toText, type Bytes } from '../../bytes';
import { LuaError, toTable, type LuaStack, type LuaTable, type LuaValue } from './stack';

type LibraryFunction = (args: LuaValue[], stack: LuaStack) => LuaValue;

/** An argument as a number, with Lua's complaint about anything else. */
export function numberAt(args: LuaValue[], index: number, name: string): number {
  const value = args[index];
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && (number === value || !Number.isNaN(number))) return number;
  const got = index >= args.length ? 'no value' : typeOf(value);
  throw new LuaError(`bad argument #${index + 1} to '${name}' (number expected, got ${got})`);
}

function typeOf(value: LuaValue): string {
  if (value === undefined || value === null) return value === null ? 'userdata' : 'nil';
  if (value instanceof Map) return 'table';
  return typeof value === 'object' ? value.type : typeof value;
}

const quote = (bytes: Bytes): Bytes =>
  JSON.stringify(bytes).replaceAll('/', '\\/').replaceAll('\x7f', '\\u007f');

function encodeTable(table: LuaTable, stack: LuaStack): Bytes {
  const keys = [...table.keys()];
  const indexes = keys.filter((key): key is number => Number.isInteger(key) && Number(key) >= 1);
  if (keys.length > 0 && indexes.length === keys.length) {
    const length = indexes.reduce((a, b) => Math.max(a, b));
    if (length > 10 && length > 2 * keys.length) {
      throw new LuaError('Cannot serialise table: excessively sparse array');
    }
    return `[${Array.from({ length }, (_, at) => encode(table.get(at + 1), stack)).join()}]`;
  }
  const members = Array.from(table, ([key, item]) => {
    const name = typeof key === 'number' ? stack.format(key) : key;
    if (typeof name === 'string') return `${quote(name)}:${encode(item, stack)}`;
    throw new LuaError(`Cannot serialise ${typeOf(key)}: table key must be a number or string`);
  });
  return `{${members.join()}}`;
}

function encode(value: LuaValue, stack: LuaStack): Bytes {
  if (value instanceof Map) return encodeTable(value, stack);
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return stack.format(value);
    throw new LuaError('Cannot serialise number: must not be NaN or Inf');
  }
  if (typeof value !== 'object' || value === null) return String(value ?? null);
  if (value.type === 'table') throw new LuaError('Cannot serialise, excessive nesting (1001)');
  throw new LuaError(`Cannot serialise ${value.type}: type not supported`);
}

function revive(_name: string, value: unknown): LuaValue {
  if (typeof value === 'string') return toBytes(value);
  if (typeof value !== 'object' || value === null) return value as LuaValue;
  if (Array.isArray(value)) return toTable(value);
  return new Map(Object.entries(value).map(([name, item]) => [toBytes(name), item]));
}

function decode([text]: LuaValue[]): LuaValue {
  if (typeof text !== 'string' && typeof text !== 'number') {
    throw new LuaError(`bad argument #1 to 'decode' (string expected, got ${typeOf(text)})`);
  }
  try {
    return JSON.parse(toText(`${text}`), revive);
  } catch {
    // The browser's own message would make the run depend on the browser.
    throw new LuaError('Expected value but found invalid token');
  }
}

const FOLDS: Record<string, (a: number, b: number) => number> = {
  band: (a, b) => a & b,
  bor: (a, b) => a | b,
  bxor: (a, b) => a ^ b,
  lshift: (a, b) => a << b,
  rshift: (a, b) => a >>> b,
  arshift: (a, b) => a >> b,
  rol: (a, b) => (a << b) | (a >>> -b),
  ror: (a, b) => (a >>> b) | (a << -b),
};

function fold(name: string, step: (a: number, b: number) => number): LibraryFunction {
  return (args) => {
    const length = name.startsWith('b') ? args.length || 1 : 2;
    return Array.from({ length }, (_, index) => numberAt(args, index, name)).reduce(step) | 0;
  };
}

function tohex(args: LuaValue[]): Bytes {
  const width = args.length > 1 ? numberAt(args, 1, 'tohex') : 8;
  const digits = (numberAt(args, 0, 'tohex') >>> 0).toString(16).padStart(8, '0');
  return (width < 0 ? digits.toUpperCase() : digits).slice(Math.max(0, 8 - Math.abs(width)));
}

/** What Redis adds to Lua, as far as it needs no server. */
export const PURE_LIBRARIES: Record<string, LibraryFunction> = {
  'cjson.encode': ([value], stack) => encode(value, stack),
  'cjson.decode': decode,
  'bit.tobit': (args) => numberAt(args, 0, 'tobit') | 0,
  'bit.bnot': (args) => ~numberAt(args, 0, 'bnot'),
  'bit.tohex': tohex,
  ...Object.fromEntries(
    Object.entries(FOLDS).map(([name, step]) => [`bit.${name}`, fold(name, step)]),
  ),
};
