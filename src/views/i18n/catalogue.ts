import {
  formatMessage,
  formatNumber,
  plainText,
  type Language,
  type Messages,
  type Part,
  type Translation,
  type Values,
} from './format';
import {
  awaitWords,
  noteWordsLoaded,
  registerCatalogue,
  useLocale,
  type Locale,
} from './locale.svelte';

/** Reactive: whatever calls it is redrawn when the language changes. */
export interface Translator<Key> {
  (key: Key, values?: Values): string;
  /** For `<Rich>`, which draws node chips and code. */
  rich(key: Key, values?: Values): Part[];
  number(value: number): string;
  readonly language: Language;
}

/**
 * Declares an area's messages. Call the result while a component initialises, or give it a locale
 * anywhere else.
 */
export function defineCatalogue<English extends Messages>(files: {
  en: () => Promise<{ default: English }>;
  ja: () => Promise<{ default: Translation<English> }>;
}): (locale?: Locale) => Translator<keyof English> {
  const tables: Partial<Record<Language, Translation<English>>> = {};
  const load = async (language: Language): Promise<void> => {
    if (tables[language]) return;
    tables[language] = (await files[language]()).default;
    noteWordsLoaded();
  };
  registerCatalogue(load);

  return (locale = useLocale()) => {
    const rich = (key: keyof English, values?: Values): Part[] => {
      const table = tables[locale.language];
      if (table) return formatMessage(locale.language, table[key] ?? String(key), values);
      awaitWords();
      void load(locale.language);
      return [];
    };
    const plain = (key: keyof English, values?: Values): string => plainText(rich(key, values));
    const number = (value: number): string => formatNumber(locale.language, value);
    return Object.defineProperty(Object.assign(plain, { rich, number }), 'language', {
      get: () => locale.language,
    }) as Translator<keyof English>;
  };
}
