import type { Locator, Page } from '@playwright/test';
import { findMarkdown, isPageFile, readSource } from '../../src/cli/lesson-files';
import { compileLesson } from '../../src/course/compile/compile';
import { attemptOf } from '../../src/course/grade';
import type { Question } from '../../src/course/lesson';
import { modelAnswer } from '../../src/course/questions';
import { createVariant, type Variant } from '../../src/course/variant';
import { emptyWork } from '../../src/course/work';
import { formatLine, parseScript } from '../../src/run/script/parse';
import en from '../../src/views/lesson/messages.en';
import ja from '../../src/views/lesson/messages.ja';
import { expect } from './fixtures';

export const WORDS = { en, ja };
export type Words = Record<keyof typeof en, unknown>;

export const LESSON_FILES = findMarkdown('lessons').filter((file) => !isPageFile(file));

/** Opens a lesson on a known seed, as if the learner had been given that one. */
export async function openLesson(page: Page, name: string, { seed = 1, position = 0 } = {}) {
  const file = LESSON_FILES.find((candidate) => candidate.endsWith(`-${name}.md`))!;
  const work = { ...emptyWork(seed), position };
  const record = { format: 1, work, done: 0, parts: 1, wasFinished: false, savedAtMs: 0 };
  await page.addInitScript(([key, value]) => void (localStorage[key] ??= value), [
    `cluster-lab:lesson:${name}`,
    JSON.stringify(record),
  ] as const);
  await page.goto(`#/lesson/${name}`);
  return createVariant(compileLesson(readSource(file)), seed);
}

export const button = (within: Page | Locator, name: unknown) =>
  within.getByRole('button', { name: String(name), exact: true });

export const guide = (page: Page) => page.locator('.guide');
export const cards = (page: Page) => guide(page).locator('form');
export const staged = (page: Page) =>
  expect(page.locator('.lesson[aria-busy=false]')).toBeVisible();

/** Enters an answer, and presses the card's button if it has one. */
export async function answer(
  card: Locator,
  variant: Variant,
  question: Question,
  given = modelAnswer(variant, question),
) {
  await expect(card).toBeVisible();
  if (question.kind === 'choice') await card.getByRole('radio').nth(Number(given)).check();
  else if (question.kind === 'node') await card.getByRole('radio', { name: String(given) }).check();
  else if (question.kind !== 'order') await card.getByRole('textbox').fill(String(given));
  else {
    const order = [...question.items.keys()];
    for (const [place, item] of (given as number[]).entries()) {
      for (let at = order.indexOf(item); at > place; at--) {
        await card.getByRole('listitem').nth(at).getByRole('button').first().click();
        order.splice(at - 1, 2, item, order[at - 1]!);
      }
    }
  }
  const submit = card.locator('button.primary');
  if (await submit.count()) await submit.click();
}

/** The lines of a step's solution, one for each Enter. */
export const solutionLines = (variant: Variant, index: number) =>
  parseScript(attemptOf(variant, variant.lesson.steps[index]!.solution).script).map(formatLine);

/** Enters lines at the prompt. The lab finishes each line at once when the next is entered. */
export async function enter(page: Page, lines: string[]) {
  const input = page.locator('.terminal input');
  for (const row of lines.flatMap((line) => line.split('\n'))) {
    await input.fill(row);
    await input.press('Enter');
  }
}
