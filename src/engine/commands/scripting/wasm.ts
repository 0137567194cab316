import { LIMITS } from '../../limits';
import { limitError } from '../refusals';
import { meterLoops } from './meter';

// Only the package's compiled Lua is used. Its JavaScript turns strings into UTF-8, lets pcall
// catch any exception and can't put the interpreter back as it was.

type Export =
  | `lua_${'call' | 'checkstack' | 'concat' | 'createtable' | 'error' | 'gettop' | 'next'}`
  | `lua_${'pcall' | 'rawset' | 'settop' | 'toboolean' | 'tolstring' | 'tonumber' | 'type'}`
  | `lua_push${'boolean' | 'cclosure' | 'lightuserdata' | 'lstring' | 'nil' | 'number' | 'value'}`
  | `luaL_${'loadstring' | 'newstate' | 'openlibs' | 'where'}`
  | `emscripten_stack_${'init' | 'get_base' | 'get_end'}`
  | ('__wasm_call_ctors' | 'malloc' | 'free' | 'setThrew' | 'stackSave' | 'stackRestore');

type LuaApi = Record<Export, (...args: number[]) => number> & {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
};

/** Unwinds the interpreter from outside, so that no `pcall` in the script can catch it. */
export class LuaAbort extends Error {}

// An import that only `os.clock` would call, and the sandbox has a clock of its own.
const TICK = { name: '_emscripten_get_now_is_monotonic', index: 5 };
const PAGE_BYTES = 65536;
const BYTES_PER_STEP = 32;
const STEPS_PER_ERROR = 300;
/** Ample for the standard libraries and the sandbox. */
const SAVED_HEAP_BYTES = 256 * 1024;
const LONG_JUMP = Symbol('longjmp');

// (module (func (export "f") (import "m" "f") (param i32) (result i32))): only a function that
// WebAssembly exports can go into the table through which Lua calls C.
const ADAPTER =
  '\0asm\x01\0\0\0\x01\x06\x01`\x01\x7f\x01\x7f\x02\x07\x01\x01m\x01f\0\0\x07\x05\x01\x01f\0\0';

/** Lua 5.1 as a WebAssembly instance, with limits on its work and its memory. */
export class LuaWasm {
  api!: LuaApi;
  /** The C function that runs `onCall`. */
  callback = 0;
  onCall: (state: number) => number = () => 0;
  private stepsLeft: number = LIMITS.luaSteps;
  private saved: [address: number, bytes: Uint8Array][] = [];

  static async create(binary: Uint8Array): Promise<LuaWasm> {
    const wasm = new LuaWasm();
    const provided = wasm.imports();
    const env = new Proxy(provided, { get: (_, name: string) => provided[name] ?? (() => 0) });
    const f = (state: number): number => wasm.onCall(state);
    const adapterBinary = Uint8Array.from(ADAPTER, (byte) => byte.charCodeAt(0));
    const [lua, adapter] = await Promise.all([
      WebAssembly.instantiate(meterLoops(binary, TICK.index), { env, wasi_snapshot_preview1: env }),
      WebAssembly.instantiate(adapterBinary, { m: { f } }),
    ]);
    const api = (wasm.api = lua.instance.exports as LuaApi);
    api.emscripten_stack_init();
    api.__wasm_call_ctors();
    wasm.callback = api.__indirect_function_table.grow(1);
    api.__indirect_function_table.set(wasm.callback, adapter.instance.exports.f);
    return wasm;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.api.memory.buffer);
  }

  charge(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) {
      throw new LuaAbort(limitError('luaSteps', 'steps in a script').message);
    }
  }

  /** Notes the static data, below the stack, and the heap, above it. */
  save(): void {
    const heap = this.api.emscripten_stack_get_base();
    this.saved = [
      [0, this.bytes.slice(0, this.api.emscripten_stack_get_end())],
      [heap, this.bytes.slice(heap, heap + SAVED_HEAP_BYTES)],
    ];
  }

  /** Back to the byte as it was saved, however the last script ended. */
  restore(): void {
    for (const [address, bytes] of this.saved) this.bytes.set(bytes, address);
    this.api.stackRestore(this.api.emscripten_stack_get_base());
    this.stepsLeft = LIMITS.luaSteps;
  }

  /** Emscripten's runtime, as far as a sandboxed script needs it. */
  private imports(): Record<string, (a: number, b: number, c: number) => unknown> {
    return {
      [TICK.name]: () => this.charge(1),
      invoke_vii: (target, a, b) => {
        const stack = this.api.stackSave();
        try {
          this.api.__indirect_function_table.get(target)(a, b);
        } catch (thrown) {
          if (thrown !== LONG_JUMP) throw thrown;
          this.api.stackRestore(stack);
          this.api.setThrew(1, 0);
        }
      },
      _emscripten_throw_longjmp: () => {
        this.charge(STEPS_PER_ERROR);
        throw LONG_JUMP;
      },
      emscripten_memcpy_js: (to, from, count) => {
        this.charge(count / BYTES_PER_STEP);
        this.bytes.copyWithin(to, from, from + count);
      },
      emscripten_resize_heap: (wanted) => {
        if (wanted >>> 0 > LIMITS.luaMemoryBytes) {
          throw new LuaAbort(limitError('luaMemoryBytes', 'bytes of memory for a script').message);
        }
        return this.api.memory.grow((LIMITS.luaMemoryBytes - this.bytes.length) / PAGE_BYTES);
      },
      exit: () => {
        throw new LuaAbort('ERR Lua failed outside the script');
      },
    };
  }
}
