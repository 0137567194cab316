import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/** Fails on any console error or uncaught exception, and on any request that leaves loopback. */
export const test = base.extend<{ problems: string[] }>({
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') problems.push(`console: ${message.text()}`);
      });
      context.on('weberror', (error) => problems.push(`uncaught: ${error.error().stack}`));
      await context.route(
        ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
        (route) => {
          problems.push(`third party: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Types each line into the terminal. It doesn't wait for replies; the lab keeps them in order. */
export async function type(page: Page, ...lines: string[]) {
  const input = page.getByRole('textbox', { name: 'Command', exact: true });
  for (const line of lines) {
    await input.fill(line);
    await input.press('Enter');
  }
}

/** No WCAG 2.2 AA violation that axe can find, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const results = await (window as unknown as { axe: typeof axe }).axe.run({ runOnly: tags });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(violations).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
