import type { Scene } from './scene';
import { LARGEST_SEED } from './script/lab-file';
import { ENGINE_VERSION } from './version';

/** A run as links and the browser's storage hold it. Those carry the format's version. */
export interface SavedRun extends Scene {
  readonly engine: number;
  /** The tab that was open. */
  readonly panel?: string;
}

export function saveRun(scene: Scene, panel?: string): SavedRun {
  const { setup, script, seed } = scene;
  const cursor = scene.cursor && { step: scene.cursor.step, atUs: scene.cursor.atUs };
  return { engine: ENGINE_VERSION, seed, setup, script, cursor, panel };
}

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

export const isWholeNumber = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

export function isSavedRun(value: unknown): value is SavedRun {
  const { engine, seed = 1, setup = '', script = '', panel = '', cursor } = fieldsOf(value);
  const { step, atUs } = fieldsOf(cursor === undefined ? { step: 0, atUs: 0 } : cursor);
  return (
    [engine, seed, step, atUs].every(isWholeNumber) &&
    Number(seed) <= LARGEST_SEED &&
    [setup, script, panel].every((text) => typeof text === 'string')
  );
}

/** Another engine counts its steps differently, so its cursor is found by time alone. */
export function sceneToReplay({ engine, setup, script, seed, cursor }: SavedRun): Scene {
  const isOwn = engine === ENGINE_VERSION || !cursor;
  return { setup, script, seed, cursor: isOwn ? cursor : { step: Infinity, atUs: cursor.atUs } };
}
