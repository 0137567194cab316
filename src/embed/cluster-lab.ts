// The loader: all that a page pays for until a widget comes into view.
import { defineElement } from './element';
import { watchFences } from './fences';

// On a server, or for a second copy of this script, there is nothing to do.
if (typeof customElements !== 'undefined' && !customElements.get('cluster-lab')) {
  // The full lab lies beside this file, unless a bundler has moved and renamed it.
  const [, folder] = /^(.*\/)cluster-lab\.js($|[?#])/.exec(import.meta.url) ?? [];
  defineElement(folder && `${folder}index.html`);
  watchFences();
}
