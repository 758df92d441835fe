import { describe, expect, test } from 'vitest';
import { LANGUAGES, PHONE, choose, expectAccessible, press, visit } from './browser.js';
import { SOLVERS } from './lab-oracle.js';

const LESSONS = Object.keys(SOLVERS);
const LIST = '序号\t学号\t姓名\n1\t0023001\t张三\n2\t００２３００２\t\n3\t0023003\tAnn O’Neil';
const NUMBERS = ['0023001', '0023002', '0023003'];
/** The longest number and name that are allowed. */
const LONGEST = `\n4\t${'9'.repeat(30)}\t${'欧阳'.repeat(30)}`;

async function openLab(list, options) {
  const page = await visit('#/lab', options);
  await page.getByRole('textbox').fill(list);
  return page;
}

async function pickLesson(page, lesson) {
  const index = LESSONS.indexOf(lesson);
  await page.getByRole('combobox').selectOption({ index });
  await expect
    .poll(() => page.locator('.paper h2').first().textContent())
    .toMatch(new RegExp(`Lesson ${index + 1}|第 ${index + 1} 课`));
}

function studentsOn(page) {
  return page.locator('.paper').evaluateAll((all) => all.map((each) => each.dataset.student));
}

/** Reads a sheet as its student would: from the drawing, and the words. */
async function readSheet(sheet) {
  const { rows, ...rest } = await sheet.evaluate((paper) => {
    const all = (selector, within = paper) => [...within.querySelectorAll(selector)];
    const [walls, mud, lines] = ['.walls', '.mud', '.lines'].map((name) => all(name)[0]);
    const costAt = (x, y) => {
      const middle = new DOMPoint(x + 0.5, y + 0.5);
      return walls.isPointInFill(middle) ? Infinity : mud.isPointInStroke(middle) ? 4 : 1;
    };
    const { width, height } = lines.getBBox();
    const letters = all('.letter').map((letter) => {
      const { e, f } = letter.transform.baseVal[0].matrix;
      return [letter.textContent, { x: Math.floor(e), y: Math.floor(f) }];
    });
    return {
      rows: Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => costAt(x, y)),
      ),
      ...Object.fromEntries(letters),
      portalXs: all('.portal').map((portal) => portal.getBBox().x),
      matrix: all('table:not(.to-fill) tr')
        .slice(1)
        .map((row) =>
          all('td', row).map(({ textContent }) =>
            textContent === '∞' ? Infinity : Number(textContent),
          ),
        ),
      texts: all('ol > li > p').map(({ textContent }) => textContent),
    };
  });
  return { world: { rows, moves: 4 }, ...rest };
}

function readKey(key) {
  return key
    .locator('li')
    .evaluateAll((items) =>
      items.map((item) => [...item.querySelectorAll('td, b')].map((each) => each.textContent)),
    );
}

test.each(LESSONS)('the %s key answers the sheet as it is drawn', async (lesson) => {
  const page = await openLab(LIST);
  await pickLesson(page, lesson);
  const sheets = await Promise.all((await page.locator('.sheet').all()).map(readSheet));
  expect(sheets).toHaveLength(NUMBERS.length);
  const giveaways = page.locator('.to-fill td:not(:empty), ol b, .path, .distance, .key');
  expect(await giveaways.count()).toBe(0);
  await choose(page, 'Key');
  await expect.poll(() => page.locator('.sheet').count()).toBe(0);
  const printed = (answer) => String(answer).replace('Infinity', '∞').replace('-', '−');
  for (const [index, sheet] of sheets.entries()) {
    expect(await readKey(page.locator(`.key[data-student="${NUMBERS[index]}"]`))).toEqual(
      SOLVERS[lesson](sheet).map((answers) => answers.map(printed)),
    );
  }
});

test('a sheet does not depend on the rest of the list, the language or the visit', async () => {
  const mapOf = (page) => page.locator('[data-student="0023002"] svg').innerHTML();
  const alone = await openLab('0023002 李四', { locale: 'zh-CN' });
  expect(await mapOf(alone)).toBe(await mapOf(await openLab(LIST)));
});

describe.each(LANGUAGES)('lab sheets in $locale', ({ locale, say }) => {
  test('print one to an A4 page, in black on white, without the form', async () => {
    const page = await openLab(LIST + LONGEST, { locale, colorScheme: 'dark' });
    for (const lesson of LESSONS) {
      await pickLesson(page, lesson);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
      const sizes = [...pdf.matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)];
      expect(sizes.map((size) => size.slice(1).map(Math.round))).toEqual(Array(4).fill([595, 842]));
    }
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toBe(await page.locator('.papers').innerText());
    const ink = await page
      .locator('.sheet li')
      .first()
      .evaluate((item) => getComputedStyle(item).color);
    expect(ink).toBe('rgb(0, 0, 0)');
  });

  test('say how the list was read, and print nothing from a doubtful one', async () => {
    const page = await openLab(`${LIST}\n4\t0023001\t张三`, { locale });
    const status = () => page.locator('.lab-reading').textContent();
    const print = say('Print the sheets', '打印实验单');
    await page.evaluate(() => {
      window.prints = 0;
      window.print = () => window.prints++;
    });
    await expect.poll(() => studentsOn(page)).toEqual(NUMBERS);
    expect(await status()).toContain(say('3 students.', '共 3 名学生。'));
    expect(await status()).toContain(say('Line 5: 0023001 is repeated', '第 5 行：0023001 重复'));
    await press(page, print);
    expect(await page.evaluate(() => window.prints)).toBe(1);

    await page.getByRole('textbox').fill('0023001\n2.02301E+11');
    await expect
      .poll(status)
      .toContain(say('Line 2: 2.02301E+11 looks', '第 2 行：2.02301E+11 像是'));
    expect(await studentsOn(page)).toEqual([]);
    expect(await page.getByRole('button', { name: print }).isDisabled()).toBe(true);
    await page.getByRole('textbox').fill(Array.from({ length: 301 }, (_, at) => 1000 + at).join());
    await expect
      .poll(status)
      .toContain(say('301 students, and the limit is 300', '301 人，一次最多 300'));
  });

  test('fit a phone, and pass axe', async () => {
    const page = await openLab(`学号\t姓名${LONGEST.replace('4\t', '')}`, { ...PHONE, locale });
    for (const view of [say('Sheets', '实验单'), say('Key', '答案')]) {
      await choose(page, view);
      for (const lesson of LESSONS.toReversed()) {
        await pickLesson(page, lesson);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
      await expectAccessible(page);
    }
  });
});

test('a name stays text, and the list outlasts a visit to a lesson', async () => {
  const name = '<u>Ann</u> &amp; *Bo* {flood}';
  const page = await openLab(`007\t${name}`);
  await expect.poll(() => page.locator('.who b').allTextContents()).toEqual(['007', name]);
  await page.getByRole('link', { name: 'Glossary' }).click();
  await page.goBack();
  await choose(page, 'Key');
  await expect.poll(() => page.locator('.key h2').textContent()).toContain(`007 ${name}`);
  expect(await page.locator('u').count()).toBe(0);
});
