import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mergeWork, Progress, type SetAside } from '../../src/course/progress';
import { emptyWork, UNTOUCHED_STEP } from '../../src/course/work';
import { LabError } from '../../src/engine/lab-error';

const FILE = readFileSync('test/fixtures/formats/progress-1.json', 'utf8');

function browser() {
  const stored = new Map<string, string | undefined>();
  const reported: SetAside[] = [];
  const set = (key, value) => !!stored.set(key, value);
  const progress = new Progress({ get: (key) => stored.get(key), set }, (one) =>
    reported.push(one),
  );
  return { stored, reported, progress };
}

describe('progress', () => {
  it('opens a file in format 1, as saved by any editor, and exports it again', () => {
    const { progress } = browser();
    expect(progress.import(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)).toBe(1);
    expect(progress.missed()).toEqual(['hash-tags/q1']);
    expect(JSON.parse(progress.export(['hash-tags', 'wait']))).toEqual(JSON.parse(FILE));
  });

  it('keeps the side that has got further', () => {
    const { progress } = browser();
    const own = { work: emptyWork(5), done: 8, parts: 9, wasFinished: false, savedAtMs: 1 };
    progress.updateLesson('hash-tags', () => own);
    progress.import(FILE);
    expect(progress.lesson('hash-tags')).toMatchObject(own);
  });

  it('refuses a damaged or newer file, and changes nothing', () => {
    const { progress, stored } = browser();
    expect(() => progress.import(FILE.replace('"format": 1', '"format": 2'))).toThrow('newer');
    fc.assert(
      fc.property(
        fc.oneof(
          fc.json(),
          fc.nat(FILE.length - 3).map((end) => FILE.slice(0, end)),
        ),
        (text) => {
          expect(() => progress.import(text)).toThrow(LabError);
        },
      ),
      { seed: 1 },
    );
    expect(stored.size).toBe(0);
  });

  it.each([
    ['{"format":1,"work', false],
    ['{"format":2}', true],
    ['{"format":1,"work":{"format":2}}', true],
  ])('sets %s aside and reports it', (text, isNewer) => {
    const { progress, stored, reported } = browser();
    stored.set('lesson:a', text).set('aside:lesson:a:1', 'older');
    expect([progress.lesson('a'), progress.lesson('a')]).toEqual([undefined, undefined]);
    expect(reported).toEqual([{ key: 'aside:lesson:a:2', text, isNewer }]);
    expect([stored.get('aside:lesson:a:1'), stored.get('aside:lesson:a:2')]).toEqual([
      'older',
      text,
    ]);
  });

  it('takes a question off the review list once it is put right', () => {
    const { progress } = browser();
    for (const id of ['q1', 'q2']) progress.noteAnswer('a', id, false);
    progress.noteAnswer('a', 'q1', true);
    expect(progress.missed()).toEqual(['a/q2']);
  });
});

describe('two tabs', () => {
  const start = emptyWork(1);
  const done = { ...UNTOUCHED_STEP, script: 'sleep 1\n', done: true };
  const first = { ...start, steps: [done], answers: { q1: [0] } };

  it('keep each other’s steps and answers', () => {
    const second = { ...start, steps: [null, done], answers: { q2: [1] } };
    expect(mergeWork(first, start, second)).toMatchObject({
      steps: [done, done],
      answers: { q1: [0], q2: [1] },
    });
  });

  it('can’t undo a finished step, or replace a first attempt', () => {
    const once = { ...start, steps: [UNTOUCHED_STEP], answers: { q1: [2] } };
    const twice = { ...once, answers: { q1: [2, 3] } };
    const merged = mergeWork(mergeWork(first, start, once), once, twice);
    expect(merged).toMatchObject({ steps: [done], answers: { q1: [0, 2, 3] } });
  });
});
