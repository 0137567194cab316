import { closest } from 'fastest-levenshtein';
import { LabError } from '../../engine/lab-error';
import { requireFactType } from '../expression/fact-types';
import { parseExpression, parseTemplate } from '../expression/parse';
import { childrenOf, LOOP_FUNCTIONS, RANDOM_FUNCTIONS, readsRun } from '../expression/syntax';
import type { Expression, Template } from '../expression/syntax';
import type { Binding, Script } from '../lesson';
import { at, LessonError, type Place } from '../lesson-error';
import { LESSON_LIMITS } from '../limits';
import type { Part } from './markdown';

/** What an expression may use where it stands. */
export interface Powers {
  readonly random?: boolean;
  readonly run?: boolean;
  /** Whether it is evaluated once all parameters are known, and so may use later ones. */
  readonly late?: boolean;
  readonly extraName?: string;
}

const RESERVED = ['it', 'answer', 'and', 'or', 'not', 'in', 'true', 'false', 'nil'];

/** A fence's lines without blanks and comments. An indented line continues the one above. */
export function statementsOf({ content, file, line }: Part): (Place & { text: string })[] {
  const statements: { file: string; line: number; text: string }[] = [];
  for (const [index, text] of content.split('\n').entries()) {
    const last = statements.at(-1);
    if (/^\s*(#|$)/.test(text)) continue;
    if (last && /^[\s)\]]/.test(text)) last.text += `\n${text}`;
    else statements.push({ file, line: line + 1 + index, text });
  }
  return statements;
}

/** The texts that are written out in full, alone or in a list. */
function literalTexts(expression: Expression): string[] {
  if (expression.type === 'list') return expression.items.flatMap(literalTexts);
  if (expression.type !== 'text') return [];
  return childrenOf(expression).length === 0 ? [(expression.parts as string[]).join('')] : [];
}

/** The parameters defined so far. Every expression is parsed here, and checked against them. */
export class Names {
  private readonly defined = new Set<string>();
  private readonly lateUses: [string, Place][] = [];

  define(name: string, place: Place): void {
    if (this.defined.has(name) || RESERVED.includes(name))
      throw new LessonError(place, 'lesson.nameTaken', { name });
    const limit = LESSON_LIMITS.params;
    if (this.defined.size >= limit) throw new LessonError(place, 'lesson.manyParams', { limit });
    this.defined.add(name);
  }

  expression(source: string, place: Place, powers: Powers): Expression {
    return at(place, () => {
      const expression = parseExpression(source);
      this.check(expression, place, powers, false);
      return expression;
    });
  }

  template(source: string, place: Place, powers: Powers): Template {
    const parts = source.split('\n').flatMap((text, index) => {
      const where = { file: place.file, line: place.line + index };
      const line = at(where, () => parseTemplate(index > 0 ? `\n${text}` : text));
      at(where, () => this.check({ type: 'text', parts: line }, where, powers, false));
      return line;
    });
    return parts.reduce<(string | Expression)[]>((merged, part) => {
      const last = merged.at(-1);
      if (typeof part === 'string' && typeof last === 'string') merged.splice(-1, 1, last + part);
      else merged.push(part);
      return merged;
    }, []);
  }

  script({ content, file, line }: Part, powers: Powers = {}): Script {
    const text = this.template(content.trimEnd(), { file, line: line + 1 }, powers);
    return { text, line: line + 1 };
  }

  binding(statement: Place & { text: string }, powers: Powers): Binding {
    const [, name, source] = /^\s*([A-Za-z]\w*)\s*=(?!=)([^]*)$/.exec(statement.text) ?? [];
    if (name === undefined) throw new LessonError(statement, 'lesson.notAssignment');
    return { name, value: this.expression(source ?? '', statement, powers), line: statement.line };
  }

  bindings(fence: Part, powers: Powers): Binding[] {
    return statementsOf(fence).map((statement) => this.binding(statement, powers));
  }

  /** Call it at the end of the lesson. */
  checkLateUses(): void {
    for (const [name, place] of this.lateUses) at(place, () => this.requireDefined(name));
  }

  private requireDefined(name: string): void {
    if (this.defined.has(name)) return;
    const suggestion = closest(name, [...this.defined, 'nil']);
    throw new LabError('lesson.unknownName', { name, suggestion });
  }

  private check(expression: Expression, place: Place, powers: Powers, hasIt: boolean): void {
    if (expression.type === 'name') {
      const { name } = expression;
      if ((name === 'it' && hasIt) || name === powers.extraName) return;
      if (powers.late) this.lateUses.push([name, place]);
      else this.requireDefined(name);
    }
    const call = expression.type === 'call' ? expression : undefined;
    if (call && call.name in RANDOM_FUNCTIONS && !powers.random)
      throw new LabError('lesson.randomHere');
    if (call && readsRun(call) && !powers.run)
      throw new LabError('lesson.runHere', { name: call.name });
    if (call?.name === 'facts') call.args.flatMap(literalTexts).forEach(requireFactType);
    const loops = call !== undefined && call.name in LOOP_FUNCTIONS;
    for (const [index, child] of childrenOf(expression).entries())
      this.check(child, place, powers, hasIt || (loops && index === 1));
  }
}
