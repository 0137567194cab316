export type ErrorDetails = Readonly<Record<string, string | number>>;

/**
 * The lab, not Redis, refuses something. It carries no sentence: `code` names one in
 * `run/errors/`, in each language, and `details` fills its placeholders.
 */
export class LabError extends Error {
  constructor(
    readonly code: string,
    readonly details: ErrorDetails = {},
  ) {
    super(code);
  }
}
