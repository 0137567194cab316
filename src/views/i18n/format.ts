import type { NodeRef } from '../nodes/roster';

export type Language = 'en' | 'ja';

/** The plural form is chosen by the value named `count`. */
export type Message = string | { readonly one: string; readonly other: string };
export type Messages = Readonly<Record<string, Message>>;
export type Translation<English> = Readonly<Record<keyof English, Message>>;

export type Value = string | number | NodeRef | readonly NodeRef[];
export type Values = Readonly<Record<string, Value>>;
export type Part = string | NodeRef | { readonly code: string };

const PLACEHOLDER = /\{(\w+)(:number)?\}/;
const TOKEN = /(`[^`]+`|\{\w+(?::number)?\})/;

const formatsOf = (
  language: Language,
): { number: Intl.NumberFormat; plural: Intl.PluralRules; list: Intl.ListFormat } => ({
  number: new Intl.NumberFormat(language, { maximumFractionDigits: 2 }),
  plural: new Intl.PluralRules(language),
  list: new Intl.ListFormat(language),
});
const FORMATS = { en: formatsOf('en'), ja: formatsOf('ja') };

export const formatNumber = (language: Language, value: number): string =>
  FORMATS[language].number.format(value);

export const plainText = (parts: readonly Part[]): string =>
  parts
    .map((part) => (typeof part === 'string' ? part : 'code' in part ? part.code : part.label))
    .join('');

/**
 * Splits a message into text, code and node chips. Values are never parsed, so a user's key stays
 * text. Only `{count}` and `{name:number}` get digit grouping: slots, ports and epochs have none.
 */
export function formatMessage(language: Language, message: Message, values: Values = {}): Part[] {
  const isOne = (): boolean => FORMATS[language].plural.select(Number(values.count)) === 'one';
  const template = typeof message === 'string' ? message : isOne() ? message.one : message.other;
  return template.split(TOKEN).flatMap((token, index): Part[] => {
    if (index % 2 === 0) return token ? [token] : [];
    if (!token.startsWith('`')) return fill(language, token, values);
    return [{ code: plainText(formatMessage(language, token.slice(1, -1), values)) }];
  });
}

function fill(language: Language, placeholder: string, values: Values): Part[] {
  const [, name = '', grouped] = PLACEHOLDER.exec(placeholder) ?? [];
  // A hash tag in a sentence looks like a placeholder, and stays as it is.
  const value = Object.hasOwn(values, name) ? values[name] : undefined;
  if (value === undefined) return [placeholder];
  if (typeof value === 'string') return [value];
  if (typeof value === 'number') {
    return [grouped || name === 'count' ? formatNumber(language, value) : String(value)];
  }
  if ('label' in value) return [value];
  return FORMATS[language].list
    .formatToParts(value.map((_, index) => String(index)))
    .map((part) => (part.type === 'element' ? (value[Number(part.value)] ?? '') : part.value));
}
