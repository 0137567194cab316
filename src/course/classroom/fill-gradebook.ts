import { group } from 'd3-array';
import Papa from 'papaparse';
import type { Gradebook } from './gradebook';
import { settleDuplicates, type Result } from './grading';
import type { Syllabus } from './paper';
import { problem, type Problem } from './problem';
import { defuseFormula } from './scores-csv';
import { foldId } from './student';

/** A student whose cell was left as it was, or who has none. */
export interface Unfilled {
  readonly student: string;
  readonly name: string;
  readonly problem: Problem;
}

export interface Filled {
  readonly csv: string;
  readonly column: string;
  readonly count: number;
  /** In the gradebook, with no score to record. */
  readonly missing: readonly Unfilled[];
  /** Graded, but with no row. One such row would make Moodle refuse the whole file. */
  readonly apart: readonly Unfilled[];
}

/** Canvas takes a column with such words in its name for a total of its own, and skips it. */
const columnName = (title: string): string =>
  defuseFormula(title.replace(/\b(final|current|override) (?=score|points|grade|status)/gi, '$1-'));

/** The assignment's column: Canvas writes `Week 7 (1234)`, and Moodle `Assignment: Week 7 (Real)`. */
function findColumn({ rows, header, idColumns, textColumns }: Gradebook, name: string): number {
  const cells = (rows[header] ?? []).map((cell, column) =>
    idColumns.includes(column) || textColumns.includes(column) ? '' : foldId(cell),
  );
  const bare = cells.map((cell) => cell.replace(/\((\d+|real|実データ)\)$/, ''));
  const untyped = bare.map((cell) => cell.replace(/^(assignment|課題):/, ''));
  const found = [cells, bare, untyped].map((names) => names.indexOf(foldId(name)));
  return found.find((column) => column >= 0) ?? -1;
}

function decimalMark({ rows, delimiter }: Gradebook): string {
  const sample = rows.flat().find((cell) => /^\d+[.,]\d\d?$/.test(cell));
  return (sample ? sample.includes(',') : delimiter === ';') ? ',' : '.';
}

function studentRows({ rows, header, idColumns, pointsPossible }: Gradebook): number[] {
  const hasId = (at: number): boolean =>
    idColumns.some((column) => /[\p{L}\p{N}]/u.test(rows[at]?.[column] ?? ''));
  return [...rows.keys()].filter((at) => at > header && at !== pointsPossible && hasId(at));
}

function matcher(gradebook: Gradebook): (student: string) => number[] {
  const indexes = gradebook.idColumns.map((column) =>
    group(studentRows(gradebook), (at) => foldId(gradebook.rows[at]?.[column] ?? '')),
  );
  return (student) => indexes.map((index) => index.get(foldId(student))).find(Boolean) ?? [];
}

function writeColumn(
  gradebook: Gradebook,
  { assignment, max }: Syllabus,
  scores: ReadonlyMap<number, number>,
): Pick<Filled, 'csv' | 'column'> {
  const { header, textColumns, pointsPossible, delimiter, newline, prefix } = gradebook;
  const rows = gradebook.rows.map((row) =>
    row.map((cell, column) => (textColumns.includes(column) ? defuseFormula(cell) : cell)),
  );
  const mark = decimalMark(gradebook);
  const put = (row: string[] = [], value: string | number): void => {
    while (row.length < column) row.push('');
    row[column] = typeof value === 'string' ? value : String(value).replace('.', mark);
  };
  const name = columnName(assignment.title);
  let column = findColumn(gradebook, name);
  if (column < 0) {
    const table = rows.slice(header).filter((row) => row.some((cell) => cell.trim()));
    column = table.reduce((widest, row) => Math.max(widest, row.length), 0);
    for (const [at, row] of table.entries()) put(row, at === 0 ? name : '');
  }
  for (const [at, score] of scores) put(rows[at], score);
  if (pointsPossible !== undefined) put(rows[pointsPossible], max);
  else if (gradebook.kind === 'canvas') {
    const added = (rows[header] ?? []).map((_, at) => (at === 0 ? 'Points Possible' : ''));
    put(added, max);
    rows.splice(header + 1, 0, added);
  }
  const csv = prefix + Papa.unparse(rows, { delimiter, newline });
  return { csv, column: rows[header]?.[column] ?? name };
}

/** Writes the scores into the assignment's column, which it adds if need be. It adds no student. */
export function fillGradebook(
  gradebook: Gradebook,
  syllabus: Syllabus,
  graded: readonly Result[],
): Filled {
  const match = matcher(gradebook);
  // One student may have handed in under both an email address and a number.
  const named = graded.filter(({ student }) => student !== '');
  const results = settleDuplicates(named, (student) => match(student)[0] ?? foldId(student));
  const scores = new Map<number, number>();
  const reasons = new Map<number, Problem | undefined>();
  const apart: Unfilled[] = [];
  for (const { student, score, problems } of results) {
    const rows = match(student);
    const [row] = rows;
    const unmatched = problem(row === undefined ? 'gradebook.unknown' : 'gradebook.ambiguous');
    for (const at of rows) reasons.set(at, rows.length > 1 ? unmatched : problems[0]);
    if (score === undefined) continue;
    if (row !== undefined && rows.length === 1) scores.set(row, score);
    else apart.push({ student, name: '', problem: unmatched });
  }
  const missing = studentRows(gradebook)
    .filter((at) => !scores.has(at))
    .map((at) => {
      const cells = (columns: readonly number[]): string[] =>
        columns.map((column) => gradebook.rows[at]?.[column]?.trim() ?? '').filter(Boolean);
      const [student = ''] = cells(gradebook.idColumns);
      const name = cells(gradebook.nameColumns).join(' ');
      return { student, name, problem: reasons.get(at) ?? problem('grade.missing') };
    });
  return { ...writeColumn(gradebook, syllabus, scores), count: scores.size, missing, apart };
}
