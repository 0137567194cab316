import { toByteArray, type Bytes } from '../../bytes';
import { LuaAbort, type LuaWasm } from './wasm';

export type LuaTable = Map<LuaValue, LuaValue>;

/** A copy of a Lua value. `null` is `cjson.null`; of a function and the like, only its type is kept. */
export type LuaValue = undefined | null | boolean | number | Bytes | LuaTable | { type: string };

/** An error that a library function raises, to which Lua adds the script's line. */
export class LuaError extends Error {}

const TYPES = 'nil boolean null number string table function userdata thread'.split(' ');
const MOST_NESTING = 1000;
const STEPS_PER_VALUE = 20;
const CHUNK_BYTES = 8192;

export const toTable = (items: readonly LuaValue[]): LuaTable =>
  new Map(items.map((item, index) => [index + 1, item]));

/** Copies values to and from the stack of one Lua thread. */
export class LuaStack {
  constructor(
    private readonly wasm: LuaWasm,
    private readonly state: number,
  ) {}

  read(index: number, depth = 1): LuaValue {
    const { api } = this.wasm;
    const type = TYPES[api.lua_type(this.state, index)] ?? 'nil';
    this.wasm.charge(STEPS_PER_VALUE);
    if (type === 'nil') return undefined;
    if (type === 'null') return null;
    if (type === 'boolean') return api.lua_toboolean(this.state, index) !== 0;
    if (type === 'number') return api.lua_tonumber(this.state, index);
    if (type === 'string') return this.readString(index);
    // A table that holds itself ends here.
    if (type !== 'table' || depth > MOST_NESTING) return { type };
    const table: LuaTable = new Map();
    this.reserve();
    api.lua_pushvalue(this.state, index);
    api.lua_pushnil(this.state);
    while (api.lua_next(this.state, -2)) {
      table.set(this.read(-2, Infinity), this.read(-1, depth + 1));
      this.pop();
    }
    this.pop();
    return table;
  }

  push(value: LuaValue): void {
    const { api } = this.wasm;
    this.wasm.charge(STEPS_PER_VALUE);
    this.reserve();
    if (value === null) api.lua_pushlightuserdata(this.state, 0);
    else if (typeof value === 'boolean') api.lua_pushboolean(this.state, Number(value));
    else if (typeof value === 'number') api.lua_pushnumber(this.state, value);
    else if (typeof value === 'string') {
      this.withCString(value, (address) => api.lua_pushlstring(this.state, address, value.length));
    } else if (value instanceof Map) {
      api.lua_createtable(this.state, 0, 0);
      for (const pair of value) {
        for (const part of pair) this.push(part);
        api.lua_rawset(this.state, -3);
      }
    } else api.lua_pushnil(this.state);
  }

  withCString(bytes: Bytes, use: (address: number) => void): void {
    this.wasm.charge(bytes.length);
    const address = this.wasm.api.malloc(bytes.length + 1);
    this.wasm.bytes.set(toByteArray(`${bytes}\0`), address);
    use(address);
    this.wasm.api.free(address);
  }

  /** A number as Lua's `tostring` writes it. */
  format(value: number): Bytes {
    this.push(value);
    const text = this.readString(-1);
    this.pop();
    return text;
  }

  private readString(index: number): Bytes {
    const { api } = this.wasm;
    const lengthAddress = api.malloc(4);
    const start = api.lua_tolstring(this.state, index, lengthAddress);
    const end = start + new DataView(api.memory.buffer).getUint32(lengthAddress, true);
    api.free(lengthAddress);
    this.wasm.charge(end - start);
    let text = '';
    for (let at = start; at < end; at += CHUNK_BYTES) {
      text += String.fromCharCode(...this.wasm.bytes.subarray(at, Math.min(end, at + CHUNK_BYTES)));
    }
    return text;
  }

  private pop(): void {
    this.wasm.api.lua_settop(this.state, -2);
  }

  private reserve(): void {
    if (!this.wasm.api.lua_checkstack(this.state, 4))
      throw new LuaAbort('ERR reached lua stack limit');
  }
}
