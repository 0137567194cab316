import { createRandom } from '../engine/simulation/random';
import { evaluate } from './expression/evaluate';
import { areEqual, asList, asText, isTrue, looseNumber, type Value } from './expression/values';
import type { Option, Question } from './lesson';
import { shuffled } from './shuffled';
import type { Variant } from './variant';
import type { Answer } from './work';

/** For each position on screen, which of the question's options or items stands there. */
export function layoutOf({ lesson, seed }: Variant, question: Question): number[] {
  const items: readonly unknown[] =
    question.kind === 'choice' ? question.options : question.kind === 'order' ? question.items : [];
  const random = createRandom(seed, `${lesson.name}/${question.id}`);
  for (;;) {
    const layout = shuffled([...items.keys()], random);
    const isSolved = question.kind === 'order' && layout.every((item, place) => item === place);
    if (!isSolved) return layout;
  }
}

/** In the order that they are shown. */
export const optionsOf = (variant: Variant, question: Question): Option[] =>
  question.kind === 'choice'
    ? layoutOf(variant, question).flatMap((index) => question.options[index] ?? [])
    : [];

export const paramOf = ({ params }: Variant, name: string): Value => params.get(name) ?? null;

export function isRight(variant: Variant, question: Question, answer: Answer | undefined): boolean {
  const { params } = variant;
  switch (question.kind) {
    case 'choice': {
      const option = typeof answer === 'number' ? optionsOf(variant, question)[answer] : undefined;
      return option !== undefined && isTrue(evaluate(option.isRight, { params }));
    }
    case 'order':
      return JSON.stringify(answer) === JSON.stringify(modelAnswer(variant, question));
    case 'node':
      return asList(paramOf(variant, question.right)).some((node) =>
        areEqual(node, answer ?? null),
      );
    case 'number': {
      const error = Math.abs(looseNumber(answer) - looseNumber(paramOf(variant, question.right)));
      // A learner types 7.1 where the run measured 7.100000000000001.
      return error <= looseNumber(paramOf(variant, question.within)) + 1e-9;
    }
    case 'text': {
      const scope = { params: new Map([...params, ['answer', asText(answer)]]) };
      return typeof answer === 'string' && isTrue(evaluate(question.condition, scope));
    }
  }
}

export function modelAnswer(variant: Variant, question: Question): Answer {
  switch (question.kind) {
    case 'choice':
      return question.options.findIndex((_, position) => isRight(variant, question, position));
    case 'order': {
      const layout = layoutOf(variant, question);
      return question.items.map((_, item) => layout.indexOf(item));
    }
    case 'node':
      return asText(asList(paramOf(variant, question.right))[0]);
    case 'number':
      return Math.round(looseNumber(paramOf(variant, question.right)) * 1e6) / 1e6;
    case 'text':
      return asText(paramOf(variant, question.example));
  }
}

/** What a learner has entered, as an answer. Undefined if it is none yet. */
export function readAnswer(question: Question, draft: Answer | undefined): Answer | undefined {
  if (question.kind === 'order') return draft ?? [...question.items.keys()];
  if (typeof draft !== 'string' || question.kind === 'node') return draft;
  if (question.kind === 'text') return draft.trim() || undefined;
  // As people type it: in full-width digits, with a unit, grouped as 16,384 or with a decimal comma.
  const plain = draft.normalize('NFKC').replace(/(?<=^\D*[1-9][\d,]*),(?=\d{3}(?!\d))/g, '');
  const [, digits] = /^[^\d.-]*(-?(?:\d+[.,]?\d*|\.\d+))\D*$/.exec(plain) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(',', '.'));
}
