import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillGradebook } from '../../src/course/classroom/fill-gradebook';
import { readGradebook } from '../../src/course/classroom/gradebook';
import type { Syllabus } from '../../src/course/classroom/paper';
import { ClassroomError } from '../../src/course/classroom/problem';

const CANVAS = readFileSync('test/fixtures/gradebooks/canvas.csv', 'utf8');
const MOODLE = readFileSync('test/fixtures/gradebooks/moodle.csv', 'utf8');

function fill(csv: string | Uint8Array, scores: Record<string, number>, title = 'Week 7') {
  const results = Object.entries(scores).map(([student, score]) => ({
    file: `${student}.json`,
    student,
    score,
    problems: [],
  }));
  const syllabus = { assignment: { title }, max: 30 } as Syllabus;
  return fillGradebook(readGradebook(Buffer.from(csv)), syllabus, results);
}
const students = (list: readonly { student: string }[]) => list.map(({ student }) => student);

it('adds a column to Canvas’s, with its points, and keeps a name from being a formula', () => {
  const { csv, missing, apart } = fill(CANVAS, { s2601: 30, 'TWO@example.edu': 12.5 });
  expect(csv.split('\n')).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 6 (4401),Current Score,Final Score,Week 7',
    '"    Points Possible",,,,,10.00,(read only),(read only),30',
    '"Student, One",501,S2601,one@example.edu,Databases,9.50,95.00,47.50,30',
    '学生 二郎,502,s2602,two@example.edu,Databases,EX,,,12.5',
    "'=1+1,503,s2603,three@example.edu,Databases,7.00,70.00,35.00,",
    '',
  ]);
  expect([students(missing), apart]).toEqual([['s2603'], []]);
});

it('fills the assignment’s own column in Canvas’s, and leaves a missing student’s cell', () => {
  const { rows } = readGradebook(Buffer.from(fill(CANVAS, { s2601: 3 }, 'week 6').csv));
  expect(rows.map((row) => row[5])).toEqual(['Week 6 (4401)', '30', '3', 'EX', '7.00', undefined]);
});

it('never names a column with "Final Score", nor writes into Canvas’s own', () => {
  const { csv, column } = fill(CANVAS, { s2601: 3 }, 'Final Score');
  expect(column).toBe('Final-Score');
  expect(csv).toContain(',95.00,47.50,3\n');
});

it('gives the short form of Canvas’s a Points Possible row', () => {
  expect(fill('Student,ID,Section\nA,7,X\n', { 7: 1 }).csv).toBe(
    'Student,ID,Section,Week 7\nPoints Possible,,,30\nA,7,X,1\n',
  );
});

it('matches Moodle’s by number or email, and lists an unknown student apart', () => {
  const { csv, missing, apart } = fill(MOODLE, { s2601: 30, 'two@example.edu': 0, stranger: 9 });
  expect(csv).toBe(MOODLE.replace('-,9.50', '30,9.50').replace('-,-', '0,-'));
  expect([students(missing), students(apart)]).toEqual([['s2603'], ['stranger']]);
});

it('counts the better of one student’s two IDs, and fills neither of two rows with one ID', () => {
  expect(fill(MOODLE, { 'one@example.edu': 20, s2601: 10 }).csv).toContain('edu,20,9.50');
  const { count, apart } = fill('Username,Name\nkim,A\nKim,B\n', { kim: 1 });
  expect([count, apart[0]?.problem.code]).toEqual([0, 'gradebook.ambiguous']);
});

it('takes no rule or fence under a class list for a student', () => {
  expect(students(fill('```\nStudent ID\n---\ns1\ns2\n```\n', { s1: 1 }).missing)).toEqual(['s2']);
});

it('keeps semicolons, decimal commas, a BOM, CRLF, a title and blank rows', () => {
  const sheet = (head: string, cell: string, none: string) =>
    `\uFEFF成績\r\n\r\n姓;名;ユーザ名;小テスト${head}\r\n学生;一郎;u1;7,5${cell}\r\n;;;\r\n学生;二郎;u2;${none}\r\n`;
  expect(fill(sheet('', '', ''), { U1: 12.25 }).csv).toBe(sheet(';Week 7', ';12,25', ';'));
});

it.each([
  [Buffer.from([0x49, 0x44, 0x0a, 0x8a, 0x77, 0x90, 0xb6]), 'encoding'],
  [Buffer.from(`\uFEFF${MOODLE}`, 'utf16le'), 'encoding'],
  ['PK\x03\x04', 'gradebook.workbook'],
  ['Name,Mark\nA,1\n', 'gradebook.noHeader'],
  ['ID,Name\n1,"A\n2,B\n', 'gradebook.quotes'],
])('refuses bad gradebook %#', (bytes, code) => expect(() => fill(bytes, {})).toThrow(code));

it('leaves every other cell as it was, whatever it holds', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\n=-学') });
  const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (notes, mark) => {
        const lines = notes.map((note, at) => `u${at}${mark}${quote(note)}`);
        const { csv } = fill([`Username${mark}Notes`, ...lines].join('\n'), { u0: 5 });
        expect(readGradebook(Buffer.from(csv)).rows.slice(1)).toEqual(
          notes.map((note, at) => [`u${at}`, note, at === 0 ? '5' : '']),
        );
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});

it('fills or refuses a gradebook, whatever is typed into it', () => {
  fc.assert(
    fc.property(fc.nat(CANVAS.length), fc.nat(40), fc.string(), (at, cut, junk) => {
      try {
        const { count, apart } = fill(CANVAS.slice(0, at) + junk + CANVAS.slice(at + cut), {
          s2601: 1,
        });
        expect(count + apart.length).toBe(1);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(ClassroomError);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});
