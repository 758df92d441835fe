// Links that release 0.1.0 made from each lesson, with its map edited and its settings changed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeWork } from '../../site/workspace/link.js';
import { SITE, press, visit } from './browser.js';
import { expectSound } from './lesson.js';

const LINKS = JSON.parse(readFileSync('test/fixtures/0.1.0/lesson-links.json', 'utf8'));

test.each(Object.keys(LINKS))(
  'a released link to %s opens whole, and so do its embeds',
  async (lesson) => {
    const { parts, map } = LINKS[lesson];
    const page = await visit(`#/${lesson}/${parts}?map=${map}`);
    await expectSound(page);
    await press(page.locator(`#part-${parts}`), 'Share');
    const link = await page.locator('dialog input').first().inputValue();
    const [, path, again] = /#\/(.*)\?map=(.*)/.exec(link);
    expect(path).toBe(`${lesson}/${parts}`);
    expect(await decodeWork(again)).toMatchObject(await decodeWork(map));

    const titles = [];
    for (let part = 1; part <= parts; part++) {
      titles.push((await page.locator(`#title-${part}`).textContent()).replace(/^\d+ /, ''));
    }
    for (const [index, title] of titles.entries()) {
      await page.goto(`${SITE}#/${lesson}/${index + 1}?map=${map}&lang=en&embed`);
      await expect.poll(() => page.locator('h1').textContent()).toBe(title);
      expect(await page.locator('canvas').first().isVisible()).toBe(true);
      expect(await page.locator('.notice').count()).toBe(0);
    }
  },
);
