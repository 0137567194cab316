import type { ErrorDetails } from '../../engine/lab-error';

/** Fills a template's `{name}` placeholders. */
export function describeError(
  templates: Readonly<Record<string, string>>,
  code: string,
  details: ErrorDetails,
): string {
  const template = templates[code] ?? code;
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(details[name] ?? whole));
}
