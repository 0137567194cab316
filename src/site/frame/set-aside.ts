import { downloadFile } from '../../views/common/download';
import { storage } from './storage';

/** The keys of all that the lab couldn't read, on this visit or an earlier one. */
export const setAsideKeys = (): string[] =>
  storage.keys().filter((key) => /^(aside:|sandbox-aside-)/.test(key));

/** One file for all of it: each text as it was stored, by its key. */
export function saveSetAside(): void {
  const texts = Object.fromEntries(setAsideKeys().map((key) => [key, storage.get(key)]));
  downloadFile('set-aside.json', JSON.stringify(texts, undefined, 1), 'application/json');
}
