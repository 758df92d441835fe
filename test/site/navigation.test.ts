// Back and reload keep the reader's language and place.
import { expect, test } from 'vitest';
import { SITE, press, visit } from './browser.js';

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
