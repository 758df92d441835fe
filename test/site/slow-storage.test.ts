// Packing and unpacking a map take time. What finishes late must not undo what the reader did since.
import { expect, test } from 'vitest';
import { SITE, boardIn, press, visit } from './browser.js';
import { openYard, paste, saved, shareLink } from './playground.js';
import { expectCost, expectMarkers } from './stored-map.js';

const MINE = 'S#.\n..E\n';

/** Holds up the next stream of this kind. The function that it returns lets that stream finish. */
async function holdNext(page, kind) {
  const held = await page.evaluateHandle((name) => {
    const Real = window[name];
    const [begun, released, ended] = [0, 1, 2].map(() => Promise.withResolvers());
    window[name] = function (format) {
      window[name] = Real;
      begun.resolve();
      const { readable, writable } = new Real(format);
      const gate = new TransformStream({ start: () => released.promise, flush: ended.resolve });
      return { readable: readable.pipeThrough(gate), writable };
    };
    return { begun, released, ended };
  }, kind);
  return () =>
    held.evaluate(async ({ begun, released, ended }) => {
      await begun.promise;
      released.resolve();
      await ended.promise;
    });
}

async function withMyMap() {
  const link = await shareLink((await openYard()).page);
  const page = await visit('#/playground');
  await paste(page, MINE);
  await expectMarkers(page, 'playground', { width: 3 });
  return { page, link };
}

test('my map, stored while a link is opening, leaves the link in the address', async () => {
  const { page, link } = await withMyMap();
  const finishStoring = await holdNext(page, 'CompressionStream');
  await boardIn(page, 3, 2).click(2, 0);
  const finishOpening = await holdNext(page, 'DecompressionStream');
  await page.goto(link);
  await finishStoring();
  await expectCost(page, 'playground', 0, [2, 0]);
  await finishOpening();
  await page.getByText('Yours is safe').waitFor();
  expect(await page.evaluate(() => location.href)).toBe(link);
});

test('my map, stored after I have left, leaves another page’s link in the address', async () => {
  const lesson = await visit('#/flood/1');
  await press(lesson.locator('#part-1'), 'Share');
  const link = await lesson.getByLabel('Link to this map').inputValue();
  const { page } = await withMyMap();
  const finishStoring = await holdNext(page, 'CompressionStream');
  await boardIn(page, 3, 2).click(2, 0);
  await page.goto(link);
  await page.locator('#part-1').waitFor();
  await finishStoring();
  await expectCost(page, 'playground', 0, [2, 0]);
  expect(await page.evaluate(() => location.href)).toBe(link);
});

test('a link that I leave while it is opening does not stay', async () => {
  const { page, link } = await withMyMap();
  const finishOpening = await holdNext(page, 'DecompressionStream');
  await page.goto(link);
  await page.goto(`${SITE}#/playground`);
  await finishOpening();
  await expect.poll(() => saved(page, 'Save text').then(String)).toBe(MINE);
  expect(await page.getByText('Yours is safe').count()).toBe(0);
});
