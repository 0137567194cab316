import { loadLua } from '../../engine/commands/scripting/load';
import { LabError } from '../../engine/lab-error';
import type { ScriptLine } from './line';

interface LazyModule<Module> {
  readonly mentionedBy: RegExp;
  load(): Promise<void>;
  /** Stepping is synchronous, so `loadCodeFor` must have seen the line that calls this. */
  get(): Module;
}

function lazy<Module>(mentionedBy: RegExp, load: () => Promise<Module>): LazyModule<Module> {
  let module: Module | undefined;
  return {
    mentionedBy,
    async load() {
      module ??= await load();
    },
    get() {
      if (module === undefined) throw new LabError('shell.computedName');
      return module;
    },
  };
}

export const LAZY = {
  manager: lazy(/--cluster(?!-)|redis-trib/, () => import('../../clients/manager/main')),
  grep: lazy(/grep/, () => import('../shell/filters/grep')),
  guides: lazy(/docker|redis-trib|redis-server|\bcat\b/, () => import('../shell/guides/programs')),
  apps: lazy(/\blab\s+(client|traffic)\b/, () => import('../lab/apps/main')),
  lua: lazy(/\b(eval(sha)?(_ro)?|script)\b/i, loadLua),
};

/** Loads whatever these lines may need. */
export async function loadCodeFor(lines: readonly ScriptLine[]): Promise<void> {
  const text = lines.map((line) => line.text).join('\n');
  // Quotes and escapes can hide a name from a search, but not from the shell.
  const plain = text
    .replace(/\\x([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\[ \t]*\n|\$'|['"\\]/g, '');
  const needed = Object.values(LAZY).filter(({ mentionedBy }) => mentionedBy.test(plain));
  await Promise.all(needed.map((module) => module.load()));
}
