import INPUT_EN from '../../analysis/messages.en';
import type { ErrorDetails } from '../../engine/lab-error';
import { defineCatalogue } from '../../views/i18n/catalogue';
import { useErrorText } from '../../views/i18n/error-text';
import type { Messages } from '../../views/i18n/format';

export const useToolsText = defineCatalogue({
  en: () => import('./messages.en'),
  ja: () => import('./messages.ja'),
});

const useInputText = defineCatalogue<Messages>({
  en: async () => ({ default: INPUT_EN }),
  ja: () => import('../../analysis/messages.ja'),
});

export interface Problem {
  readonly code: string;
  readonly details: ErrorDetails;
  readonly line?: number;
}

/** The sentence for a tool's note or refusal, or for the lab's refusal of a twin's script. */
export function useProblemText(): (problem: Problem) => string {
  const [t, inputText, errorText] = [useToolsText(), useInputText(), useErrorText()];
  return (problem) => {
    const { code, details, line } = problem;
    const cause = /^(import|whatIf|keys)\./.test(code)
      ? inputText(code, details)
      : errorText(problem);
    return line ? t('atLine', { line, cause }) : cause;
  };
}
