import { getContext, setContext } from 'svelte';
import type { Lab } from '../playback/lab.svelte';

type LabWatcher = (lab: Lab | undefined) => void;

const WATCHER = Symbol('lab watcher');

/** Tells a widget or a page which lab is on show inside it, however deep in a lesson that is. */
export const provideLabWatcher = (watcher: LabWatcher): LabWatcher => setContext(WATCHER, watcher);
export const useLabWatcher = (): LabWatcher | undefined => getContext(WATCHER);
