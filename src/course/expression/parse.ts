import { closest } from 'fastest-levenshtein';
import { LabError } from '../../engine/lab-error';
import { LESSON_LIMITS } from '../limits';
import {
  BINARY_OPERATORS,
  FUNCTIONS,
  type Call,
  type Expression,
  type FunctionName,
  type Signature,
  type Template,
} from './syntax';

const TOKEN = /\s*(#.*|\d+(?:\.\d+)?|[A-Za-z]\w*|"(?:[^"\\]|\\.)*"|'[^']*'|[=!<>]=|\S)/gy;
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['nil', null],
]);
const NOT_LEVEL = 2;

class Parser {
  private readonly tokens: string[];
  private index = 0;

  constructor(source: string) {
    const tokens = Array.from(source.matchAll(TOKEN), (match) => match[1] ?? '');
    this.tokens = tokens.filter((token) => !token.startsWith('#'));
    // Each level of nesting takes a token, so this bounds the recursion too.
    const limit = LESSON_LIMITS.expressionTokens;
    if (this.tokens.length > limit) throw new LabError('lesson.longExpression', { limit });
  }

  whole(): Expression {
    const expression = this.binary(0);
    if (this.index < this.tokens.length) throw this.unexpected();
    return expression;
  }

  private take(token: string): boolean {
    const found = this.tokens[this.index] === token;
    if (found) this.index++;
    return found;
  }

  private closing<Result>(result: Result, bracket: string): Result {
    if (!this.take(bracket)) throw this.unexpected();
    return result;
  }

  private unexpected(): LabError {
    const token = this.tokens[this.index];
    return token === undefined
      ? new LabError('lesson.unfinishedExpression')
      : new LabError('lesson.unexpectedToken', { token });
  }

  private binary(level: number): Expression {
    const operators = BINARY_OPERATORS[level];
    if (!operators) return this.postfix();
    if (level === NOT_LEVEL && this.take('not')) return { type: 'not', of: this.binary(level) };
    let left = this.binary(level + 1);
    for (;;) {
      const operator = operators.find((candidate) => this.take(candidate));
      if (!operator) return left;
      left = { type: 'binary', operator, left, right: this.binary(level + 1) };
    }
  }

  private postfix(): Expression {
    for (let of = this.primary(); ;) {
      if (this.take('[')) of = { type: 'member', of, key: this.closing(this.binary(0), ']') };
      else if (this.take('.')) of = { type: 'member', of, key: text([this.word()]) };
      else return of;
    }
  }

  private word(): string {
    const token = this.tokens[this.index] ?? '';
    if (!/^[A-Za-z]/.test(token)) throw this.unexpected();
    this.index++;
    return token;
  }

  private primary(): Expression {
    if (this.take('(')) return this.closing(this.binary(0), ')');
    if (this.take('[')) return { type: 'list', items: this.commaList(']', () => this.binary(0)) };
    if (this.take('-')) {
      const left = { type: 'literal', value: 0 } as const;
      return { type: 'binary', operator: '-', left, right: this.postfix() };
    }
    const token = this.tokens[this.index] ?? '';
    if (/^\d/.test(token) && this.take(token)) return { type: 'literal', value: Number(token) };
    if (/^["']./.test(token) && this.take(token)) return text(parseTemplate(unquote(token)));
    const name = this.word();
    const value = LITERALS.get(name);
    if (value !== undefined) return { type: 'literal', value };
    return this.take('(') ? this.call(name) : { type: 'name', name };
  }

  private commaList<Item>(bracket: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.take(bracket)) {
      items.push(item());
      if (!this.take(',')) return this.closing(items, bracket);
    }
    return items;
  }

  private call(name: string): Call {
    if (!Object.hasOwn(FUNCTIONS, name)) {
      const suggestion = closest(name, Object.keys(FUNCTIONS));
      throw new LabError('lesson.unknownFunction', { name, suggestion });
    }
    const [fewest, most, ...known]: Signature = FUNCTIONS[name as FunctionName];
    const args: Expression[] = [];
    const options: [string, Expression][] = [];
    this.commaList(')', () => {
      if (this.tokens[this.index + 1] !== ':') return args.push(this.binary(0));
      const option = this.closing(this.word(), ':');
      if (!known.includes(option) && !known.includes('*'))
        throw new LabError('lesson.unknownOption', { name, option });
      return options.push([option, this.binary(0)]);
    });
    if (args.length < fewest || args.length > most) {
      const expected = fewest === most ? fewest : `${fewest}–${most}`;
      throw new LabError('lesson.argumentCount', { name, expected, given: args.length });
    }
    return { type: 'call', name: name as FunctionName, args, options };
  }
}

const text = (parts: Template): Expression => ({ type: 'text', parts });

function unquote(token: string): string {
  const inner = token.slice(1, -1);
  if (token.startsWith("'")) return inner;
  return inner.replace(/\\(.)/g, (_, character: string) => (character === 'n' ? '\n' : character));
}

export const parseExpression = (source: string): Expression => new Parser(source).whole();

/** Splits text at each `[[…]]`: the pieces at odd positions are what stood inside. */
export function splitTemplate(source: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (let open = source.indexOf('[['); open >= 0; open = source.indexOf('[[', from)) {
    // In `[[[slot]]]`, as redis-cli prints a slot, the outer pair is plain text.
    while (source[open + 2] === '[') open++;
    let close = open + 2;
    for (let depth = 0; depth > 0 || !source.startsWith(']]', close); close++) {
      if ((source[close] ?? '\n') === '\n') throw new LabError('lesson.unclosedTemplate');
      depth += Number(source[close] === '[') - Number(source[close] === ']');
    }
    pieces.push(source.slice(from, open), source.slice(open + 2, close));
    from = close + 2;
  }
  return [...pieces, source.slice(from)];
}

export function parseTemplate(source: string): Template {
  return splitTemplate(source)
    .map((piece, index) => (index % 2 ? parseExpression(piece) : piece))
    .filter((part) => part !== '');
}
