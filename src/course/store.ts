import * as v from 'valibot';

/** Text by key, as the browser keeps it. */
export interface Store {
  get(key: string): string | undefined;
  /** Undefined removes the key. False if the change will not last. */
  set(key: string, value: string | undefined): boolean;
  /** For a store that can fill up: from now on, changes to the key leave its stored text alone. */
  spare?(key: string): void;
}

/** Stored data that couldn't be read. It has been moved to `key`. */
export interface SetAside {
  readonly key: string;
  readonly text: string;
  readonly isNewer: boolean;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(1)) });
const HOLDS_NEWER = v.union([NEWER, v.object({ work: NEWER })]);

/** Every record is in format 1 so far, and so is each lesson's work inside one. */
export function isNewer(data: unknown): boolean {
  const lessons = v.is(v.object({ lessons: v.record(v.string(), v.unknown()) }), data)
    ? Object.values(data.lessons)
    : [];
  return [data, ...lessons].some((record) => v.is(HOLDS_NEWER, record));
}

/** Moves a key's text to the first free `PREFIXn`, and returns that key. */
export function moveAside(store: Store, key: string, text: string, prefix: string): string {
  let copy = 1;
  while ((store.get(prefix + copy) ?? text) !== text) copy++;
  // With no room for the copy, the original is all there is, and the next save would replace it.
  if (store.set(prefix + copy, text)) store.set(key, undefined);
  else store.spare?.(key);
  return prefix + copy;
}

/** What is stored under a key. Anything that can't be read is moved aside and reported. */
export function readKept<Schema extends v.GenericSchema>(
  store: Store,
  key: string,
  schema: Schema,
  onSetAside: (aside: SetAside) => void,
): v.InferOutput<Schema> | undefined {
  const text = store.get(key);
  if (text === undefined) return undefined;
  const data = parseJson(text);
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  onSetAside({ key: moveAside(store, key, text, `aside:${key}:`), text, isNewer: isNewer(data) });
  return undefined;
}
