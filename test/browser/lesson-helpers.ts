import type { Locator, Page } from '@playwright/test';
import { findMarkdown, isPageFile, readSource } from '../../src/cli/lesson-files';
import { compileLesson } from '../../src/course/compile/compile';
import { attemptOf } from '../../src/course/grade';
import type { Question } from '../../src/course/lesson';
import { modelAnswer } from '../../src/course/questions';
import { createVariant, type Variant } from '../../src/course/variant';
import { emptyWork, type LessonWork } from '../../src/course/work';
import { parseScript } from '../../src/run/script/parse';
import { formatLine } from '../../src/run/script/line';
import en from '../../src/views/lesson/messages.en';
import ja from '../../src/views/lesson/messages.ja';
import { expect } from './fixtures';

export const WORDS = { en, ja };
export type Words = Record<keyof typeof en, unknown>;

export const LESSON_FILES = findMarkdown('lessons').filter((file) => !isPageFile(file));

/** Opens a lesson on a known seed, as if the learner had been given that one. */
export async function openLesson(page: Page, name: string, given: Partial<LessonWork> = {}) {
  const file = LESSON_FILES.find((candidate) => candidate.endsWith(`-${name}.md`))!;
  const work = { ...emptyWork(1), ...given };
  const record = { format: 1, work, done: 0, parts: 1, wasFinished: false, savedAtMs: 0 };
  await page.addInitScript(([key, value]) => void (localStorage[key] ??= value), [
    `cluster-lab:lesson:${name}`,
    JSON.stringify(record),
  ] as const);
  await page.goto(`#/lesson/${name}`);
  return createVariant(compileLesson(readSource(file)), work.seed);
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
    // A line that a node holds up isn't hurried by the next one, which would run beside it.
    if (!/^(?!.*&$).*(^|\s)(wait|migrate|shutdown)(\s|$)/i.test(row)) continue;
    await expect(page.getByRole('log')).toContainText(row);
    await expect(page.getByRole('button', { name: /^(Pause|一時停止)$/ })).toHaveCount(0);
  }
}

export interface Manner {
  words: Words;
  /** Does a step's task. By default it types the solution. */
  act?: (index: number) => Promise<void>;
  /** Whether to get each choice wrong first. */
  errs?: boolean;
}

async function typeSolution(page: Page, variant: Variant, index: number, words: Words) {
  const lines = solutionLines(variant, index);
  if (lines.length > 0) await enter(page, [...lines, 'sleep 0']);
  else await button(guide(page), words.showMe).click();
}

async function settle(card: Locator, variant: Variant, question: Question, manner: Manner) {
  const isWrongFirst = manner.errs && question.kind === 'choice';
  if (isWrongFirst) {
    await answer(card, variant, question, wrongChoice(variant, question));
    await expect(card).toContainText(String(manner.words.retrying));
  }
  await answer(card, variant, question);
  await expect(card).toContainText(String(manner.words[isWrongFirst ? 'corrected' : 'right']));
}

export const wrongChoice = (variant: Variant, question: Question) =>
  modelAnswer(variant, question) === 0 ? 1 : 0;

/** Goes from a lesson's first step to its last page, skipping nothing. */
export async function walk(page: Page, variant: Variant, manner: Manner) {
  const { words, errs, act = (index) => typeSolution(page, variant, index, words) } = manner;
  const onward = guide(page).locator('footer .primary');
  for (const [index, { prediction, goals, questions }] of variant.lesson.steps.entries()) {
    await staged(page);
    const guess =
      errs && prediction?.kind === 'choice' ? wrongChoice(variant, prediction) : undefined;
    if (prediction) await answer(cards(page).first(), variant, prediction, guess);
    if (goals.length > 0) {
      await expect(guide(page).getByRole('img', { name: String(words.notMet) })).not.toHaveCount(0);
      await act(index);
      await expect(guide(page).getByRole('img', { name: String(words.notMet) })).toHaveCount(0);
    }
    for (const [number, question] of questions.entries())
      await settle(cards(page).nth(number), variant, question, manner);
    if (prediction) {
      const verdict = guess === undefined ? words.guessRight : words.guessWrong;
      await expect(cards(page).last()).toContainText(String(verdict));
    }
    await onward.click();
  }
  for (const question of variant.lesson.quiz) {
    await settle(cards(page), variant, question, manner);
    await onward.click();
  }
  await expect(page.getByRole('heading', { name: String(words.complete) })).toBeVisible();
}
