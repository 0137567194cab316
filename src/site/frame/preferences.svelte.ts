import { MediaQuery } from 'svelte/reactivity';
import { Locale, pickLanguage } from '../../views/i18n/locale.svelte';
import { storage } from './storage';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
let chosenTheme = $state(storage.get('theme'));

export const locale = new Locale(
  pickLanguage([storage.get('language') ?? '', ...navigator.languages]),
);

export async function toggleLanguage(): Promise<void> {
  await locale.switchTo(locale.language === 'en' ? 'ja' : 'en');
  storage.set('language', locale.language);
}

export function currentTheme(): 'light' | 'dark' {
  if (chosenTheme === 'light' || chosenTheme === 'dark') return chosenTheme;
  return systemIsDark.current ? 'dark' : 'light';
}

export function toggleTheme(): void {
  chosenTheme = currentTheme() === 'dark' ? 'light' : 'dark';
  storage.set('theme', chosenTheme);
}
