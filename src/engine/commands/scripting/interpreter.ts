import type { Bytes } from '../../bytes';
import { ReplyError, type Reply } from '../../reply';
import { quotable } from '../arguments';
import { readLuaBinary } from './binary';
import { PURE_LIBRARIES } from './libraries';
import { SERVER_LIBRARIES, tagged, toReply } from './redis-library';
import { SANDBOX } from './sandbox';
import { ScriptRun, type ScriptRequest } from './script-run';
import { sha1Hex } from './sha1';
import { LuaError, LuaStack, toTable, type LuaValue } from './stack';
import { LuaAbort, LuaWasm } from './wasm';

const FIRST_UPVALUE = -10003;
const FUNCTIONS = Object.entries({ ...PURE_LIBRARIES, ...SERVER_LIBRARIES });

/** Runs each script in the same fresh Lua state, so that a replay needs none of Lua's memory. */
export class Interpreter {
  readonly sha1Hex = sha1Hex;
  private readonly state: number;
  private readonly stack: LuaStack;
  private current: ScriptRun | undefined;

  static async create(): Promise<Interpreter> {
    return new Interpreter(await LuaWasm.create(await readLuaBinary()));
  }

  private constructor(private readonly wasm: LuaWasm) {
    const { api } = wasm;
    const state = (this.state = api.luaL_newstate());
    const stack = (this.stack = new LuaStack(wasm, state));
    wasm.onCall = (thread) => this.callHost(thread);
    api.luaL_openlibs(state);
    stack.withCString(SANDBOX, (address) => api.luaL_loadstring(state, address));
    stack.push(new Map([['null', null]]));
    for (const [index, [name]] of FUNCTIONS.entries()) {
      stack.push(name);
      stack.push(index);
      api.lua_pushcclosure(state, wasm.callback, 1);
      api.lua_rawset(state, -3);
    }
    api.lua_call(state, 1, 1);
    wasm.save();
  }

  /** Throws the `ReplyError` for a script that doesn't compile. */
  check(source: Bytes): void {
    const [compiles, problem] = this.enter([source]);
    if (compiles) return;
    throw new ReplyError(`ERR Error compiling script (new function): ${quotable(String(problem))}`);
  }

  run(request: ScriptRequest, sha: string): Reply {
    this.current = new ScriptRun(request, (steps) => this.wasm.charge(steps));
    const [ok, result] = this.enter([request.source, toTable(request.keys), toTable(request.args)]);
    if (ok) return toReply(result);
    const [text, line] = result instanceof Map ? [result.get(1), result.get(2)] : [`ERR ${result}`];
    const place = typeof line === 'number' ? ` script: ${sha}, on @user_script:${line}.` : '';
    throw new ReplyError((typeof text === 'string' ? quotable(text) : 'ERR unknown error') + place);
  }

  /** Calls the sandbox's function, for its two results. */
  private enter(args: LuaValue[]): [LuaValue, LuaValue] {
    this.wasm.restore();
    try {
      for (const value of args) this.stack.push(value);
      const failed = this.wasm.api.lua_pcall(this.state, args.length, 2, 0);
      return [!failed && this.stack.read(-2), this.stack.read(-1)];
    } catch (thrown) {
      if (thrown instanceof LuaAbort) throw new ReplyError(thrown.message);
      // Lua 5.1's pattern matching recurses without a limit of its own.
      const isOverflow = thrown instanceof RangeError || thrown instanceof WebAssembly.RuntimeError;
      throw isOverflow ? new ReplyError('ERR reached lua stack limit') : thrown;
    } finally {
      this.current = undefined;
    }
  }

  private callHost(thread: number): number {
    const { api } = this.wasm;
    const stack = new LuaStack(this.wasm, thread);
    const implementation = FUNCTIONS[api.lua_tonumber(thread, FIRST_UPVALUE)]?.[1];
    const args = Array.from({ length: api.lua_gettop(thread) }, (_, index) =>
      stack.read(index + 1),
    );
    try {
      stack.push(this.current && implementation?.(args, stack, this.current));
      return 1;
    } catch (thrown) {
      if (thrown instanceof ReplyError) {
        stack.push(tagged('err', thrown.message));
      } else if (thrown instanceof LuaError) {
        api.luaL_where(thread, 1);
        stack.push(thrown.message);
        api.lua_concat(thread, 2);
      } else throw thrown;
      return api.lua_error(thread);
    }
  }
}
