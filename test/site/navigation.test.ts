// The header fits, and Back and reload keep the reader's language and place.
import { expect, test } from 'vitest';
import { LANGUAGES, SITE, press, visit } from './browser.js';

const expectLanguage = (page, tag) =>
  expect.poll(() => page.locator('html').getAttribute('lang')).toBe(tag);

test.each(['#/flood?lang=en', '?lang=en#/flood'])('%s yields to a choice', async (link) => {
  const page = await visit(SITE + link);
  await press(page, '中文');
  await page.reload();
  await expectLanguage(page, 'zh-CN');
  await page.locator('a.next').click();
  await press(page, 'English');
  await page.goBack();
  await page.locator('nav [href="#/flood"][aria-current]').waitFor();
  await expectLanguage(page, 'en');
  await page.goto(`${SITE}#/glossary?lang=zh`);
  await expectLanguage(page, 'zh-CN');
});

test('Back, Forward and a reload return to the place', async () => {
  const page = await visit('#/flood/1');
  const topOf = async (link) => (await link.boundingBox()).y;
  const expectTop = (link, top) =>
    expect.poll(async () => Math.abs((await topOf(link)) - top)).toBeLessThan(2);
  // This is folded again on the way back, which moves all that follows it.
  await page.locator('#part-1 summary').first().click();
  for (const link of [page.locator('#part-2 a.term').first(), page.locator('a.next')]) {
    await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const [top, title] = [await topOf(link), await page.title()];
    await link.click();
    await expect.poll(() => page.title()).not.toBe(title);
    const there = await page.evaluate(() => (scrollBy(0, 300), scrollY));
    await page.goBack();
    await expect.poll(() => page.title()).toBe(title);
    await expectTop(link, top);
    await page.goForward();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(there);
    await page.goBack();
    await page.reload();
    await expectTop(link, top);
  }
  await page.locator('nav [href="#/maze"]').click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test.each(LANGUAGES)('the header’s links fit at every width, in $locale', async ({ locale }) => {
  const page = await visit('#/nowhere', { locale });
  const boxesOf = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const rowsOf = async (selector) => new Set((await boxesOf(selector)).map(({ y }) => y)).size;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  // Each layout at its narrowest and its widest.
  for (const width of [360, 699, 700, 919, 920, 1899, 1900, 2560]) {
    await page.setViewportSize({ width, height: 740 });
    const boxes = await boxesOf('.masthead :is(a, button)');
    const misfits = boxes.filter(
      (box) =>
        box.left < 0 ||
        box.right > width ||
        Math.min(box.width, box.height) < 24 ||
        boxes.some((other) => other !== box && overlap(box, other)),
    );
    const rows = [await rowsOf('nav > :first-child a'), await rowsOf('nav > :last-child a')];
    expect({ width, misfits, rows }).toEqual({ width, misfits: [], rows: [1, 1] });
    const [{ height }] = await boxesOf('.masthead');
    expect(height).toBeLessThan(width < 920 ? 125 : 58);
  }
});
