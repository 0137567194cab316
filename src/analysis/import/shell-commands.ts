import { range } from 'd3-array';
import { LIMITS } from '../../engine/limits';

const PART =
  /\\\s|[ \t]+|(?<=^|\s)#.*|\d?[<>]+&?[ \t]*[^\s;&|]*|[;&|\n()]+|(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\\S|\$\([^)]*\)|[^\s'"\\;&|()<>])+|[^]/g;
const WORD = /(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\\S|[^\s'"\\])+/g;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])/g;

/**
 * The words of each command in a container's start-up script. Unlike the lab's own shell, it takes
 * any script and never runs it: operators only separate commands, and redirections are dropped.
 */
export function shellCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const [part] of script.matchAll(PART)) {
    if (/^[;&|\n()]/.test(part)) commands.push([]);
    else if (!/^(\\\s|\s|#|\d?[<>])/.test(part)) commands.at(-1)?.push(unquote(part));
  }
  return commands.filter((words) => words.length > 0);
}

/** As Compose splits a command given as a string: only quotes and white space mean anything. */
export const commandWords = (command: string): string[] =>
  Array.from(command.matchAll(WORD), ([word]) => unquote(word));

const unquote = (word: string): string =>
  word.replace(QUOTED, (_, single?: string, double?: string, escaped?: string) => {
    return single ?? escaped ?? double?.replace(/\\(["\\$])/g, '$1') ?? '';
  });

const VARIABLE = /\$\$|\$(\w+)|\$\{(\w+)(?:(:?[-+?])((?:[^{}]|\{[^{}]*\})*))?\}/g;

/** As Compose and the shell expand variables. One with no value and no default stays as it is. */
export function expandVariables(text: string, values: ReadonlyMap<string, string>): string {
  return text.replace(
    VARIABLE,
    (whole, bare?: string, braced?: string, operator?: string, fallback = '') => {
      if (whole === '$$') return '$';
      const value = values.get(bare ?? braced ?? '');
      const isSet = operator?.startsWith(':') ? Boolean(value) : value !== undefined;
      if (operator?.endsWith('+')) return isSet ? expandVariables(fallback, values) : '';
      if (operator?.endsWith('-') && !isSet) return expandVariables(fallback, values);
      return value ?? whole;
    },
  );
}

const LOOP = /\bfor (\w+) in ([^;\n]{1,2000})[;\n]\s*do\b([^]{1,2000}?)\bdone\b/g;
const NUMBER_RANGE = /^(?:\$\(seq (\d+) (\d+)\)|\{(\d+)\.\.(\d+)\})$/;

/** Writes out each `for` over a plain list or a range of numbers, once for every value. */
export function unrollLoops(script: string): string {
  return script.replace(LOOP, (_, name: string, list: string, body: string) => {
    const [first, last] =
      NUMBER_RANGE.exec(list.trim())?.slice(1).filter(Boolean).map(Number) ?? [];
    const numbers =
      first === undefined ? undefined : range(first, Math.min(last ?? 0, first + LIMITS.nodes) + 1);
    const values = numbers?.map(String) ?? list.trim().split(/\s+/, LIMITS.nodes + 1);
    return values.map((value) => expandVariables(body, new Map([[name, value]]))).join('\n');
  });
}

const HERE_DOCUMENT = /^(.*)<<-? *['"]?(\w+)['"]?(.*)\n([^]*?)^\s*\2 *$/gm;
const ECHO = /\b(?:echo(?: -e)?|printf) +("[^"]*"|'[^']*'|[^'"\n;&|>]+?) *>>? *([^\s;&|]+)/g;

/** The text that a script writes to a file, with here-documents and then with `echo`. */
export function writtenTo(path: string, script: string): string | undefined {
  const documents = [...script.matchAll(HERE_DOCUMENT)]
    .filter(([, before, , after]) => `${before} ${after}`.split(/[\s>]+/).includes(path))
    .map((found) => found[4]);
  const echoes = [...script.matchAll(ECHO)]
    .filter((found) => found[2] === path)
    .map(([, text = '']) => text.replace(/^(['"])([^]*)\1$/, '$2').replaceAll('\\n', '\n'));
  return [...documents, ...echoes].join('\n') || undefined;
}
