import type { Locator, Page } from '@playwright/test';
import { attemptOf, gradeWork } from '../../src/course/grade';
import { modelAnswer } from '../../src/course/questions';
import FRAME from '../../src/site/frame/messages.en';
import { expect, expectAccessible, test } from './fixtures';
import { answer, button, cards, enter, guide, openLesson, solutionLines } from './lesson-helpers';
import { staged, walk, WORDS, wrongChoice } from './lesson-helpers';

const met = (page: Page) => guide(page).getByRole('img', { name: 'Met:', exact: true });
const stored = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage[key]), `cluster-lab:lesson:${name}`);

for (const name of ['moved-vs-ask', 'write-loss']) {
  test(`a learner finishes ${name}, with wrong answers on the way`, async ({ page }) => {
    const variant = await openLesson(page, name, { seed: 5 });
    const act = async (index: number) => {
      const taps = await guide(page).getByRole('button', { name: /^Run / }).all();
      for (const tap of taps) await tap.click();
      await enter(page, solutionLines(variant, index).slice(taps.length));
    };
    await walk(page, variant, { words: WORDS.en, errs: true, act });
    await expect(guide(page)).toContainText(/Steps done\s*6 \/ 6\s*Right first time\s*2 \/ 4/);
    // What the checklist ticked is what the grader gives for the saved work.
    const { steps } = await gradeWork(variant.lesson, 5, (await stored(page, name)).work);
    expect(steps.map(({ earned }) => earned)).toEqual(Array(6).fill(true));
    await expectAccessible(page);
    await guide(page).getByRole('link', { name: 'Course map' }).click();
    await expect(page.getByRole('img', { name: '100% done' })).toHaveCount(1);
    await expect(page.getByText('2 to review')).toBeVisible();
  });
}

test('a learner finishes hash-tags by keyboard alone', async ({ page }) => {
  const variant = await openLesson(page, 'hash-tags', { seed: 5 });
  const { keyboard } = page;
  async function tabTo(target: Locator) {
    await expect(target).toBeVisible();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 120 && !(await hasFocus()); presses++)
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
  }
  async function press(target: Locator) {
    await tabTo(target);
    await keyboard.press('Enter');
  }
  async function write(field: Locator, text: string) {
    await tabTo(field);
    await keyboard.press('ControlOrMeta+a');
    await keyboard.insertText(text);
    await keyboard.press('Enter');
  }
  async function choose(radio: Locator) {
    const checked = cards(page).getByRole('radio', { checked: true });
    await tabTo((await checked.count()) ? checked : cards(page).getByRole('radio').first());
    await keyboard.press('Space');
    for (let presses = 0; presses < 6 && !(await radio.isChecked()); presses++)
      await keyboard.press('ArrowDown');
  }
  const option = (position: unknown) => cards(page).getByRole('radio').nth(Number(position));

  for (const [index, { prediction, solution }] of variant.lesson.steps.entries()) {
    await staged(page);
    if (prediction) await choose(option(wrongChoice(variant, prediction)));
    const { key } = attemptOf(variant, solution).inputs;
    if (key) await write(page.getByRole('textbox', { name: 'Your key' }), String(key));
    for (const line of solutionLines(variant, index))
      await write(page.getByRole('textbox', { name: 'Command' }), line);
    await press(guide(page).locator('footer .primary'));
  }
  for (const [index, question] of variant.lesson.quiz.entries()) {
    const right = modelAnswer(variant, question);
    if (index === 0) {
      await choose(option(wrongChoice(variant, question)));
      await press(button(page, 'Check'));
      await expect(cards(page)).toContainText('Not quite');
    }
    if (question.kind === 'text') await write(cards(page).getByRole('textbox'), String(right));
    else {
      await choose(
        question.kind === 'node' ? page.getByRole('radio', { name: `${right}` }) : option(right),
      );
      await press(button(page, 'Check'));
    }
    await press(guide(page).locator('footer .primary'));
  }
  await expect(page.getByRole('heading', { name: 'Lesson complete' })).toBeFocused();
  await expect(guide(page)).toContainText(/Right first time\s*3 \/ 4/);
});

test('half a step survives a reload and a change of language', async ({ page }) => {
  const variant = await openLesson(page, 'moved-vs-ask');
  await staged(page);
  const [first, second] = solutionLines(variant, 0);
  await enter(page, [first!]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('log')).toContainText('(error) MOVED');
  await page.reload();
  await expect(met(page)).toHaveCount(1);
  await expect(guide(page)).toContainText('Hint 1 of 2');
  await page.getByRole('button', { name: '日本語' }).click();
  await expect(page.getByRole('heading', { name: 'あなたがクライアントです' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('(error) MOVED');
  await enter(page, [second!]);
  await expect(button(page, '次のステップ')).toBeVisible();
});

test('the next step goes on from the learner’s own run, until it is reset', async ({ page }) => {
  const variant = await openLesson(page, 'moved-vs-ask');
  await staged(page);
  await enter(page, ['redis-cli -p 7001 echo mine', ...solutionLines(variant, 0)]);
  await button(page, 'Next step').click();
  await expect(page.getByRole('log')).toContainText(/echo mine[^]*importing/);
  await button(page, 'Reset step').click();
  await expect(page.getByRole('log')).not.toContainText('echo mine');
});

test('"Show me" finishes a step that has gone wrong, and is noted', async ({ page }) => {
  await openLesson(page, 'moved-vs-ask');
  await staged(page);
  await enter(page, ['lab kill 7001 7002 7003']);
  await button(page, 'Show me').click();
  await expect(met(page)).toHaveCount(2);
  expect((await stored(page, 'moved-vs-ask')).work.steps[0]).toMatchObject({
    done: true,
    shown: true,
  });
});

test('two tabs keep each other’s answers', async ({ page, context }) => {
  const other = await context.newPage();
  const variant = await openLesson(page, 'hash-tags', { position: 5 });
  await openLesson(other, 'hash-tags');
  await button(other, 'Skip').click();
  await answer(cards(page), variant, variant.lesson.quiz[0]!);
  await expect
    .poll(async () => (await stored(other, 'hash-tags')).work.answers)
    .toHaveProperty('q1');
  await answer(cards(other), variant, variant.lesson.quiz[1]!);
  expect(Object.keys((await stored(other, 'hash-tags')).work.answers)).toEqual(['q1', 'q2']);
});

test('unreadable progress is set aside, and the lesson still opens', async ({ page }) => {
  await page.addInitScript(() => (localStorage['cluster-lab:lesson:hash-tags'] = '{"form'));
  await page.goto('#/lesson/hash-tags');
  await staged(page);
  await expect(page.getByText('It has been set aside')).toBeVisible();
  expect(await page.evaluate(() => localStorage['cluster-lab:aside:lesson:hash-tags:1'])).toBe(
    '{"form',
  );
});

test('work from another engine keeps what it earned, with a notice', async ({ page }) => {
  const step = {
    earlier: [],
    script: 'lab gone\n',
    inputs: {},
    done: true,
    hints: 0,
    shown: false,
  };
  await openLesson(page, 'hash-tags', { engine: 0, steps: [step] });
  await expect(page.getByText('The simulator has been updated')).toBeVisible();
  await expect(met(page)).toHaveCount(2);
});

test('a lesson works when storage is full', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto('#/lesson/moved-vs-ask');
  await button(page, 'Show me').click();
  await expect(button(page, 'Next step')).toBeVisible();
  await expect(page.getByText(FRAME.storageFailed)).toBeVisible();
});

for (const [colorScheme, width] of [
  ['light', 390],
  ['dark', 1440],
] as const) {
  test(`a lesson is accessible in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 850 });
    const variant = await openLesson(page, 'hash-tags', { position: 2 });
    const { prediction } = variant.lesson.steps[2]!;
    await answer(cards(page), variant, prediction!, wrongChoice(variant, prediction!));
    await button(page, 'Hint').click();
    await expectAccessible(page);
    await button(page, 'Show me').click();
    await expect(cards(page)).toContainText('It went differently');
    await expectAccessible(page);
    await button(page, 'Next step').click();
    await staged(page);
    await expectAccessible(page);
    const stage = await page.locator('.lesson .stage').first().boundingBox();
    const text = await page.getByRole('group', { name: 'Lesson text' }).boundingBox();
    expect(stage!.y + stage!.height <= text!.y).toBe(width === 390);
  });
}

test('on a phone, a tapped command shows its reply in place', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openLesson(page, 'moved-vs-ask');
  await guide(page).getByRole('button', { name: /^Run / }).click();
  await expect(guide(page).locator('samp')).toContainText('(error) MOVED');
});

test('a command that is left when the goals are met stays in sight', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 1100, height: 660 });
  await openLesson(page, 'when-not-to', { position: 2 });
  const taps = guide(page).getByRole('button', { name: /^Run / });
  for (const index of [0, 1, 2]) await taps.nth(index).click();
  await expect(cards(page)).toBeAttached();
  await expect(taps.nth(3)).toBeInViewport({ ratio: 1 });
});

test('on a phone, the four sharding schemes fit on one screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openLesson(page, 'why-shard', { position: 2 });
  await expect(page.locator('.scheme')).toHaveCount(4);
  await expect
    .poll(async () => (await page.locator('.schemes').boundingBox())!.height)
    .toBeLessThan(500);
});

test.describe('in Japanese on a phone', () => {
  test.use({ locale: 'ja', viewport: { width: 390, height: 844 } });

  test('the stage’s words stay inside its card', async ({ page }) => {
    await openLesson(page, 'old-master-returns');
    const card = page.locator('.guide .card');
    await expect(card.getByText('クラスター停止')).toBeVisible();
    const lefts = await card
      .locator('text')
      .evaluateAll((all) =>
        all.filter((one) => one.textContent).map((one) => one.getBoundingClientRect().left),
      );
    expect(Math.min(...lefts)).toBeGreaterThan((await card.boundingBox())!.x + 3);
  });
});
