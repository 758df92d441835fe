// Answers a lesson's exercises from what the page asks, with an oracle's help alone.
import { describe, expect, test } from 'vitest';
import { LANGUAGES, boardIn, expectReadouts, press, visit } from './browser.js';

const ROUNDS = 4;

/** The points named in a text. Lesson 1 writes them as (row,column). */
export function pointsIn(text, lesson) {
  return [...text.matchAll(/\((\d+),(\d+)\)/g)].map(([, a, b]) =>
    lesson === 'maze' ? { x: Number(b), y: Number(a) } : { x: Number(a), y: Number(b) },
  );
}

export function indexOfLowest(options, rank) {
  const ranks = options.map(rank);
  return ranks.indexOf(Math.min(...ranks));
}

export const optionsIn = (section) => section.locator('.options[role=group] button');
export const markIn = (section) => section.locator('[data-marked]');

export async function type(section, text) {
  await section.getByRole('textbox').fill(text);
  await section.getByRole('textbox').press('Enter');
}

export async function openExercises(lesson, options) {
  const page = await visit(`#/${lesson}`, options);
  return { page, section: page.locator('.exercises') };
}

/** Each solver gives the number to type, or the index of the option. `cell` is the last named. */
export function testExercises(lesson, solvers, { size, start, corner, asksWhenWalledIn }) {
  describe.each(LANGUAGES)('in $locale', ({ locale, say }) => {
    const ids = Object.keys(solvers);

    test.each(ids)('%s is marked right and wrong as the oracle has it', async (id) => {
      const { section } = await openExercises(lesson, { locale });
      expect(await section.getByRole('radio').count()).toBe(ids.length);
      await section.getByRole('radio').nth(ids.indexOf(id)).check();
      await expect.poll(() => section.getAttribute('data-exercise')).toBe(id);
      const asked = new Set();
      for (let round = 0; round < ROUNDS; round++) {
        const prompt = await section.locator('.prompt').textContent();
        const labels = await optionsIn(section).allTextContents();
        asked.add(prompt + labels.join());
        const right = await solvers[id]({
          cell: pointsIn(prompt, lesson).at(-1),
          options: labels.map((label) => pointsIn(label, lesson)[0]),
          section,
        });
        // The two languages take turns, so that each question is answered both ways.
        const isRight = round % 2 === say(0, 1);
        const given = isRight ? right : right + 1;
        if (labels.length === 0) await type(section, String(given));
        else
          await optionsIn(section)
            .nth(given % labels.length)
            .click();

        expect(await markIn(section).getAttribute('data-marked'), prompt).toBe(
          isRight ? 'right' : 'wrong',
        );
        const marking = await markIn(section).textContent();
        expect(marking).not.toMatch(/NaN|undefined|Infinity/);
        if (labels.length > 0) {
          expect(await section.locator('[data-outcome=right]').allTextContents()).toEqual([
            labels[right],
          ]);
        } else if (!isRight) {
          const told = Number(/\d+(\.\d+)?/.exec(marking)[0]);
          expect(Math.abs(told - right)).toBeLessThan(0.06);
        }
        await press(section, say('Another question', '换一题'));
        await markIn(section).waitFor({ state: 'detached' });
      }
      expect(asked.size).toBeGreaterThan(ROUNDS / 2);
    });
  });

  test('with the start walled in, the lesson says what it cannot ask', async () => {
    const { page, section } = await openExercises(lesson);
    const part = page.locator('#part-2');
    const board = boardIn(part, ...size);
    await board.drag(start, [corner, corner]);
    await board.click(corner + 1, corner);
    await board.click(corner, corner + 1);
    await expectReadouts(part, { settled: 1 });
    const asked = [];
    for (const [index, id] of Object.keys(solvers).entries()) {
      await section.getByRole('radio').nth(index).check();
      const prompt = await section.locator('.prompt').textContent();
      if (!prompt.startsWith('Your map offers no question')) asked.push(id);
    }
    expect(asked).toEqual(asksWhenWalledIn);
  });
}
