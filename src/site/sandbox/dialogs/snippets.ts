import type { Scene } from '../../../run/scene';

/** The widget's own height beside its margins, so that the frame needs no scroll bar. */
const FRAME_HEIGHT = 760;

// Numeric references keep a snippet on one row, and keep braces from Vue's and MDX's templates.
const escaped = (value: string): string =>
  value.replace(/[&"<>{}\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const element = (name: string, attributes: Record<string, string>): string =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join('')}></${name}>`;

/** HTML that shows a run, from its start, in another page. `site` is the lab's address. */
export function snippetsFor(
  { setup = '', script = '', seed = 1 }: Scene,
  site: string,
): { widget: string; iframe: string } {
  const run = { setup: setup.trimEnd(), script: script.trimEnd(), seed: String(seed) };
  const src = (path: string): string => new URL(path, site).href;
  return {
    widget:
      element('script', { type: 'module', src: src('cluster-lab.js') }) +
      element('cluster-lab', run),
    iframe: element('iframe', {
      src: src(`#/embed?${new URLSearchParams(run)}`),
      title: 'Cluster Lab',
      width: '100%',
      height: String(FRAME_HEIGHT),
      loading: 'lazy',
    }),
  };
}
