import { readFileSync } from 'node:fs';
import { Grid } from 'floodpath';
import { NavMesh } from 'floodpath/navmesh';
import { describe, expect, test } from 'vitest';
import { leastCost } from '../support/oracle.js';
import { traceOnPage } from '../support/programs.js';
import { Visibility, blocksOfRows, gap } from '../support/visibility.js';
import { drawn, wholesFrom } from '../support/worlds.js';
import {
  LANGUAGES,
  PHONE,
  choose,
  expectAccessible,
  expectReadouts,
  ledger,
  liveFigures,
  press,
  readouts,
  verdicts,
  visit,
} from './browser.js';
import { expectSound, visitPart } from './lesson.js';

const YARD = drawn(readFileSync('site/lessons/navmesh/map.txt', 'utf8').trim().split('\n'));
const [WIDTH, HEIGHT] = [24, 15];
const [START, GOAL] = [
  { x: 1, y: 6 },
  { x: 22, y: 5 },
];
const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
const shown = (length) => String(Number(length.toFixed(2)));
const pointsIn = (text) =>
  [...text.matchAll(/\(([\d.]+),([\d.]+)\)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

const oracle = new Visibility(blocksOfRows(YARD.rows));
const SHORTEST = oracle.shortest(centre(START), centre(GOAL));
const [FOUR, EIGHT] = [4, 8].map((moves) =>
  leastCost({ ...YARD, moves, cutCorners: 'never' }, [START], [GOAL]),
);
const OPEN = YARD.rows.flat().filter((cost) => cost === 1).length;
// How the ground is cut up, and so how many steps the search takes, is the library's own choice.
const mesh = NavMesh.fromGrid(Grid.fromCosts(YARD.rows));
const { settled: STEPS } = mesh.findPath(centre(START), centre(GOAL));

async function open(number, options) {
  const { page, part, board } = await visitPart('navmesh', number, [WIDTH, HEIGHT], options);
  const explanation = () => part.locator('.explanation').textContent();
  const expectAt = async (x, y, text) => {
    await board.hover(x, y);
    await expect.poll(explanation).toMatch(text);
  };
  return { page, part, board, explanation, expectAt };
}

describe.each(LANGUAGES)('the mesh lesson in $locale', ({ locale, say }) => {
  test('measures the zigzags', async () => {
    const { page, part, board } = await open(1, { locale });
    expect(await verdicts(page)).toEqual(Array(9).fill('pass'));
    await expectSound(page);
    expect(await ledger(part)).toEqual({ four: shown(FOUR), eight: shown(EIGHT) });
    expect((await liveFigures(part)).slice(-3)).toEqual([shown(gap(START, GOAL)), '41.4%', '8.2%']);
    await expectReadouts(part, { length: shown(EIGHT) });
    await choose(part, say('4 moves', '四方向'));
    await expectReadouts(part, { length: FOUR });
    await board.drag([GOAL.x, GOAL.y], [4, 10]);
    await expectReadouts(part, { length: 7, straight: 5 });
  });

  test('merges cells while they stay convex', async () => {
    const { part, board, expectAt } = await open(2, { locale });
    const { length } = mesh.polygons;
    expect((await liveFigures(part)).slice(0, 2)).toEqual([`${OPEN}`, `${length}`]);
    expect(await ledger(part)).toMatchObject({ area: `${OPEN}`, corners: '22' });
    await expectReadouts(part, { pieces: length, area: OPEN });
    const fromStart = await board.picture();
    await expectAt(10, 5, say(/sees (\d+) of its \1 corners/, /共 (\d+) 个角，从这里能看到 \1 个/));
    expect(await board.picture()).not.toBe(fromStart);
    await choose(part, say('Everything', '全部合并'));
    // The map's two corners on the left, and the near side of the first block.
    await expectReadouts(part, { pieces: 1, area: OPEN, seen: '4 / 22' });
    await choose(part, say('Nothing', '不合并'));
    await expectReadouts(part, { pieces: OPEN, seen: '4 / 4' });
    await press(part, say('Rewind', '回到开头'));
    for (let ring = 0; ring < 2; ring++) await press(part, say('Next layer', '下一层'));
    await expectReadouts(part, { pieces: 5, area: 5 });
  });

  test('steps through intervals and corners', async () => {
    const { part, board, explanation, expectAt } = await open(3, { locale });
    await expectReadouts(part, { settled: STEPS, goal: shown(SHORTEST) });
    await expectAt(
      8,
      10,
      say(
        'Corner (8,10): g = 4.95 + 3 = 7.95, in a straight line from corner (5,10). Expanded.',
        '墙角 (8,10)：g = 4.95 + 3 = 7.95，从墙角 (5,10) 直线到达。已扩展。',
      ),
    );
    await expectAt(1, 9, say(/from the start.* 0 \+ 3 /, /从起点.* 0 \+ 3。/));
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { settled: 0, goal: '–' });
    expect(await explanation()).toMatch(say(/^Next: .*f = g/, /^下一个：.*f = g/));
    const numbers = await board.picture();
    await choose(part, 'f = g + h');
    expect(await board.picture()).not.toBe(numbers);
    await press(part, say('Next root', '下一个根点'));
    expect(await explanation()).toMatch(say(/^Next: corner/, /^下一个：墙角/));
    for (let time = 0; time < STEPS; time++) {
      await part.getByRole('slider').fill(String(time));
      await expectReadouts(part, { settled: time });
      expect(Number((await readouts(part)).lowest)).toBeLessThanOrEqual(Number(shown(SHORTEST)));
    }
  });

  test('pulls the path taut with funnel.js, a line at a time', async () => {
    const { page, part, board, explanation, expectAt } = await open(4, { locale });
    const { waypoints } = mesh.findPath(centre(START), centre(GOAL));
    expect(await traceOnPage(page, 'funnel', ['js'])).toEqual([
      ...waypoints.map(({ x, y }) => `(${x},${y})`),
      `cost ${SHORTEST.toFixed(2)}`,
    ]);
    expect(await ledger(part)).toEqual({ shortest: shown(SHORTEST), jutting: '15', bends: '4' });
    await expectReadouts(part, { length: shown(SHORTEST), bends: 4 });

    const variable = (name) => part.locator(`[data-variable=${name}]`).textContent();
    await press(part, say('Rewind', '回到开头'));
    const shut = await board.picture();
    for (let line = 0; line < 7; line++) await press(part, say('Next line', '下一行'));
    expect(await part.locator('mark').textContent()).toContain('[left, leftIndex] = [newLeft, i]');
    expect([await variable('left'), await variable('right')]).toEqual(['(5,10)', '(1.5,6.5)']);
    expect(await board.picture()).not.toBe(shut);
    await press(part, say('Next leg', '下一段'));
    await expectReadouts(part, { bends: 1, length: shown(gap(...waypoints)) });
    expect(await variable('apex')).toBe('(5,10)');
    expect(await explanation()).toMatch(say('turns at (5,10)', '在 (5,10) 转弯'));

    const choosing = page.locator('#part-corridor');
    expect(Number((await readouts(choosing)).length)).toBeGreaterThan(SHORTEST + 0.1);
    await choose(choosing, 'Polyanya');
    await expectReadouts(choosing, { length: shown(SHORTEST), shortest: shown(SHORTEST) });

    const jutting = await board.picture();
    await choose(part, say('All', '全部'));
    expect(await board.picture()).not.toBe(jutting);
    await expectAt(4, 10, say(/\(5,10\) juts out, with 270°.* turns here/, /270°.*路径在这里转弯/));
    await expectAt(18, 5, say('(18,6) is an inside corner', '(18,6) 是凹进的角落'));
  });

  test('races the four routes', async () => {
    const { part, board } = await open(5, { locale });
    await expectReadouts(part, { four: FOUR, eight: shown(EIGHT), shortest: shown(SHORTEST) });
    const smoothed = Number((await readouts(part)).smoothed);
    expect(smoothed).toBeGreaterThan(SHORTEST + 1);
    expect(smoothed).toBeLessThan(EIGHT);
    expect((await liveFigures(part))[2]).toBe(`${(100 * (FOUR / SHORTEST - 1)).toFixed(1)}%`);
    const all = await board.picture();
    await choose(part, say('Smoothed', '平滑'));
    expect(await board.picture()).not.toBe(all);
    await press(part, say('Rewind', '回到开头'));
    await press(part, say('Next arrival', '下一名'));
    await expectReadouts(part, { shortest: shown(SHORTEST), four: Math.ceil(4 * SHORTEST) / 4 });
  });

  test('stays true with no route, and with the goal beside the start', async () => {
    const { page, part, board } = await open(3, { locale });
    await board.drag([3, 0], [3, HEIGHT - 1]);
    await expectReadouts(part, { settled: 0, goal: '∞' });
    expect((await verdicts(page)).join(' ')).toBe('pass pass n/a n/a pass n/a n/a n/a n/a');
    expect(
      await page.locator('.prose strong', { hasText: say('no path', '没有路径') }).count(),
    ).toBe(5);
    expect(await traceOnPage(page, 'funnel', ['js'])).toEqual(['no route']);
    await expectSound(page);
    await board.drag([GOAL.x, GOAL.y], [2, 7]);
    await expectReadouts(part, { goal: 1.41 });
    expect(await traceOnPage(page, 'funnel', ['js'])).toEqual([
      '(1.5,6.5)',
      '(2.5,7.5)',
      'cost 1.41',
    ]);
    expect(await verdicts(page)).toEqual(Array(9).fill('pass'));
    await expectSound(page);
  });

  describe('exercises', () => {
    /** Answers three rounds by `solve`, which reads the page, and then gives one wrong answer. */
    async function work(title, solve) {
      const page = await visit('#/navmesh', { locale });
      const section = page.locator('.exercises');
      await choose(section, title);
      for (const isRight of [true, true, true, false]) {
        const buttons = section.locator('.options button');
        const prompt = await section.locator('.prompt').textContent();
        const labels = await buttons.allTextContents();
        const answer = solve(prompt, labels);
        if (labels.length === 1) {
          await section.getByRole('textbox').fill((answer + (isRight ? 0 : 0.2)).toFixed(2));
          await buttons.click();
        } else {
          await buttons.nth(isRight ? answer : (answer + 1) % labels.length).click();
        }
        const marking = section.locator('[data-marked]');
        expect(await marking.getAttribute('data-marked'), prompt).toBe(isRight ? 'right' : 'wrong');
        expect(await marking.textContent()).not.toMatch(/NaN|undefined|Infinity/);
        await press(section, say('Another question', '换一题'));
      }
    }
    const lowest = (values) => values.indexOf(Math.min(...values));

    test('which node is next', () =>
      work(say('Which node is next', '下一个扩展谁'), (_, labels) =>
        lowest(labels.map((label) => label.match(/\d[\d.]*/g).reduce((a, b) => +a + +b))),
      ));

    test('a corner’s g', () =>
      work(say('A corner’s g', '墙角的 g'), (prompt) => {
        const [paid, across, down] = prompt.replace(/\(.*?\)/g, '').match(/\d+(\.\d+)?/g);
        return Number(paid) + Math.hypot(across, down);
      }));

    test('the next portal', () =>
      work(say('The next portal', '下一条公共边'), (prompt) => {
        const [apex, ...ends] = pointsIn(prompt);
        // Clockwise from the funnel's left side.
        const bearings = ends.map(({ x, y }) => Math.atan2(y - apex.y, x - apex.x));
        const [, right, newLeft, newRight] = bearings.map(
          (bearing) => ((bearing - bearings[0] + 3 * Math.PI) % (2 * Math.PI)) - Math.PI,
        );
        if (newRight < -1e-9) return 2;
        if (newLeft > right + 1e-9) return 3;
        return newLeft > 1e-9 || newRight < right - 1e-9 ? 0 : 1;
      }));

    test('the first turn', () =>
      work(say('The first turn', '先在哪里转弯'), (prompt, labels) => {
        const [start, goal] = [START, ...pointsIn(prompt)].map(centre);
        const corners = pointsIn(labels.join());
        return lowest(
          corners.map((bend) => oracle.shortest(start, bend) + oracle.shortest(bend, goal)),
        );
      }));

    test('why not merge', async () => {
      const section = (await visit('#/navmesh', { locale })).locator('.exercises');
      const marks = new Set();
      for (let round = 0; round < 30 && (round < 3 || marks.size < 2); round++) {
        const buttons = await section.locator('.options button').all();
        const button = buttons[round % buttons.length];
        const [chosen] = pointsIn(await button.textContent());
        await button.click();
        const marking = section.locator('[data-marked]');
        const [reason, mark] = [
          await marking.textContent(),
          await marking.getAttribute('data-marked'),
        ];
        const [dent] = pointsIn(reason);
        const walls = [0, 1].flatMap((up) =>
          [0, 1].map((left) => YARD.rows[dent.y - up][dent.x - left]),
        );
        // Only a corner that juts out has room for more than a half turn.
        expect(walls.filter((cost) => cost === Infinity)).toHaveLength(1);
        expect(Number(/(\d+)°/.exec(reason)[1])).toBeGreaterThan(180);
        expect(mark).toBe(gap(chosen, dent) === 0 ? 'right' : 'wrong');
        marks.add(mark);
        await press(section, say('Another question', '换一题'));
      }
      expect(marks.size).toBe(2);
    });
  });
});

test('the program, checks, ledgers and exercises hold through random edits', async () => {
  const { page, part, board } = await open(2);
  await choose(part, 'Everything');
  const below = wholesFrom(7);
  const anywhere = () => [below(WIDTH), below(HEIGHT)];
  const seen = new Set();
  for (let edit = 0; edit < 20; edit++) {
    await (edit % 4 ? board.click(...anywhere()) : board.drag(anywhere(), anywhere()));
    await page.locator('.exercises').getByRole('radio').nth(below(5)).check();
    await expectSound(page);
    const { shortest } = await readouts(page.locator('#part-5'));
    const last = (await traceOnPage(page, 'funnel', ['js'])).at(-1);
    expect(last).toBe(shortest === '∞' ? 'no route' : `cost ${Number(shortest).toFixed(2)}`);
    seen.add(shortest);
  }
  expect(seen.size).toBeGreaterThan(2);
});

test('a map with no walls has one polygon, and no questions', async () => {
  const { page, part, board } = await open(2);
  await board.hover(5, 3);
  await page.mouse.down();
  for (const [y, row] of YARD.rows.entries()) {
    if (!row.includes(Infinity)) continue;
    for (const x of [5, 20]) await board.hover(x, y);
  }
  await page.mouse.up();
  await expectReadouts(part, { pieces: 1, area: WIDTH * HEIGHT });
  await expectReadouts(page.locator('#part-4'), { length: shown(gap(START, GOAL)), bends: 0 });
  await expectSound(page);
  for (const radio of await page.locator('.exercises').getByRole('radio').all()) {
    await radio.check();
    expect(await page.locator('.prompt').textContent()).toMatch(/offers no question/);
  }
});

test('the course ends with a table of its methods, which fits a phone', async () => {
  const page = await visit('#/navmesh/comparison', PHONE);
  const table = page.locator('#part-comparison table');
  const links = await table
    .getByRole('link')
    .evaluateAll((all) => all.map((link) => link.hash.slice(2)));
  expect(links.join(' ')).toBe('maze maze flood astar astar jps flow navmesh/4 navmesh/3');
  const rightEdges = await table
    .locator('td')
    .evaluateAll((cells) => cells.map((cell) => cell.offsetLeft + cell.scrollWidth));
  expect(rightEdges).toHaveLength(4 * links.length);
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(PHONE.viewport.width);
  await expect.poll(async () => (await table.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
});

test.each([
  ['wide, light, in English', {}],
  ['on a phone, light, in English', PHONE],
  ['on a phone, dark, in Chinese', { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' }],
])('the lesson passes axe and fits: %s', async (_, options) => {
  const page = await visit('#/navmesh', options);
  await page.locator('.exercises').getByRole('radio').nth(1).check();
  await page.locator('.options button').first().click();
  await expectAccessible(page);
});
