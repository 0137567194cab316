import { excerpt } from '../../run/excerpt';
import type { Scene } from '../../run/scene';
import { LARGEST_SEED } from '../../run/script/lab-file';
import type { Values } from '../i18n/format';
import { asName, type Attributes } from './attributes';
import type en from './messages.en';

/** A mistake in a widget's attributes. */
export class WidgetError extends Error {
  constructor(
    readonly key: keyof typeof en,
    readonly values?: Values,
  ) {
    super(key);
  }
}

export const notOneOf = (name: string, given: string, choices: readonly string[]): WidgetError =>
  new WidgetError('notOneOf', { name, given: excerpt(given), choices: choices.join(', ') });

export function oneOf<Choice extends string>(
  name: string,
  given: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === asName(given));
  if (choice === undefined) throw notOneOf(name, given, choices);
  return choice;
}

/** Frameworks write a false property as `autoplay="false"`. */
export const isOn = (flag: string | undefined): boolean =>
  flag !== undefined && !['false', '0'].includes(asName(flag));

export function readSeed({ seed }: Attributes): Scene['seed'] {
  if (seed === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(seed) && Number(seed) <= LARGEST_SEED) return Number(seed);
  throw new WidgetError('badSeed', { given: excerpt(seed), limit: String(LARGEST_SEED) });
}

export function requireOneSource(attributes: Attributes): void {
  const sources = ['scene', 'script', 'src', 'lesson'] as const;
  const [first, second] = sources.filter((name) => attributes[name] !== undefined);
  if (first && second) throw new WidgetError('twoSources', { first, second });
}

export async function fetchSource(src: string): Promise<string> {
  const unreadable = (cause: unknown): never => {
    throw new WidgetError('unreadable', { src, cause: String(cause) });
  };
  const response = await fetch(src).catch(unreadable);
  return response.ok ? response.text().catch(unreadable) : unreadable(`HTTP ${response.status}`);
}

/** Takes off the indentation that the page's HTML gave every row. */
export function dedent(text: string): string {
  const rows = text.split('\n');
  const indents = rows.map((row) => row.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return rows.map((row) => row.slice(least)).join('\n');
}
