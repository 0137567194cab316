import { LabError } from '../../../engine/lab-error';
import { excerpt } from '../../excerpt';
import { suggest } from '../../suggest';
import { parseDirectives, takeOption, type Directive } from '../directives';
import { parseAmount } from '../verb';

/** The `--name value` words of a line, checked against its usage. */
export class Options {
  private readonly given: Directive[];

  constructor(words: readonly string[], usage: string) {
    if (words[0] && !words[0].startsWith('--')) throw new LabError('shell.usage', { usage });
    this.given = parseDirectives(words);
    const known: string[] = usage.match(/--[a-z-]+/g) ?? [];
    const unknown = this.given.find(([name]) => !known.includes(`--${name}`))?.[0];
    if (unknown === undefined) return;
    const suggestion = suggest(`--${unknown}`, known);
    if (!suggestion) throw new LabError('shell.usage', { usage });
    throw new LabError('lab.directiveTypo', { name: `--${excerpt(unknown)}`, suggestion });
  }

  text(name: string): string | undefined {
    return takeOption(this.given, name);
  }

  number(name: string, least: number, most: number, isWhole = true): number | undefined {
    const word = this.text(name);
    const value = word === undefined ? undefined : parseAmount(word, isWhole);
    if (value === undefined || (least <= value && value <= most)) return value;
    throw new LabError('app.outOfRange', { name, least, most, value });
  }

  /** The first choice is the default. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const word = this.text(name) ?? choices[0] ?? '';
    const choice = choices.find((known) => known === word.toLowerCase());
    if (choice) return choice;
    throw new LabError('app.badChoice', { name, word: excerpt(word), choices: choices.join(', ') });
  }
}
