// Later releases must open whatever a released one stored, and drop no part of it.
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { formatAssignment, readAssignment } from '../../src/course/classroom/assignment';
import { collectText } from '../../src/course/classroom/collect';
import { gradeFile } from '../../src/course/classroom/grading';
import { Paper } from '../../src/course/classroom/paper';
import { resume } from '../../src/course/classroom/scorm/suspend';
import { keepInStore } from '../../src/course/classroom/workbook';
import { Progress } from '../../src/course/progress';
import { decodeLink } from '../../src/run/link-codec';
import { Run } from '../../src/run/run';
import { readSandboxLink } from '../../src/run/sandbox-link';
import { readLabFile } from '../../src/run/script/lab-file';
import { printTranscript } from '../../src/run/transcript/print';
import { readAssignmentLink } from '../../src/site/classroom/links';
import { openSharedLesson } from '../../src/site/lesson/shared-lesson';
import { readKeptRuns } from '../../src/site/sandbox/kept-runs';
import { syllabusOf } from '../classroom/samples';
import { compile, problemOf } from '../course/support';
import { fixture, FORMATS } from './fixture';

const WARM_UP = fixture('own-lesson-assignment-v1.yaml');
const codeOf = (link: string) => link.slice(link.indexOf('=') + 1).trim();
const warmUpPaper = async () => new Paper(await syllabusOf(WARM_UP), 'S2601');

function neverSetAside() {
  throw new Error('It was set aside.');
}

async function opensAssignment(text: string) {
  const { assignment } = await syllabusOf(text);
  expect(parseYaml(formatAssignment(assignment))).toMatchObject(parseYaml(text));
}

async function gradesSubmission(text: string) {
  const [collected] = collectText('in', text);
  expect(await gradeFile(await syllabusOf(WARM_UP), collected!, () => 0)).toMatchObject({
    submission: JSON.parse(fixture('submission-v1.json')),
    score: 10,
    problems: [],
  });
}

const OPENERS: Record<string, (text: string) => unknown> = {
  'assignment-v1.yaml': opensAssignment,
  'own-lesson-assignment-v1.yaml': opensAssignment,
  'submission-v1.json': gradesSubmission,
  'submission-code-v1.txt': gradesSubmission,

  'assignment-link-v1.txt': (link) =>
    expect(readAssignmentLink(link)).toEqual(readAssignment(fixture('assignment-v1.yaml'))),

  'lesson-1.md': async (text) => expect(await problemOf(text)).toBe('none'),

  'lesson-link-v1.txt': (link) => {
    // A learner's work on it is stored under this name.
    const [name, file] = ['shared-1956aa96482e51f4', 'lesson.md'];
    expect(openSharedLesson(codeOf(link))).toEqual({
      ...compile(fixture('lesson-1.md')),
      name,
      file,
    });
  },

  'progress-1.json': (text) => {
    const stored = new Map<string, string | undefined>();
    const set = (key: string, value?: string) => !!stored.set(key, value);
    const progress = new Progress({ get: (key) => stored.get(key), set }, neverSetAside);
    progress.import(text);
    expect(JSON.parse(progress.export(['hash-tags']))).toMatchObject(JSON.parse(text));
  },

  'sandbox-link-v1.txt': (link) => {
    const json = decodeLink(codeOf(link)).replace(/^\d+ /, '');
    expect(readSandboxLink(codeOf(link))).toMatchObject(JSON.parse(json));
  },

  'sandbox-stored-v1.json': (text) =>
    expect(readKeptRuns(text)).toMatchObject(JSON.parse(text).runs),

  'script-v1.lab': async (text) => {
    const { script, seed } = readLabFile(text);
    const run = await Run.open(script, { seed });
    run.finish();
    expect([seed, run.script]).toEqual([42, text.replace(/^.*\n/, '')]);
    expect(printTranscript(run)).toMatch(/GET foo\n"bar"\n$/);
  },

  'suspend-data-v1.txt': async (code) =>
    expect(await resume(await warmUpPaper(), code)).toMatchObject(
      JSON.parse(fixture('workbook-v1.json')),
    ),

  'workbook-v1.json': async (text) => {
    const store = { get: () => text, set: () => true };
    expect(keepInStore(await warmUpPaper(), store, neverSetAside).read()).toMatchObject(
      JSON.parse(text),
    );
  },
};

// The draft belongs to a page, so test/browser/nothing-lost.spec.ts opens it.
const NAMES = readdirSync(FORMATS).filter((name) => name !== 'class-draft-v1.json');

it('has a fixture for each opener', () => expect(Object.keys(OPENERS).sort()).toEqual(NAMES));

it.each(NAMES)('opens %s whole', (name) => OPENERS[name]!(fixture(name)));
