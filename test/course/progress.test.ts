import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { Progress } from '../../src/course/progress';
import type { SetAside } from '../../src/course/store';
import { isNewer } from '../../src/course/store';
import { emptyWork, LESSON_WORK, mergeWork, UNTOUCHED_STEP, withStep } from '../../src/course/work';
import { LabError } from '../../src/engine/lab-error';
import { fixture } from '../formats/fixture';

const FILE = fixture('progress-1.json');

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

it('tells a newer version’s work inside a workbook or an export from damage', () => {
  expect(isNewer({ format: 1, lessons: { a: { format: 2 } } })).toBe(true);
  expect(isNewer({ format: 1, lessons: { a: { format: 1, work: { format: 2 } } } })).toBe(true);
  expect(isNewer({ format: 1, lessons: { a: { format: 1 } } })).toBe(false);
});

it('keeps work readable when a step’s script outgrows what can be stored', () => {
  const begun = { ...emptyWork(1), steps: [{ ...UNTOUCHED_STEP, script: 'sleep 1\n' }] };
  const steps = withStep(begun, 0, { script: 'x'.repeat(100_001), done: true });
  expect(v.parse(LESSON_WORK, { ...begun, steps }).steps).toMatchObject([
    { script: 'sleep 1\n', done: true },
  ]);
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

  it('can’t take back a point with "Show me", or earn one that was shown', () => {
    const shown = { ...done, script: 'the solution\n', shown: true };
    expect(mergeWork(first, start, { ...start, steps: [shown] }).steps).toEqual([done]);
    const showing = { ...start, steps: [{ ...UNTOUCHED_STEP, shown: true }] };
    expect(mergeWork(showing, start, first).steps).toEqual([{ ...done, shown: true }]);
  });

  it('aren’t needed for a finished step to go on', () => {
    const later = { ...first, steps: [{ ...done, script: 'sleep 2\n' }] };
    expect(mergeWork(structuredClone(first), first, later).steps).toEqual(later.steps);
  });
});
