import { storage } from '../frame/storage';

/** In the help sheet's order. `Ctrl` is Command on a Mac. */
export const SHORTCUTS = {
  play: ['Space', 'K'],
  back: [','],
  step: ['.'],
  nextEvent: ['N'],
  restart: ['0'],
  undo: ['Ctrl+Z'],
  terminal: ['/'],
  leave: ['Escape'],
  previousPanel: ['['],
  nextPanel: [']'],
  expand: ['E'],
  scenes: ['G'],
  share: ['S'],
  save: ['Ctrl+S'],
  runs: ['Ctrl+O'],
  help: ['?'],
};

export type Shortcut = keyof typeof SHORTCUTS;

/** Speech input types letters, so single keys can be turned off. */
export const singleKeys = {
  get areOn(): boolean {
    return storage.get('single-keys') !== 'off';
  },
  set areOn(isOn: boolean) {
    storage.set('single-keys', isOn ? undefined : 'off');
  },
};

/** Undefined for a key that belongs to a field, a button, a dialog or the browser. */
export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const { key = '', ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (event.defaultPrevented || event.isComposing || !(target instanceof Element)) return undefined;
  // Many layouts type brackets with AltGr, which arrives as Ctrl and Alt together.
  const isChord = metaKey || (ctrlKey && !altKey);
  if (target.closest('dialog') || (isChord && shiftKey) || (altKey && /^\w/.test(key))) {
    return undefined;
  }
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  const found = (Object.keys(SHORTCUTS) as Shortcut[]).find((shortcut) =>
    SHORTCUTS[shortcut].includes(isChord ? `Ctrl+${name}` : name),
  );
  if (target.matches('input, textarea, select')) {
    return found === 'save' || found === 'runs' || found === 'leave' ? found : undefined;
  }
  if (name === 'Space' && target.matches('button, summary, [role=button]')) return undefined;
  return isChord || singleKeys.areOn ? found : undefined;
}
