import Papa from 'papaparse';
import type { Result } from './grading';
import type { Syllabus } from './paper';
import type { Problem } from './problem';

/** A spreadsheet would run a cell that starts like a formula. The apostrophe keeps it text. */
export const defuseFormula = (cell: string): string =>
  /^\s*[=+\-@]./s.test(cell) ? `'${cell}` : cell;

/** A row for each file, with a column for each part after the five fixed ones. */
export function scoresCsv(
  { parts, max }: Syllabus,
  results: readonly Result[],
  describe: (problem: Problem) => string,
): string {
  const header = ['student', 'score', 'max', 'problem', 'file', ...parts.map(({ name }) => name)];
  const rows = results.map(({ student, score, problems, file, marking }) => [
    student,
    score,
    max,
    // Without an ID, only its name says whose file it is.
    (student ? '' : `${file}: `) + problems.map(describe).join(' '),
    file,
    ...parts.map((_, index) => (score === undefined ? '' : marking?.points[index])),
  ]);
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => defuseFormula(String(cell ?? ''))),
  );
  return `${Papa.unparse(cells, { newline: '\n' })}\n`;
}
