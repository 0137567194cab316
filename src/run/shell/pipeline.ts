import { toText, type Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import { literalOf, operatorOf, type Token, type Word } from '../script/shell-syntax';

/** One command of a pipeline. */
export interface Stage {
  readonly words: Word[];
  /** The file after `>` or `>>`. */
  output: { readonly path: Bytes; readonly append: boolean } | undefined;
  errors: 'terminal' | 'stdout' | 'discarded';
}

export const NULL_DEVICE = '/dev/null';

const newStage = (): Stage => ({ words: [], output: undefined, errors: 'terminal' });

function refusal(operator: string): LabError {
  if (/^(;|&&|\|\||&)$/.test(operator)) return new LabError('shell.oneCommand', { operator });
  return new LabError(/^[$`]/.test(operator) ? 'shell.variable' : 'shell.operator', { operator });
}

function redirect(stage: Stage, operator: string, target: Token | undefined): void {
  const path = target && 'word' in target ? literalOf(target.word) : undefined;
  if (!path) throw refusal(operator);
  if (/^[2&]/.test(operator)) {
    if (path !== NULL_DEVICE) throw new LabError('shell.operator', { operator: toText(path) });
    stage.errors = 'discarded';
  }
  if (!operator.startsWith('2')) stage.output = { path, append: operator.endsWith('>>') };
}

/** Throws `LabError` for any shell syntax beyond pipes and simple redirections. */
export function readPipeline(tokens: readonly Token[]): [Stage, ...Stage[]] {
  let stage = newStage();
  const stages: [Stage, ...Stage[]] = [stage];
  for (let at = 0, token; (token = tokens[at]); at++) {
    const operator = operatorOf(token) ?? '';
    if ('word' in token) stage.words.push(token.word);
    else if (operator === '|') stages.push((stage = newStage()));
    else if (operator === '2>&1') stage.errors = 'stdout';
    else if (/^[12&]?>>?$/.test(operator)) redirect(stage, operator, tokens[++at]);
    else throw refusal(operator);
  }
  if (stages.some(({ words }) => words.length === 0)) throw new LabError('shell.emptyCommand');
  return stages;
}
