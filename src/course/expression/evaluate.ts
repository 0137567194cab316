import { LabError } from '../../engine/lab-error';
import { LESSON_LIMITS } from '../limits';
import { HISTORY_BUILTINS } from './history-functions';
import { OBSERVER_BUILTINS } from './observer-functions';
import { PURE_BUILTINS } from './pure-functions';
import type { Scope } from './scope';
import { STATE_BUILTINS } from './state-functions';
import type { Call, Expression, Operator, Template } from './syntax';
import { areEqual, asList, asText, isFields, isList, isTrue, looseNumber } from './values';
import { matches, type Value } from './values';

const BUILTINS = { ...PURE_BUILTINS, ...STATE_BUILTINS, ...HISTORY_BUILTINS, ...OBSERVER_BUILTINS };

type Binary = (left: Value, right: Value) => Value;

const numeric =
  (operate: (left: number, right: number) => Value): Binary =>
  (left, right) =>
    operate(looseNumber(left), looseNumber(right));

const OPERATORS: Record<Exclude<Operator, 'and' | 'or'>, Binary> = {
  '==': areEqual,
  '!=': (left, right) => !areEqual(left, right),
  '~': matches,
  in: (left, right) => asList(right).some((item) => areEqual(left, item)),
  '<': numeric((a, b) => a < b),
  '<=': numeric((a, b) => a <= b),
  '>': numeric((a, b) => a > b),
  '>=': numeric((a, b) => a >= b),
  '+': (a, b) => (isList(a) ? [...a, ...asList(b)] : looseNumber(a) + looseNumber(b)),
  '-': numeric((a, b) => a - b),
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  '%': numeric((a, b) => a % b),
};

/** A field of a list is its first item's, so `facts("promoted").node` reads naturally. */
function member(value: Value | undefined, key: Value): Value {
  if (isList(value))
    return typeof key === 'number' ? (value.at(key) ?? null) : member(value[0], key);
  return isFields(value) ? (value.get(asText(key)) ?? null) : null;
}

function sizeOf(value: Value): number {
  if (typeof value === 'string') return 1 + (value.length >> 4);
  return isList(value) ? value.reduce<number>((size, item) => size + sizeOf(item), 1) : 1;
}

/** One evaluation, which pays for each value by its size and stops when its fuel runs out. */
class Evaluation {
  private fuel: number = LESSON_LIMITS.expressionWork;

  constructor(private readonly scope: Scope) {}

  value(expression: Expression | undefined, it?: Value): Value {
    const value = expression ? this.compute(expression, it) : null;
    const size = sizeOf(value);
    this.fuel -= size;
    if (this.fuel < 0 || size > LESSON_LIMITS.valueSize) throw new LabError('lesson.tooCostly');
    return Number.isNaN(value) ? null : value;
  }

  private compute(expression: Expression, it: Value | undefined): Value {
    switch (expression.type) {
      case 'literal':
        return expression.value;
      case 'text':
        return expression.parts
          .map((part) => (typeof part === 'string' ? part : asText(this.value(part, it))))
          .join('');
      case 'name':
        return (expression.name === 'it' ? it : this.scope.params.get(expression.name)) ?? null;
      case 'list':
        return expression.items.map((item) => this.value(item, it));
      case 'not':
        return !isTrue(this.value(expression.of, it));
      case 'member':
        return member(this.value(expression.of, it), this.value(expression.key, it));
      case 'call':
        return this.call(expression, it);
      case 'binary': {
        const { operator, right } = expression;
        const left = this.value(expression.left, it);
        if (operator === 'and') return isTrue(left) ? this.value(right, it) : left;
        if (operator === 'or') return isTrue(left) ? left : this.value(right, it);
        return OPERATORS[operator](left, this.value(right, it));
      }
    }
  }

  private call({ name, args, options }: Call, it: Value | undefined): Value {
    const [first, second, third] = args;
    const items = (): readonly Value[] => asList(this.value(first, it));
    const holds = (item: Value): boolean => isTrue(this.value(second, item));
    switch (name) {
      case 'if':
        return this.value(isTrue(this.value(first, it)) ? second : third, it);
      case 'every':
        return items().every(holds);
      case 'some':
        return items().some(holds);
      case 'filter':
        return items().filter(holds);
      case 'map':
        return items().map((item) => this.value(second, item));
      case 'until':
        for (;;) {
          const drawn = this.value(first, it);
          if (holds(drawn)) return drawn;
        }
      default:
        return BUILTINS[name](
          args.map((arg) => this.value(arg, it)),
          this.scope,
          new Map(options.map(([option, value]) => [option, this.value(value, it)])),
        );
    }
  }
}

export const evaluate = (expression: Expression, scope: Scope): Value =>
  new Evaluation(scope).value(expression);

export const fill = (parts: Template, scope: Scope): string =>
  asText(evaluate({ type: 'text', parts }, scope));
