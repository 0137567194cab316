export const EXIT = { success: 0, mismatch: 1, cannotRun: 2, interrupted: 130 } as const;

/** Ends the command with status 2 and this message. */
export class CommandError extends Error {}

/** The same, followed by the subcommand's usage. */
export class UsageError extends CommandError {}

/** Ctrl-C stopped a run. The status is the one that a shell gives for that. */
export class Interruption extends CommandError {}
