// What every lesson shares.
import { expect, test } from 'vitest';
import { PHONE, verdicts, visit } from './browser.js';

const LESSONS = ['maze', 'flood', 'astar', 'jps', 'flow', 'navmesh'];

test('on a phone, each lesson passes its checks and leads to the next', async () => {
  const page = await visit('#/', PHONE);
  await page.getByRole('link', { name: 'Start the course' }).tap();
  for (const [index, lesson] of LESSONS.entries()) {
    await expect
      .poll(() => page.locator('nav [aria-current]').getAttribute('href'))
      .toBe(`#/${lesson}`);
    const checks = await verdicts(page);
    expect(checks.length).toBeGreaterThan(2);
    expect(new Set(checks)).toEqual(new Set(['pass']));
    await page
      .locator(`main a[href="#/${LESSONS[index + 1] ?? 'playground'}"]`)
      .last()
      .tap();
  }
  await expect.poll(() => page.title()).toContain('Playground');
});
