// Stands in for src/run/errors/english.ts. A widget loads the sentences when it has one to show.
export const inEnglish = (code: string): string => code;
