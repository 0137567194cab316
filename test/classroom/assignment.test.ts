import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAssignment, readAssignment } from '../../src/course/classroom/assignment';
import { Paper } from '../../src/course/classroom/paper';
import { ClassroomError } from '../../src/course/classroom/problem';
import { readStudentId } from '../../src/course/classroom/student';
import { openSyllabus } from '../../src/course/classroom/syllabus';
import { fixture } from '../formats/fixture';
import { SHORT, studentIds, syllabusOf, WEEK_7 } from './samples';

const FULL = fixture('assignment-v1.yaml');

describe('an assignment file', () => {
  it('is complete in two lines', async () => {
    const { assignment, parts, max } = await openSyllabus(readAssignment(WEEK_7), 'en');
    expect(assignment).toMatchObject({ title: 'Week 7', hints: true, showMe: false });
    expect(parts.map(({ name }) => name)).toEqual(['hash-tags', 'moved-vs-ask', 'write-loss']);
    expect(max).toBe(30);
  });

  it('opens in format 1, and is written back the same', async () => {
    const { assignment, parts } = await syllabusOf(FULL);
    expect(assignment).toMatchObject({ draw: 2, hints: false, showMe: true });
    expect(parts).toEqual([
      { name: 'hash-tags', points: 12.5 },
      { name: 'warm-up', points: 10 },
      { name: 'questions', points: 4 },
    ]);
    expect(readAssignment(formatAssignment(assignment))).toEqual(assignment);
  });

  it.each([
    `\uFEFF${WEEK_7.replaceAll('\n', '\r\n')}`,
    '---\n# Autumn\nTitle:  Week 7 \n\nLessons:\n  - Hash-Tags\n  - moved-vs-ask\n  - write-loss\n',
    'title: "Week 7"\nlessons: hash-tags, moved-vs-ask、write-loss\nshow_me: No\npoints:\n',
    `\`\`\`yaml\n${WEEK_7.replaceAll(': ', ':\u00A0')}\`\`\`\n`,
  ])('reads %j as the clean one', (text) => {
    expect(readAssignment(text)).toEqual(readAssignment(WEEK_7));
  });

  it('keeps a title that looks like a number', () => {
    expect(readAssignment('title: 1.10\nlessons: [wait]').title).toBe('1.10');
  });

  it.each([
    ['', 'assignment.shape'],
    ['title: Week 7', 'assignment.empty'],
    ['lessons: [hash-tags]', 'assignment.title'],
    ['title: Week 7: failover\nlessons: [hash-tags]', 'assignment.syntax'],
    [`${SHORT}lesons: []`, 'assignment.setting'],
    [`${SHORT}__proto__: {a: b}`, 'assignment.setting'],
    [`${SHORT}format: 2\ndue: friday`, 'assignment.newer'],
    [`${SHORT}hints: maybe`, 'assignment.switch'],
    [`${SHORT}points: {hash-tags: -1}`, 'assignment.points'],
    [`${SHORT}points: {wait: 3}`, 'assignment.points'],
    [`${SHORT}draw: 3`, 'assignment.draw'],
    [`${SHORT}questions: [hash-tags/q99]`, 'assignment.noQuestion'],
    [`${SHORT}files: [{name: __proto__, text: a}]`, 'assignment.files'],
    [`${SHORT}files: [{name: mine, text: a}]`, 'assignment.ownLesson'],
    ['title: a\nlessons: [wait, Wait]', 'assignment.twice'],
    ['title: \uFFFD\nlessons: [wait]', 'encoding'],
  ])('refuses %j', async (text, code) => {
    await expect(async () => openSyllabus(readAssignment(text), 'en')).rejects.toMatchObject({
      code,
    });
  });

  it('suggests the lesson that was meant', async () => {
    await expect(
      openSyllabus(readAssignment('title: a\nlessons: hashtags'), 'en'),
    ).rejects.toMatchObject({
      code: 'assignment.noLesson',
      because: { details: { name: 'hash-tags' } },
    });
  });

  it('is read or refused, whatever is typed into it', () => {
    const junk = fc.oneof(
      fc.string(),
      fc.constantFrom('\n', ': ', '[', '*a', '&a ', '- ', '? ', '!!'),
    );
    fc.assert(
      fc.property(fc.nat(300), fc.nat(20), fc.array(junk), (at, cut, pieces) => {
        try {
          const read = readAssignment(FULL.slice(0, at) + pieces.join('') + FULL.slice(at + cut));
          expect(readAssignment(formatAssignment(read))).toEqual(read);
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(ClassroomError);
        }
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('a student’s paper', () => {
  const seedOf = async (yaml: string, id: string) => new Paper(await syllabusOf(yaml), id).seed;

  it('ignores letter case, spaces and full-width characters in the ID', async () => {
    const syllabus = await syllabusOf(SHORT);
    const ids = [
      'ab-123',
      ' AB-123 ',
      'ａＢ－１２３',
      'ab - 1 23\u3000',
      'ＡＢー１２３',
      'ab-123\u200B',
    ];
    expect(new Set(ids.map((id) => new Paper(syllabus, readStudentId(id)).seed)).size).toBe(1);
    expect(() => readStudentId(' \u3000')).toThrow('student.empty');
  });

  it('depends on the student and the assignment, but not on the points', async () => {
    const seed = await seedOf(SHORT, 'ann');
    expect(await seedOf(`${SHORT}points: {hash-tags: 3}\nhints: no`, 'ann')).toBe(seed);
    expect(await seedOf(SHORT, 'bob')).not.toBe(seed);
    expect(await seedOf(SHORT.replace('7', '8'), 'ann')).not.toBe(seed);
  });

  it('draws its own exam questions', async () => {
    const syllabus = await syllabusOf('title: Exam\nquestions: [hash-tags, write-loss]\ndraw: 3');
    const draws = studentIds(10).map((id) => new Paper(syllabus, id).exam.map(({ key }) => key));
    expect(draws.map((keys) => new Set(keys).size)).toEqual(Array(10).fill(3));
    expect(new Set(draws.map(String)).size).toBeGreaterThan(5);
  });
});
