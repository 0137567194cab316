import { LessonError } from '../../course/lesson-error';
import { LabError } from '../../engine/lab-error';
import { describeError } from '../../run/errors/describe';
import { ScriptError } from '../../run/errors/script-error';
import { useErrorText } from '../i18n/error-text';
import type { Locale } from '../i18n/locale.svelte';
import { useWidgetText } from './messages';

export interface Failure {
  readonly message: string;
  /** In the script or the lesson's file, from 1. */
  readonly line?: number;
}

async function causeOf(error: LabError | ScriptError, locale: Locale): Promise<string> {
  if (!error.code.startsWith('lesson.')) return useErrorText(locale)(error);
  const sentences =
    locale.language === 'ja'
      ? (await import('../../course/problems/ja')).PROBLEMS_JA
      : (await import('../../course/problems/en')).PROBLEMS_EN;
  return describeError(sentences, error.code, error.details);
}

export async function describeFailure(thrown: unknown, locale: Locale): Promise<Failure> {
  await locale.ready();
  const t = useWidgetText(locale);
  if (!(thrown instanceof LabError || thrown instanceof ScriptError))
    return { message: String(thrown) };
  const cause = await causeOf(thrown, locale);
  const place = thrown instanceof LessonError ? thrown.place : thrown;
  if (!('line' in place) || place.line === 0) return { message: cause };
  return { message: t('line', { line: place.line, cause }), line: place.line };
}
