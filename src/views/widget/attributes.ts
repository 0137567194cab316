/** The element's attributes. Pages out of our reach use them, so none can be withdrawn. */
export const ATTRIBUTES = [
  'scene',
  'setup',
  'script',
  'src',
  'lesson',
  'quiz',
  'view',
  'value',
  'panels',
  'seed',
  'autoplay',
  'readonly',
  'lang',
  'theme',
  'lab-url',
] as const;

/** As they were written. */
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

export function readAttributes(get: (name: string) => string | null): Attributes {
  const given = ATTRIBUTES.map((name) => [name, get(name)]);
  return Object.fromEntries(given.filter(([, value]) => value !== null));
}

export const asName = (value: string): string => value.trim().toLowerCase();

/** Known before anything loads, so that the right height can be reserved. */
export function formOf({ lesson, quiz, src = '', view }: Attributes): string {
  if (quiz !== undefined) return 'quiz';
  if (lesson !== undefined || /\.md(\.txt)?($|[?#])/i.test(src)) return 'lesson';
  return asName(view ?? 'full');
}
