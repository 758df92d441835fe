// A file that can be read in several ways gets buttons with previews, and never a flag.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, PHONE, expectAccessible, expectReadouts, press, visit } from './browser.js';
import { expectMap, expectNotice, openFile, paste } from './playground.js';

const choiceIn = (page, name) => page.getByRole('dialog').getByRole('button', { name });
const captions = (page) => page.locator('.readings small').allTextContents();

test.each(LANGUAGES)(
  'a doubt is told, and 1 can be made open, in $locale',
  async ({ locale, say }) => {
    const page = await visit('#/playground', { ...PHONE, locale });
    await page.locator('input[type=file]').setInputFiles('test/formats/unclear/one-is-open.txt');
    await expectNotice(page, say(/1 may be the floor/, /1 也可能是空地/));
    await press(page.getByRole('alert'), say('Other readings', '其他读法'));
    const flip = choiceIn(page, say(/0 is a wall/, /0 是墙/));
    await expect.poll(() => flip.textContent()).toContain(say('6 steps', '6 步'));
    await expectAccessible(page);
    await flip.click();
    await expectReadouts(page, { steps: 6 });
  },
);

test('any 0/1 grid can be flipped, even after its notice has gone', async () => {
  const page = await visit('#/playground');
  await paste(page, '0 1 1\n0 0 0\n');
  await press(page, 'Dismiss');
  await press(page, 'Other readings');
  await expect.poll(() => captions(page)).toEqual(['3×2, 3 steps', '3×2, 1 step']);
  await choiceIn(page, /0 is a wall/).click();
  await expectReadouts(page, { steps: 1 });
  await expectMap(page, '#SE\n###\n');
});

test('each choice of a Tiled map’s walls shows the map that it gives', async () => {
  const page = await visit('#/playground');
  const size = 'width="3" height="2"';
  const layer = (name, cells) =>
    `<layer name="${name}" ${size}><data encoding="csv">${cells}</data></layer>`;
  const layers = layer('Trees', '0,1,0,0,1,0') + layer('Rocks', '0,0,0,0,1,0');
  await openFile(
    page,
    'town.tmx',
    `<map orientation="orthogonal" ${size} tilewidth="8" tileheight="8">${layers}</map>`,
  );
  const [trees, rocks] = [/Trees/, /Rocks/].map((name) => choiceIn(page, name).first());
  await expect.poll(() => trees.textContent()).toContain('no route');
  await expect.poll(() => rocks.textContent()).toContain('3 steps');
  // The middle of the top row, which only the trees block.
  const topMiddle = (choice) =>
    choice.locator('canvas').evaluate((canvas) => {
      const [x, y] = [canvas.width / 2, canvas.height / 2 - canvas.width / 6];
      return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
    });
  const [WALL, ROUTE] = [
    [0x2f, 0x39, 0x45, 255],
    [0xb2, 0x1e, 0x6b, 255],
  ];
  await expect.poll(() => topMiddle(trees)).toEqual(WALL);
  await expect.poll(() => topMiddle(rocks)).toEqual(ROUTE);
});

test('no notice or question names a flag or an option, and every choice leads on', async () => {
  const page = await visit('#/playground');
  const dialog = page.getByRole('dialog');
  let choiceCount = 0;
  for (const folder of ['test/fixtures/faults', 'test/formats/unclear']) {
    for (const name of readdirSync(folder)) {
      await page.locator('input[type=file]').setInputFiles(`${folder}/${name}`);
      await page.locator('.notice, dialog').first().waitFor();
      const others = page.getByRole('alert').getByRole('button', { name: 'Other readings' });
      if (await others.isVisible()) await others.click();
      await expect.poll(() => captions(page)).not.toContain('Reading…');
      choiceCount += (await captions(page)).length;
      expect(await captions(page), name).not.toContain('Gives no map');
      const words = await page.locator('.notice, dialog').allTextContents();
      expect(words.join(), name).not.toMatch(/(?<!-)--[a-z]|`|[{}]/);
      if (await dialog.isVisible()) await press(dialog, 'Close');
      await dialog.waitFor({ state: 'detached' });
      if (await page.locator('.notice').isVisible()) await press(page, 'Dismiss');
    }
  }
  expect(choiceCount).toBeGreaterThan(15);
});
