import fc from 'fast-check';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { expect, it } from 'vitest';
import { collect } from '../../src/course/classroom/collect';
import { CODE_MARK, readSubmission, submissionCode } from '../../src/course/classroom/submission';
import { encodeLink } from '../../src/run/link-codec';
import { fixture } from '../formats/fixture';

const JSON_TEXT = fixture('submission-v1.json');
const submission = readSubmission(JSON_TEXT);
const code = submissionCode(submission);
const edited = (change: object) => JSON.stringify({ ...submission, ...change });

const outcomes = (bytes: Uint8Array, name = 'in') =>
  collect(name, bytes).map((one) => [
    one.file,
    'problem' in one ? one.problem.code : one.submission.student,
  ]);

it.each([
  ['a BOM and CRLF', `\uFEFF${JSON_TEXT.replaceAll('\n', '\r\n')}`],
  ['its code in format 1', fixture('submission-code-v1.txt')],
  ['a Markdown fence', `\`\`\`json\n${JSON_TEXT}\`\`\``],
  ['a code in a mail', `Dear Professor,\n\n${code.replace(/.{60}/g, '$&\r\n')}\n\nThank you`],
  ['online text', `<html><body><p dir="ltr">&nbsp;${code.replace(/.{50}/g, '$&<br>&shy;')}</p>`],
])('reads a submission from %s', (_, text) => {
  expect(collect('in', strToU8(text))).toEqual([{ file: 'in', submission }]);
});

it.each([
  [' \n', 'file.empty'],
  ['%PDF-1.7', 'file.other'],
  ['{"score": 100}', 'file.other'],
  [JSON_TEXT.slice(0, 200), 'file.cutOff'],
  [code.slice(0, -5), 'file.cutOff'],
  [edited({ lessons: { a: { steps: 3 } } }), 'file.field'],
  [edited({ student: ' ' }), 'student.empty'],
  [edited({ format: 2 }), 'file.newer'],
  [edited({ student: 'a'.repeat(1_000_000) }), 'file.tooLarge'],
  [CODE_MARK + encodeLink(' '.repeat(5_000_000), Infinity), 'file.tooLarge'],
  ['PK\x03\x04 cut off', 'zip.corrupt'],
])('names what is wrong with bad file %#', (text, cause) => {
  expect(outcomes(strToU8(text))).toEqual([['in', cause]]);
});

it('reads an LMS’s zip, and goes on past what is wrong in it', () => {
  const zip = zipSync({
    'One Student_11_assignsubmission_file_': { 'work (1).json.txt': strToU8(JSON_TEXT) },
    '学生 二郎_12_assignsubmission_onlinetext_/onlinetext.html': strToU8(`<p>${code}</p>`),
    '__MACOSX/._work.json': strToU8('resource fork'),
    '.DS_Store': strToU8('folder settings'),
    'three_13_99_essay.docx': zipSync({ '[Content_Types].xml': strToU8('<a/>') }),
    'four_LATE_14_98_work.zip': zipSync({ 'work.json': strToU8(edited({ student: 'four' })) }),
    'five.mp4': new Uint8Array(2_000_000),
  });
  expect(outcomes(zip, 'z')).toEqual([
    ['z/One Student_11_assignsubmission_file_/work (1).json.txt', 'S2601'],
    ['z/学生 二郎_12_assignsubmission_onlinetext_/onlinetext.html', 'S2601'],
    ['z/three_13_99_essay.docx', 'file.other'],
    ['z/four_LATE_14_98_work.zip/work.json', 'four'],
    ['z/five.mp4', 'file.tooLarge'],
  ]);
});

it('refuses a zip past its limits without unpacking it', () => {
  const many = (count: number): Zippable =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.json`, strToU8('x')]));
  expect(outcomes(zipSync(many(2001)))).toEqual([['in', 'zip.tooMany']]);
  // Each entry of the directory is made to say that it unpacks to a million bytes.
  const large = Buffer.from(zipSync(many(101), { level: 0 }));
  for (let at = 0; (at = large.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    large.writeUInt32LE(1_000_000, at + 24);
  expect(outcomes(large)).toEqual([['in', 'zip.tooLarge']]);
});

it('lists a damaged file, code or zip, and never throws', () => {
  const samples = [strToU8(JSON_TEXT), strToU8(code), zipSync({ 'a.json': strToU8(JSON_TEXT) })];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...samples), damage, fc.nat(3), (sample, edits, cut) => {
      const bytes = sample.slice(0, sample.length - cut);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      const found = outcomes(bytes);
      expect(found.length).toBeGreaterThan(0);
      expect(found.flat()).not.toContain('internal');
    }),
    { seed: 7, numRuns: 1000 },
  );
});
