import { getContext, setContext } from 'svelte';
import type { Language } from './format';

const LOCALE = Symbol('locale');

/** One for each catalogue whose area's code has loaded. */
const loaders: ((language: Language) => Promise<void>)[] = [];

export function registerCatalogue(load: (language: Language) => Promise<void>): void {
  loaders.push(load);
}

let loadedTables = $state(0);

/** Whatever calls it is redrawn when the next table of messages has loaded. */
export const awaitWords = (): number => loadedTables;
export const noteWordsLoaded = (): void => void loadedTables++;

/** The first of these language tags that the lab speaks, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  const primaries = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return primaries.find((primary) => primary === 'en' || primary === 'ja') ?? 'en';
}

/** The language of one page or one widget. */
export class Locale {
  language: Language = $state('en');
  private wanted: Language;

  constructor(language: Language) {
    this.language = this.wanted = language;
  }

  /** Await it after importing code, so that its first render has its words. */
  async ready(): Promise<void> {
    await Promise.all(loaders.map((load) => load(this.wanted)));
  }

  /** The old words stay on screen until all the new ones have arrived. */
  async switchTo(language: Language): Promise<void> {
    this.wanted = language;
    await this.ready();
    this.language = this.wanted;
  }
}

export const provideLocale = (locale: Locale): Locale => setContext(LOCALE, locale);
export const useLocale = (): Locale => getContext(LOCALE);

/** For `mount`, where no component is there to provide the locale. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Svelte reads it once, at mount
export const localeContext = (locale: Locale): Map<symbol, Locale> => new Map([[LOCALE, locale]]);
