// Answers every exercise from what the page asks, with the oracle's help alone.
import { describe, expect, test } from 'vitest';
import { cheapestRoutes, distances, samePoint } from '../support/oracle.js';
import { exampleLines } from '../support/worlds.js';
import { GOAL, START, estimate, field, settleOrder } from './astar-oracle.js';
import {
  LANGUAGES,
  PHONE,
  axeFor,
  boardIn,
  choose,
  expectReadouts,
  press,
  visit,
} from './browser.js';

const ROUNDS = 4;

const MAZE = {
  rows: exampleLines('maze.txt').map((line) =>
    [...line].map((mark) => (mark === '1' ? Infinity : 1)),
  ),
  moves: 4,
  cutCorners: 'never',
};
const ENTRANCE = { x: 1, y: 1 };
const MAZE_STEPS = distances(MAZE, [ENTRANCE]);
const FIELD = field();
const FIELD_NUMBERS = distances(FIELD, [START]);
const ASTAR_ORDER = settleOrder();

const stepsTo = ({ x, y }) => MAZE_STEPS[y][x];
const numberOf = ({ x, y }) => FIELD_NUMBERS[y][x];
const turnOf = (cell) => {
  const turn = ASTAR_ORDER.findIndex((other) => samePoint(other, cell));
  return turn < 0 ? Infinity : turn;
};

/** The points named in a text. Lesson 1 writes them as (row,column). */
function pointsIn(text, lesson) {
  return [...text.matchAll(/\((\d+),(\d+)\)/g)].map(([, a, b]) =>
    lesson === 'maze' ? { x: Number(b), y: Number(a) } : { x: Number(a), y: Number(b) },
  );
}

function indexOfLowest(options, rank) {
  const ranks = options.map(rank);
  return ranks.indexOf(Math.min(...ranks));
}

/** Where the explorer has been is on the map alone, so this points at cells as a reader would. */
async function explorersMove({ cell, options, section }) {
  const board = boardIn(section, 10, 10);
  const pointsToldAt = async (point) => {
    await board.hover(point.x, point.y);
    const explanation = section.locator('.explanation');
    await expect
      .poll(async () => pointsIn(await explanation.textContent(), 'maze')[0])
      .toEqual(point);
    return pointsIn(await explanation.textContent(), 'maze');
  };
  const inOrder = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ].map(([x, y]) => ({ x: cell.x + x, y: cell.y + y }));
  const indexOf = (point) => options.findIndex((option) => samePoint(option, point));
  for (const next of inOrder.filter((point) => indexOf(point) >= 0)) {
    const [, parent] = await pointsToldAt(next);
    if (!parent && !samePoint(next, ENTRANCE)) return indexOf(next);
  }
  return indexOf((await pointsToldAt(cell))[1]);
}

/** Each gives the number to type, or the index of the option. `cell` is the last that is named. */
const SOLVERS = {
  maze: {
    explorer: explorersMove,
    generation: ({ cell }) => stepsTo(cell) + 1,
    queue: ({ options }) => indexOfLowest(options, stepsTo),
    count: ({ cell }) => cheapestRoutes(MAZE, [ENTRANCE], [cell]).length,
  },
  flood: {
    next: ({ options }) =>
      indexOfLowest(options, (cell) => numberOf(cell) * 1000 + cell.y * 40 + cell.x),
    number: ({ cell }) => numberOf(cell),
    downhill: ({ cell, options }) =>
      options.findIndex((next) => numberOf(next) + FIELD.rows[cell.y][cell.x] === numberOf(cell)),
  },
  astar: {
    total: ({ cell }) => numberOf(cell) + estimate(cell),
    next: ({ options }) => indexOfLowest(options, turnOf),
    spared: ({ cell }) => (turnOf(cell) < turnOf(GOAL) ? 0 : 1),
    octile: ({ cell }) => Number(estimate(cell, 8).toFixed(1)),
  },
};

const optionsIn = (section) => section.locator('.options[role=group] button');
const markIn = (section) => section.locator('[data-marked]');

async function type(section, text) {
  await section.getByRole('textbox').fill(text);
  await section.getByRole('textbox').press('Enter');
}

async function openExercises(lesson, options) {
  const page = await visit(`#/${lesson}`, options);
  return { page, section: page.locator('.exercises') };
}

describe.each(LANGUAGES)('in $locale', ({ locale, say }) => {
  describe.each(Object.keys(SOLVERS))('%s', (lesson) => {
    const ids = Object.keys(SOLVERS[lesson]);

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
        const right = await SOLVERS[lesson][id]({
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
});

test('an answer reveals the next picture, and the map cannot be edited', async () => {
  const { page, section } = await openExercises('flood');
  const board = boardIn(section, 1, 1);
  await board.click(0, 0);
  await board.canvas.press('Space');
  await board.canvas.blur();
  expect(await page.locator('#part-1 [aria-label=Undo]').getAttribute('aria-disabled')).toBe(
    'true',
  );
  const before = await board.picture();
  await optionsIn(section).first().click();
  await board.canvas.scrollIntoViewIfNeeded();
  await expect.poll(board.picture).not.toBe(before);
});

test('a choice is final, and an edit to the map asks afresh', async () => {
  const { page, section } = await openExercises('flood');
  await press(section, 'A. (6,1)');
  await optionsIn(section).nth(1).press('Enter');
  expect(await markIn(section).textContent()).toMatch(/^✗ It is B\. .* \(6,2\) comes first/);
  expect(await section.locator('[data-outcome=wrong]').textContent()).toBe('A. (6,1)');
  await boardIn(page.locator('#part-5'), 40, 25).click(20, 7);
  await expect.poll(() => markIn(section).count()).toBe(0);
});

test('a typed answer may be full-width or unrounded, but must be a number', async () => {
  const { section } = await openExercises('astar');
  await choose(section, 'The octile estimate');
  await section.getByText('(29,5)').waitFor();
  await type(section, 'nine');
  expect(await section.getByRole('alert').textContent()).toMatch(/^Type a number/);
  expect(await markIn(section).count()).toBe(0);
  const marks = [];
  for (const text of ['９。１', '9', '9,07', '9.2', ' 9.071 ']) {
    await type(section, text);
    marks.push(await markIn(section).getAttribute('data-marked'));
  }
  expect(marks).toEqual(['right', 'wrong', 'right', 'wrong', 'right']);
});

test('pointing does not give away an estimate before the answer', async () => {
  const { section } = await openExercises('astar');
  const board = boardIn(section, 1, 1);
  const explanation = () => section.locator('.explanation').textContent();
  await board.hover(0, 0);
  await expect.poll(explanation).toMatch(/^\(16,8\): 11 = .* Waiting\.$/);
  await type(section, '33');
  await board.hover(0, 0);
  await expect.poll(explanation).toMatch(/Estimate 22, total 33\.$/);
});

test('with mud at 1, the question names no price for it', async () => {
  const { page, section } = await openExercises('flood');
  await choose(page.locator('#part-2'), '1');
  await choose(section, 'What number');
  await expect
    .poll(() => section.locator('.prompt').textContent())
    .toMatch(/^Every cell costs 1\./);
});

test.each([
  { lesson: 'maze', size: [10, 10], start: [1, 1], corner: 1, asks: [] },
  { lesson: 'flood', size: [40, 25], start: [7, 10], corner: 0, asks: [] },
  { lesson: 'astar', size: [40, 25], start: [7, 10], corner: 0, asks: ['octile'] },
])('with its start walled in, $lesson says what it cannot ask', async (setting) => {
  const { lesson, size, start, corner, asks } = setting;
  const { page, section } = await openExercises(lesson);
  const part = page.locator('#part-2');
  const board = boardIn(part, ...size);
  await board.drag(start, [corner, corner]);
  await board.click(corner + 1, corner);
  await board.click(corner, corner + 1);
  await expectReadouts(part, { settled: 1 });
  const asked = [];
  for (const [index, id] of Object.keys(SOLVERS[lesson]).entries()) {
    await section.getByRole('radio').nth(index).check();
    const prompt = await section.locator('.prompt').textContent();
    if (!prompt.startsWith('Your map offers no question')) asked.push(id);
  }
  expect(asked).toEqual(asks);
});

test.each(['light', 'dark'])('a marked answer passes axe and fits a phone: %s', async (scheme) => {
  const { page, section } = await openExercises('astar', { ...PHONE, colorScheme: scheme });
  await choose(section, 'Which settles next');
  await optionsIn(section).first().tap();
  expect(await markIn(section).getAttribute('data-marked')).toBe('wrong');
  const { violations } = await axeFor(page).include('.exercises').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
