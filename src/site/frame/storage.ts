import { on } from 'svelte/events';

const PREFIX = 'cluster-lab:';

/** What the browser wouldn't store, kept until the page closes. Undefined is a removal. */
const unsaved = new Map<string, string | undefined>();
/** Keys whose stored text must stay as it is. */
const spared = new Set<string>();
let reportFailure: (() => void) | undefined;

/** `report` is called once, when the first write fails. */
export function onStorageFailure(report: () => void): void {
  reportFailure = report;
}

function keepInMemory(key: string, value: string | undefined): false {
  unsaved.set(key, value);
  reportFailure?.();
  reportFailure = undefined;
  return false;
}

/** localStorage that never throws: when it is blocked or full, the lab goes on in memory. */
export const storage = {
  get(key: string): string | undefined {
    if (unsaved.has(key)) return unsaved.get(key);
    try {
      return localStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** Undefined removes the key. False if the change will be lost when the page closes. */
  set(key: string, value: string | undefined): boolean {
    if (spared.has(key)) return keepInMemory(key, value);
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
      return true;
    } catch {
      return keepInMemory(key, value);
    }
  },

  /** Every key that may have a value. */
  keys(): string[] {
    try {
      const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return [...unsaved.keys(), ...own.map((key) => key.slice(PREFIX.length))];
    } catch {
      return [...unsaved.keys()];
    }
  },

  /** Leaves what is stored untouched: until the page closes, the key starts afresh in memory. */
  spare(key: string): void {
    spared.add(key);
    unsaved.set(key, undefined);
  },

  /** Calls back when another tab changes the key, until the result is called. */
  watch(key: string, onChange: () => void): () => void {
    return on(window, 'storage', (event) => {
      if (event.key === null || event.key === PREFIX + key) onChange();
    });
  },
};
