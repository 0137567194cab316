import type { ErrorDetails } from '../../engine/lab-error';
import { ERRORS_EN } from './en';

/** Fills a template's `{name}` placeholders. */
export function describeError(
  templates: Readonly<Record<string, string>>,
  code: string,
  details: ErrorDetails,
): string {
  const template = templates[code] ?? code;
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(details[name] ?? whole));
}

/** A line that the lab can't run. The message is the cause in English. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';

  constructor(
    /** From 1. */
    readonly line: number,
    readonly code: string,
    readonly details: ErrorDetails = {},
  ) {
    super(describeError(ERRORS_EN, code, details));
  }
}
