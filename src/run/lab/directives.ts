import { LabError } from '../../engine/lab-error';
import { excerpt } from '../excerpt';

export type Directive = [name: string, value: string];

/** `--name value…` in turn. As with redis-server, a value runs up to the next `--name`. */
export function parseDirectives(words: readonly string[]): Directive[] {
  const directives: { name: string; values: string[] }[] = [];
  for (const word of words) {
    const current = directives.at(-1);
    if (word.startsWith('--')) {
      const [name = '', ...values] = word.slice(2).split(/[ =]/);
      directives.push({ name, values });
    } else if (current) {
      current.values.push(word);
    } else {
      throw new LabError('lab.notDirective', { word: excerpt(word) });
    }
  }
  return directives.map(({ name, values }) => [name, values.join(' ')]);
}

/** Removes the lab's own option from among Redis's directives, and returns its last value. */
export function takeOption(directives: Directive[], name: string): string | undefined {
  const value = directives.findLast(([given]) => given === name)?.[1];
  directives.splice(0, Infinity, ...directives.filter(([given]) => given !== name));
  return value;
}

/** Removes a flag from the words, and says whether it was there. */
export function takeFlag(words: string[], flag: string): boolean {
  return words.includes(flag) && words.splice(words.indexOf(flag), 1).length > 0;
}
