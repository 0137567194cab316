import type { ErrorDetails } from '../../engine/lab-error';
import { ERRORS_EN } from '../../run/errors/en';
import { defineCatalogue } from './catalogue';
import type { Messages } from './format';
import type { Locale } from './locale.svelte';

const useErrors = defineCatalogue<Messages>({
  en: async () => ({ default: ERRORS_EN }),
  ja: async () => ({ default: (await import('../../run/errors/ja')).ERRORS_JA }),
});

/** The sentence for a `LabError`, a `ScriptError` or a terminal's error event. */
export function useErrorText(
  locale?: Locale,
): (error: { code: string; details: ErrorDetails }) => string {
  const t = useErrors(locale);
  return ({ code, details }) => t(code, details);
}
