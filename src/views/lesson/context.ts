import { createContext } from 'svelte';
import { evaluate } from '../../course/expression/evaluate';
import type { Scope } from '../../course/expression/scope';
import type { Expression, Template } from '../../course/expression/syntax';
import { asText, type Value } from '../../course/expression/values';
import { LabError } from '../../engine/lab-error';
import type { Lab } from '../playback/lab.svelte';

/** What a lesson's text needs in order to be drawn. */
export interface TextContext {
  readonly valueOf: (expression: Expression) => Value;
  /** It colours the nodes in the text, and runs the commands that are tapped. */
  readonly lab?: Lab | undefined;
  /** Whether a tapped command shows its reply in place, as the terminal is out of sight. */
  readonly echoesReplies?: boolean;
  readonly run?: (command: string) => void;
}

export const [useTextContext, provideTextContext] = createContext<TextContext>();

/** What can't be computed is shown as missing, rather than breaking the page. */
export function safeValue(expression: Expression, scope: Scope): Value {
  try {
    return evaluate(expression, scope);
  } catch (thrown) {
    if (thrown instanceof LabError) return null;
    throw thrown;
  }
}

export const shownValue = (value: Value): string => (value === null ? '?' : asText(value));

export const fillWith = ({ valueOf }: TextContext, template: Template): string =>
  template.map((part) => (typeof part === 'string' ? part : shownValue(valueOf(part)))).join('');
