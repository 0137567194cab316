import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';

/** `#/lesson/hash-tags?seed=3` has the page `lesson` and the path `['hash-tags']`. */
export interface Route {
  readonly page: string;
  /** As written in the address, not percent-decoded. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

const watchHash = createSubscriber((update) => on(window, 'hashchange', update));

/** Reactive. To go elsewhere, use a link or set `location.hash`. */
export function currentRoute(): Route {
  watchHash();
  const [, segments = '', query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const [page = '', ...path] = segments.split('/').filter(Boolean);
  return { page, path, query: new URLSearchParams(query) };
}
