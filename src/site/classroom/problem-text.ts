import { explain, type Problem } from '../../course/classroom/problem';
import { defineCatalogue } from '../../views/i18n/catalogue';
import { useErrorText } from '../../views/i18n/error-text';
import type { Messages } from '../../views/i18n/format';

const useRefusals = defineCatalogue<Messages>({
  en: () => import('../../course/classroom/messages.en'),
  ja: () => import('../../course/classroom/messages.ja'),
});

const useLessonProblems = defineCatalogue<Messages>({
  en: async () => ({ default: (await import('../../course/problems/en')).PROBLEMS_EN }),
  ja: async () => ({ default: (await import('../../course/problems/ja')).PROBLEMS_JA }),
});

/** The sentences for a problem, whether the classroom, a lesson or the lab raised it. */
export function useProblemText(): (problem: Problem) => string {
  const [tables, errorText] = [[useRefusals(), useLessonProblems()], useErrorText()];
  return (problem) =>
    explain(problem, (code, details) => {
      // A catalogue answers a key that it lacks with the key.
      const sentence = tables.map((t) => t(code, details)).find((text) => text !== code);
      return sentence ?? errorText({ code, details });
    });
}
