import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { Paper } from '../../src/course/classroom/paper';
import { suspend } from '../../src/course/classroom/scorm/suspend';
import { modelWorkbook } from '../../src/course/classroom/workbook';
import { lessonName } from '../../src/course/compile/compile';
import { syllabusOf } from '../classroom/samples';
import { answerTheQuiz, openAssignment, storeTheKey, WARM_UP } from './classroom-helpers';
import { expect, test } from './fixtures';
import { LESSON_FILES } from './lesson-helpers';
import { savedBy } from './panel-helpers';

test.use({ reducedMotion: 'reduce' });

// scorm-again is the LMS. It doesn't enforce the size of suspend_data, so each write is noted.
const lmsPage = (entry: string, student: string, suspended: string) => `<!doctype html>
<link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ autocommit: false, logLevel: 5 });
  API.loadFromJSON({ cmi: ${JSON.stringify({ core: { student_id: student }, suspend_data: suspended })} });
  window.seen = { lengths: [], errors: [], isFinished: false };
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => {
    if (name === 'cmi.suspend_data') seen.lengths.push(value.length);
    const answer = set(name, value);
    if (answer !== 'true') seen.errors.push(name);
    return answer;
  };
  API.on('LMSFinish', () => (seen.isFinished = true));
</script>
<iframe src="package/${entry}" width="1400" height="860"></iframe>`;

/** Exports the assignment. From then on the page can reach nothing but the LMS and the zip's files. */
async function install(page: Page, yaml: string) {
  await openAssignment(page, yaml);
  const files = unzipSync(await savedBy(page, 'Download for an LMS (SCORM 1.2)'));
  const entry = await page.evaluate(
    (xml) =>
      new DOMParser()
        .parseFromString(xml, 'text/xml')
        .querySelector('resource')!
        .getAttribute('href')!,
    strFromU8(files['imsmanifest.xml']!),
  );
  const served = new Map(
    Object.entries(files).map(([name, bytes]) => [`/lms/package/${name}`, Buffer.from(bytes)]),
  );
  served.set('/lms/scorm12.js', readFileSync('node_modules/scorm-again/dist/scorm12.js'));
  await page.route(/^http/, (route) => {
    const { pathname } = new URL(route.request().url());
    const body = served.get(pathname);
    const contentType = pathname.endsWith('.js') ? 'text/javascript' : 'text/html';
    return body ? route.fulfill({ body, contentType }) : route.abort();
  });
  return async (student: string, suspended = '') => {
    served.set('/lms/', Buffer.from(lmsPage(entry, student, suspended)));
    await page.goto('lms/');
    return page.frameLocator('iframe').frameLocator('iframe');
  };
}

const read = (page: Page, name: string) => page.evaluate<string>(`API.LMSGetValue('cmi.${name}')`);
const expectValue = (page: Page, name: string, value: string) =>
  expect.poll(() => read(page, name)).toBe(value);

/** Closes the package, and gives what the LMS has kept. */
async function leave(page: Page) {
  const suspended = await read(page, 'suspend_data');
  await page.evaluate("document.querySelector('iframe').src = 'about:blank'");
  await expect.poll(() => page.evaluate('seen.isFinished')).toBe(true);
  const { lengths, errors } = await page.evaluate<{ lengths: number[]; errors: string[] }>('seen');
  expect(errors).toEqual([]);
  expect(lengths.length).toBeGreaterThan(1);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(4096);
  return suspended;
}

test('the package takes the ID from the LMS, reports to it, and resumes', async ({ page }) => {
  const launch = await install(page, WARM_UP);
  const paper = new Paper(await syllabusOf(WARM_UP), 's2601');
  const { params } = await paper.variant(paper.syllabus.lessons[0]!);
  let lab = await launch('S2601');
  expect(await storeTheKey(lab)).toBe(params.get('key'));
  await expectValue(page, 'core.score.raw', '50');
  await expectValue(page, 'core.lesson_status', 'incomplete');

  lab = await launch('S2601', await leave(page));
  await expect(lab.getByRole('heading', { name: 'Your score: 5 of 10' })).toBeVisible();
  await lab.getByRole('link', { name: /^Continue/ }).click();
  await expect(lab.getByRole('log')).toContainText(`set ${params.get('key')} open`);
  await answerTheQuiz(lab, '16384');
  await expectValue(page, 'core.score.raw', '100');
  await expectValue(page, 'core.lesson_status', 'completed');
  await leave(page);
});

test('the whole course, all but done, resumes within 4,096 characters', async ({ page }) => {
  // It plays every lesson's scenes three times over.
  test.setTimeout(600_000);
  const yaml = `${WARM_UP}lessons: [${LESSON_FILES.map(lessonName)}]\n`;
  const paper = new Paper(await syllabusOf(yaml), 's2601');
  const workbook = await modelWorkbook(paper);
  delete workbook.lessons['warm-up'];
  const { max } = paper.syllabus;
  const launch = await install(page, yaml);
  const score = (points: number) => ({ name: `Your score: ${points} of ${max}` });

  let lab = await launch('s2601', await suspend(paper, workbook));
  await expect(lab.getByRole('heading', score(max - 10))).toBeVisible({ timeout: 120_000 });
  await storeTheKey(lab);
  await answerTheQuiz(lab, '16384');
  await expectValue(page, 'core.score.raw', '100');

  lab = await launch('s2601', await leave(page));
  await expect(lab.getByRole('heading', score(max))).toBeVisible({ timeout: 120_000 });
  await expectValue(page, 'core.lesson_status', 'completed');
});
