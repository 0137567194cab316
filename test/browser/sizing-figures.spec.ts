import { expect, expectAccessible, test } from './fixtures';
import { button, openLesson, staged } from './lesson-helpers';

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    test('a fourth server moves most keys only under modulo', async ({ page }) => {
      await openLesson(page, 'why-shard', { position: 2 });
      await staged(page);
      await button(page, 'Add a server').click();
      await expect(page.getByRole('group', { name: 'Modulo' })).toContainText(/[78]\d% moved/);
      for (const name of ['Twemproxy', 'Codis', 'Redis Cluster'])
        await expect(page.getByRole('group', { name })).toContainText(
          /[123]\d% moved.* 0 of them/s,
        );
      await expectAccessible(page);
    });

    test('the sliders resize a heartbeat from the keyboard', async ({ page }) => {
      await openLesson(page, 'why-16384', { position: 1 });
      await expect(page.getByText('One heartbeat: 2,616 bytes')).toBeVisible();
      await page.getByRole('slider', { name: 'Slots' }).press('End');
      await expect(page.getByText('One heartbeat: 8,760 bytes')).toBeVisible();
      await page.getByRole('slider', { name: 'Nodes' }).press('End');
      await expect(page.getByText('One heartbeat: 18,848 bytes')).toBeVisible();
      await expectAccessible(page);
    });
  });
}
