// A plain line needs no shell and only the basic commands, so a page can play it before it has
// loaded the rest. Naming what is plain, rather than what isn't, leaves nothing a way to hide.
import type { ScriptLine } from './line';

const WORD = String.raw` [\w{][\w{}:.-]*`;
const COMMAND = `(get|del|incr|mget|mset|dbsize)(${WORD})*|set${WORD}${WORD}`;

const PLAIN_FORMS = [
  String.raw`sleep \d+(\.\d+)?`,
  String.raw`lab create( --(masters|replicas) \d+)*`,
  String.raw`lab (fill|kill|stop|start|pause|resume|partition|heal)( \d+)*`,
  String.raw`redis-cli( -c)? -p \d{4} (${COMMAND})`,
];
const PLAIN = new RegExp(`^(${PLAIN_FORMS.join('|')})$`);
const LONGEST_PLAIN_LINE = 200;

export const isPlain = (text: string): boolean =>
  text.length <= LONGEST_PLAIN_LINE &&
  PLAIN.test(text.replace(/(?<=^redis-cli.* -p \d+ )\w+/, (name) => name.toLowerCase()));

/** A `sleep` with an `&` is a program, and so the shell's. */
export const isPlainLine = ({ text, sleepUs }: ScriptLine): boolean =>
  sleepUs !== undefined || (isPlain(text) && !text.startsWith('sleep'));
