import { parseNodeLine, type NodeLine } from '../../clients/cluster-nodes';
import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { InputError } from '../input-error';
import { bareText, ESCAPED_LINE_END, withoutBlankLines, wrappable } from './paste';
import { slotReadings } from './slot-readings';

export interface PastedNode extends NodeLine {
  /** Where it starts in the paste, from 1. */
  readonly line: number;
}

/** A line of the paste that is no part of a node's. */
export interface OtherLine {
  readonly line: number;
  readonly text: string;
}

export interface NodeRecords {
  /** For each node line, every way to read it. There are several only if its slots are wrapped. */
  readonly readings: readonly (readonly PastedNode[])[];
  readonly otherLines: readonly OtherLine[];
}

const FLAGS = 'myself master slave primary replica fail? fail handshake noaddr nofailover noflags';
const VALKEY_ROLES = new Map([
  ['primary', 'master'],
  ['replica', 'slave'],
]);

const anyOf = (words: string): string => `(?:${words.split(' ').map(wrappable).join('|')})`;
const ID = '(?:[\\da-f]\\n?){39}[\\da-f]';
const COUNT = '\\d(?:\\n?\\d){0,19}?';
const TIME = `(?:0|[1-9](?:\\n?\\d){12}|${COUNT})`;

/** A node line up to its slots. A line break may lie between any two fields, or inside one. */
const HEAD = new RegExp(
  [
    `(?<![\\da-f-])(${ID})`,
    '(\\S(?:\\n?\\S){1,600}?)',
    `(${anyOf(FLAGS)}(?:\\n?,\\n?${anyOf(FLAGS)}){0,7})`,
    `(-|${ID})`,
    `(${TIME})`,
    `(${TIME})`,
    `(${COUNT})`,
    `(${anyOf('connected disconnected')})(?![a-z])`,
  ].join('[ \\n]+'),
  'g',
);

const SLOT_TEXT = /^(?:[\d \n-]+|\[[\d\n<>a-f-]{44,}\])*/;
const CLOSING_QUOTE = /^\\*['"]/;
/** What may follow a node's slots on its line: the end of a quotation or of a list, or a remark. */
const LINE_ENDING = /^(\\*['"]|[,;)\]}<#(←]+(?![\d ]*\d)| +(#|\/\/|<-|←|\())/;

/** Finds the node lines in a paste, whatever is around them and however they are wrapped. */
export function findNodeRecords(pasted: string): NodeRecords {
  const { text, lineAt } = withoutBlankLines(bareText(pasted));
  const heads = [...text.matchAll(HEAD)];
  const linesBetween = (start: number, end: number | undefined): OtherLine[] =>
    Array.from(text.slice(start, end).matchAll(/[^\n\v]+/g), (found) => ({
      line: lineAt(start + found.index),
      text: found[0].trim(),
    }));
  const gaps = [linesBetween(0, heads[0]?.index)];
  const readings = heads.map((head, index) => {
    const [start, end] = [head.index + head[0].length, heads[index + 1]?.index];
    const line = lineAt(head.index);
    const slotText = slotTextOf(text.slice(start, end), line);
    gaps.push(linesBetween(start + slotText.length, end));
    return readNode(head.slice(1), slotText, line);
  });
  return { readings, otherLines: gaps.flat() };
}

/** Where the slots stop, a prompt or a log's next entry may begin, and that may start with digits. */
function slotTextOf(tail: string, line: number): string {
  const found = SLOT_TEXT.exec(tail)?.[0] ?? '';
  const rest = tail.slice(found.length);
  if (rest === '' || rest.startsWith(ESCAPED_LINE_END) || CLOSING_QUOTE.test(rest)) return found;
  if (found.includes('\n')) return found.slice(0, found.lastIndexOf('\n'));
  const slots = found.trimEnd();
  if (LINE_ENDING.test(tail.slice(slots.length))) return slots;
  throw new InputError(line, 'import.badSlots');
}

function readNode(wrappedFields: readonly string[], slotText: string, line: number): PastedNode[] {
  const [id, location = '', flags = '', ...rest] = wrappedFields.map((field) =>
    field.replaceAll('\n', ''),
  );
  const redisFlags = flags.split(',').map((flag) => VALKEY_ROLES.get(flag) ?? flag);
  const head = [id, plainLocation(location, line), redisFlags.join(','), ...rest].join(' ');
  const readings = slotReadings(slotText);
  if (!readings) throw new InputError(line, 'import.ambiguousWrap');
  const nodes = readings.flatMap((slots) => parseNodeLine(`${head} ${slots}`) ?? []);
  if (nodes.length === 0) throw new InputError(line, 'import.badSlots');
  return nodes.map((node) => ({ ...node, line }));
}

const LOCATION = /^\[?([\w.:-]*?)\]?:(\d{1,5})(@\d{1,5})?(?:,([\w.-]*)(,.*)?)?$/;
const HIGHEST_PORT = 65535;

/** A node that speaks only TLS saves 0 as its port, and its real one among the extra fields. */
function plainLocation(location: string, line: number): string {
  const [, host, port, bus = '', hostname = '', extras = ''] = LOCATION.exec(location) ?? [];
  const realPort = Number(port) || Number(/,t(?:ls|cp)-port=([1-9]\d*)/.exec(extras)?.[1] ?? 0);
  if (host === undefined || host.startsWith('-') || realPort > HIGHEST_PORT) {
    throw new InputError(line, 'import.badAddress');
  }
  return `${host}:${realPort}${bus},${hostname}`;
}

const NODE_LINE_PARTS = [
  /\d +\d+ +(dis)?connected\b/,
  /^(\d+ +)?(dis)?connected( +[\d[].*)?$/,
  /(^|['"])[\da-f]{30,44}[ ,;]+\S*:\d/,
  /(:\d+|@\d\S*) +(myself,)?(master|slave)\S* +(-|[\da-f]{8})/,
  /\[\d+-[<>]-/,
];

/** Anything else is skipped, but skipping part of a node's line would change the cluster. */
export function refuseFragments({ readings, otherLines }: NodeRecords): void {
  const nodes = readings.flat();
  const ids = new Set(nodes.map(({ id }) => id));
  const [firstLine, lastLine] = [nodes[0]?.line ?? Infinity, nodes.at(-1)?.line ?? 0];
  for (const { line, text } of otherLines) {
    const [, first, last] = /^(?:\d+ +)*(\d+)-(\d+)(?: |$)/.exec(text) ?? [];
    const isSlots = Number(first) < Number(last) && Number(last) < SLOT_COUNT;
    const isCutShort = /^(?=\d*[a-f])[\da-f]{8,40}( +\S*)?$/.test(text) && !ids.has(text);
    const isLeftOut = line <= lastLine && /^\W?(\.{3}|snip)\W?$/.test(text);
    if (
      NODE_LINE_PARTS.some((part) => part.test(text.slice(0, 2000))) ||
      (line >= firstLine && (isSlots || isCutShort || isLeftOut))
    ) {
      throw new InputError(line, 'import.brokenLine');
    }
  }
}
