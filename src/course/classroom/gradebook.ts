import Papa from 'papaparse';
import { isZip } from './collect';
import { CLASSROOM_LIMITS } from './limits';
import { ClassroomError } from './problem';
import { foldId } from './student';

const BOM = '\uFEFF';

// Headers as `foldHeader` leaves them. An ID is looked for in this order: Canvas's own number is
// late, since it could equal another student's real ID by chance.
const ID_HEADERS = [
  /^(sisuserid|sisユーザー?id|idnumber|idナンバー|student(id|number|no)|学籍番号|学生(番号|id))$/,
  /^(sisloginid|sisログインid|username|ユーザー?名)$/,
  /^(email(address)?|メール(アドレス)?)$/,
  /^id$/,
];
const NAME_HEADER = /^(student(name)?|(first|last|full|sur)?name|受講[生者]|氏名|名前|姓|名)$/;
const PROFILE_HEADER = /^(section|institution|department|セクション|所属組織|部署)$/;

const foldHeader = (cell: string): string => foldId(cell).replace(/[-_.]/g, '');

/** An instructor's exported gradebook, cell for cell, with how it was written. */
export interface Gradebook {
  readonly kind: 'canvas' | 'moodle' | 'other';
  readonly rows: readonly (readonly string[])[];
  /** The index of the header, as a title may stand above it. */
  readonly header: number;
  /** In the order that they are tried. */
  readonly idColumns: readonly number[];
  readonly nameColumns: readonly number[];
  /** Names and the like, which a student may be able to edit. */
  readonly textColumns: readonly number[];
  /** Canvas's row of that name, if it is there. */
  readonly pointsPossible: number | undefined;
  readonly delimiter: string;
  readonly newline: string;
  readonly prefix: string;
}

const columnsLike = (row: readonly string[], header: RegExp): number[] =>
  row.flatMap((cell, column) => (header.test(foldHeader(cell)) ? [column] : []));

const idColumnsOf = (row: readonly string[]): number[] =>
  ID_HEADERS.flatMap((header) => columnsLike(row, header));

function decode(bytes: Uint8Array): string {
  const limit = CLASSROOM_LIMITS.gradebookBytes;
  if (bytes.length > limit) throw new ClassroomError('gradebook.tooLarge', { limit });
  if (isZip(bytes)) throw new ClassroomError('gradebook.workbook');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new ClassroomError('encoding');
  }
}

/** The separator is the one that finds a header, and splits it into the most cells. */
function findHeader(text: string): { delimiter: string; header: number } {
  const candidates = [',', ';', '\t', '|'].flatMap((delimiter) => {
    const rows = Papa.parse<string[]>(text, { delimiter, preview: 50 }).data;
    const header = rows.findIndex((row) => idColumnsOf(row).length > 0);
    return header < 0 ? [] : [{ delimiter, header, width: rows[header]?.length ?? 0 }];
  });
  const [widest] = candidates.sort((a, b) => b.width - a.width);
  if (!widest) throw new ClassroomError('gradebook.noHeader');
  return widest;
}

/** Throws `ClassroomError`. */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const whole = decode(bytes);
  const prefix = whole.startsWith(BOM) ? BOM : '';
  const newline = /\r\n?|\n/.exec(whole)?.[0] ?? '\n';
  const text = whole.slice(prefix.length).replace(/\r\n?/g, '\n');
  const { delimiter, header } = findHeader(text);
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) throw new ClassroomError('gradebook.quotes', { row: (errors[0].row ?? 0) + 1 });
  const head = rows[header] ?? [];
  const has = (name: RegExp): boolean => columnsLike(head, name).length > 0;
  const isCanvas = has(/^id$/) && has(/^(section|セクション)$/);
  const isMoodle = has(/^(idnumber|idナンバー|emailaddress|username|ユーザ名)$/);
  const points = rows.findIndex((row) => columnsLike(row, /^(pointspossible|配点)$/).length > 0);
  const nameColumns = columnsLike(head, NAME_HEADER);
  return {
    kind: isCanvas ? 'canvas' : isMoodle ? 'moodle' : 'other',
    rows,
    header,
    idColumns: idColumnsOf(head),
    nameColumns,
    textColumns: [...nameColumns, ...columnsLike(head, PROFILE_HEADER)],
    pointsPossible: points > header ? points : undefined,
    delimiter,
    newline,
    prefix,
  };
}
