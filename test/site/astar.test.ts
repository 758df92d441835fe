import { findPath } from 'floodpath';
import { readMap } from 'floodpath/formats';
import { describe, expect, test } from 'vitest';
import { cellsOf, distances, isOpen } from '../support/oracle.js';
import { traceOnPage } from '../support/programs.js';
import { exampleLines, wholesFrom } from '../support/worlds.js';
import { GOAL, START, heuristic, field, settleOrder } from './astar-oracle.js';
import {
  LANGUAGES,
  PHONE,
  boardIn,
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

const shown = (number) => Number(number.toFixed(2));

function outcomeOf(setup) {
  const order = settleOrder(setup);
  return { settled: order.length, cost: shown(order.at(-1).number) };
}

/** How many cells have a Manhattan distance that, once scaled, is above the true cost to the goal. */
function countTooHigh(moves, scale) {
  const world = field(moves);
  const rests = distances(world, [GOAL], (_, to, from) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return length * world.rows[to.y][to.x];
  });
  const open = cellsOf(world).filter((cell) => isOpen(world, cell));
  return open.filter((cell) => scale * heuristic(cell) > rests[cell.y][cell.x] + 1e-9).length;
}

describe.each(LANGUAGES)('A* in $locale', ({ locale, say }) => {
  const open = async (number) => {
    const { page, part, board } = await visitPart('astar', number, [40, 25], { locale });
    const slider = part.getByRole('slider', { name: say('Scale w', '倍数 w') });
    return { page, part, slider, board };
  };

  test('adds h to g', async () => {
    const { page, part, board } = await open(1);
    expect(await verdicts(page)).toEqual(Array(10).fill('pass'));
    await expectSound(page);
    expect(await liveFigures(part)).toEqual(['29', '0', '29', '47']);
    expect(await ledger(part)).toEqual({ h: '29', goal: '47', astar: '388', 'astar-cost': '47' });

    const pictures = new Set();
    for (const name of ['g', 'h', 'f']) {
      await choose(part, name);
      await board.canvas.scrollIntoViewIfNeeded();
      pictures.add(await board.picture());
    }
    expect(pictures.size).toBe(3);

    await press(part, say('Step', '单步'));
    await expectReadouts(part, { settled: 0, g: 0, h: 29, f: 29 });
    // The first layer is the row from the start to the wall, all with the start's f.
    await press(part, say('Next layer', '下一层'));
    await expectReadouts(part, { settled: 13, g: 12, h: 17, f: 29 });
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { settled: 14, g: 13, h: 18, f: 31 });
    expect(await part.locator('.goes-next').textContent()).toBe('(19,11) f=31 g=13');
    const explanation = () => part.locator('.explanation').textContent();
    await board.hover(10, 9);
    await expect
      .poll(explanation)
      .toBe(
        say(
          '(10,9): g = 4 = 3 at its predecessor (10,10) + 1 to enter. Open list. h = 27, and f = g + h = 31.',
          '(10,9)：g = 4 = 前驱 (10,10) 的 3 + 进入代价 1。开放列表。h = 27，f = g + h = 31。',
        ),
      );
    await board.hover(30, 20);
    await expect.poll(explanation).toContain(say('no g yet. h = 16.', '还没有 g。h = 16。'));
    await press(part, say('Run to the end', '运行到底'));
    await expectReadouts(part, { g: 47, h: 0, f: 47 });
  });

  test('is compared with Dijkstra’s algorithm and greedy search', async () => {
    const { part, board } = await open(2);
    const numbers = distances(field(), [START]);
    const below = cellsOf(field()).filter((cell) => numbers[cell.y][cell.x] + heuristic(cell) < 47);
    const greedy = outcomeOf({ isGreedy: true });
    expect(outcomeOf()).toEqual({ settled: 388, cost: 47 });
    expect(await liveFigures(part)).toEqual(
      [774, 47, 388, '49.9%', 47, greedy.settled, greedy.cost].map(String),
    );
    expect(await ledger(part)).toMatchObject({ below: String(below.length) });
    await expectReadouts(part, { settled: 388, saved: 386, cost: 47 });
    await choose(part, 'Dijkstra');
    await expectReadouts(part, { settled: 774, saved: 0, cost: 47 });
    await choose(part, say('Greedy', '贪心'));
    await expectReadouts(part, greedy);
    await choose(part, 'A*');
    await board.drag([36, 10], [15, 4]);
    await expectReadouts(part, { settled: 15, cost: 14 });
  });

  test('returns 49 without relaxation, and shows the step at which it goes wrong', async () => {
    const { page, part } = await open('relaxation');
    expect(outcomeOf({ relaxes: false }).cost).toBe(49);
    const [wrong, least, , , kept, , better] = await liveFigures(part);
    expect([wrong, least]).toEqual(['49', '47']);
    const variable = (name) => part.locator(`[data-variable="${name}"]`).textContent();
    for (const [name, relaxes] of [
      [say('On', '开'), true],
      [say('Off', '关'), false],
    ]) {
      await choose(part, name);
      await expectReadouts(part, outcomeOf({ relaxes }));
      await press(part, say('Go to the deciding step', '跳到关键的一步'));
      expect([await variable('newG'), await variable('g[ny][nx]')]).toEqual([better, kept]);
      await press(part, say('Step', '单步'));
      await expectReadouts(part, { boxed: relaxes ? better : kept });
      await press(part, say('Run to the end', '运行到底'));
    }
    // The programs to take away never have the fault.
    expect((await traceOnPage(page, 'astar-variants')).at(-1)).toBe('cost 47');
  });

  test('returns a dearer path when h is scaled up, first at the stop that it names', async () => {
    const { page, part, slider } = await open(3);
    expect(await slider.getAttribute('step')).toBe('0.05');
    const stops = Array.from({ length: 81 }, (_, index) => outcomeOf({ scale: index / 20 }));
    const bars = () =>
      part
        .locator('.sweep div')
        .evaluateAll((all) => all.map((bar) => [+bar.dataset.count, bar.matches('.dearer')]));
    await expect.poll(bars).toEqual(stops.map(({ settled, cost }) => [settled, cost > 47]));
    const first = stops.findIndex(({ cost }) => cost > 47);
    const { settled, cost } = stops[first];
    expect(first / 20).toBe(1.35);

    await slider.press('Home');
    await expectReadouts(part, { settled: 774, cost: 47 });
    await slider.fill('1.3');
    await expectReadouts(part, { ...stops[first - 1], cost: 47 });
    const circled = part.locator('.legend .former');
    expect(await circled.count()).toBe(0);
    await slider.press('ArrowRight');
    await expectReadouts(part, { settled, cost, least: 47 });
    expect(await circled.count()).toBe(1);
    expect(await liveFigures(part)).toEqual(
      [0.05, 1.35, settled, cost, 47, 1.35, 63.45, cost, settled].map(String),
    );
    await slider.press('End');
    await expectReadouts(part, stops[80]);
    await expectSound(page);

    // Earlier parts have no slider, and later ones say that they follow it.
    await expectReadouts(page.locator('#part-2'), { settled: 388 });
    await expectReadouts(page.locator('#part-4'), outcomeOf({ moves: 8, scale: 4 }));
    expect(await page.locator('#part-4 .prose').textContent()).toContain(
      say('The slider is still at 4', '滑块还停在 4'),
    );
  });

  test('says so when no scale gives a dearer path', async () => {
    const { part, board } = await open(3);
    await board.drag([36, 10], [8, 10]);
    await expectReadouts(part, { settled: 2, cost: 1 });
    expect((await ledger(part))['first-wrong']).toBe(say('none', '无'));
    expect(await part.locator('.prose').textContent()).toContain(say('every stop', '每一档都碰巧'));
    await expectSound(part.page());
  });

  test('marks the overestimates, and the cells closed with too high a g', async () => {
    const { part, slider } = await open('admissible');
    await expectReadouts(part, { 'too-high': 0, 'wrong-g': 0 });
    const numbers = distances(field(), [START]);
    for (const scale of [1.05, 2]) {
      const wrong = settleOrder({ scale }).filter(({ x, y, number }) => number > numbers[y][x]);
      await slider.fill(String(scale));
      await expectReadouts(part, { 'too-high': countTooHigh(4, scale), 'wrong-g': wrong.length });
    }
  });

  test('gives programs that print one trace on the reader’s map', async () => {
    const { page, part, board } = await open(1);
    const expectTraces = async (expected) => {
      for (const name of ['astar', 'astar-variants']) {
        expect(await traceOnPage(page, name)).toEqual(expected);
      }
    };
    const { cost } = findPath(readMap(exampleLines('flood.txt').join('\n')).grid, START, GOAL);
    expect(cost).toBe(47);
    await expectTraces([...settleOrder().map(({ x, y }) => `(${x},${y})`), `cost ${cost}`]);

    for (const y of [7, 11, 22]) await board.click(20, y);
    await expectReadouts(part, { settled: 500 });
    const shutIn = await traceOnPage(page, 'astar');
    expect([new Set(shutIn).size, shutIn.at(-1)]).toEqual([501, 'no route']);
    expect(await traceOnPage(page, 'astar-variants')).toEqual(shutIn);

    await board.drag([36, 10], [7, 9]);
    await expectTraces(['(7,10)', '(7,9)', 'cost 1']);
  });

  test('takes diagonals', async () => {
    const { part, board } = await open(4);
    const { settled } = outcomeOf({ moves: 8 });
    const flooded = outcomeOf({ moves: 8, scale: 0 }).settled;
    const cost = shown(distances(field(8), [START])[GOAL.y][GOAL.x]);
    expect(cost).toBe(shown(23 + 12 * Math.SQRT2));
    expect(await liveFigures(part)).toEqual(
      [countTooHigh(8, 1), 0, 8, 23, 12, cost, settled, flooded].map(String),
    );
    await expectReadouts(part, { settled, cost, diagonals: 12 });
    await board.hover(33, 20);
    await expect
      .poll(() => part.locator('.explanation').textContent())
      .toContain(String(shown(7 + 3 * Math.SQRT2)));
    await choose(part, say('4 moves', '四方向'));
    await expectReadouts(part, { settled: 388, cost: 47, diagonals: 0 });
  });

  test('breaks ties either way', async () => {
    const { part, board } = await open(5);
    expect((await liveFigures(part)).slice(-2)).toEqual(['64', '1000']);
    for (const moves of [8, 4]) {
      const numbers = distances(field(moves), [START]);
      const tied = cellsOf(field()).filter((cell) => {
        const total = numbers[cell.y][cell.x] + heuristic(cell, moves);
        return Math.abs(total - numbers[GOAL.y][GOAL.x]) < 1e-9;
      }).length;
      await choose(part, say(`${moves} moves`, moves === 4 ? '四方向' : '八方向'));
      await choose(part, say('Greater g', 'g 大的'));
      await expectReadouts(part, { ...outcomeOf({ moves }), tied });
      await choose(part, say('Smaller g', 'g 小的'));
      await expectReadouts(part, {
        ...outcomeOf({ moves, isLowestFirst: true }),
        'tied-settled': tied,
      });
    }
    // The whole 12 by 14 rectangle between start and goal ties.
    await board.drag([36, 10], [18, 23]);
    await expectReadouts(part, { settled: 12 * 14, cost: 24 });
    await choose(part, say('Greater g', 'g 大的'));
    await expectReadouts(part, { settled: 25, cost: 24 });
  });

  test('saves nothing when there is no route', async () => {
    const { page, part, board } = await open(2);
    for (const y of [7, 11, 22]) await board.click(20, y);
    await expectReadouts(part, { cost: '∞', settled: 500, saved: 0 });
    expect((await verdicts(page)).join(' ')).toBe('pass pass n/a pass pass pass n/a pass n/a n/a');
    const noRoute = page.locator('.part strong', { hasText: say('no path', '没有路径') });
    expect(await noRoute.count()).toBe(6);
    await expectSound(page);
    await press(part, say('Restore the map', '还原地图'));
    await expectReadouts(part, { cost: 47, settled: 388 });
  });

  test('keeps the star of A* in its prose', async () => {
    const { part } = await open(3);
    expect(await part.locator('.prose strong').allTextContents()).toEqual(say(['scale'], ['倍数']));
    expect(await part.locator('.prose').textContent()).toContain(say('weighted A*.', '加权 A*（'));
  });
});

test('the checks and ledgers hold through random edits and settings', async () => {
  const page = await visit('#/astar');
  const part = page.locator('#part-5');
  const board = boardIn(part, 40, 25);
  const below = wholesFrom(7);
  const anywhere = () => [below(40), below(25)];
  const seen = new Set();
  await board.drag([7, 10], [3, 19]);
  for (let edit = 0; edit < 12; edit++) {
    await choose(part, edit % 2 ? 'Wall' : 'Mud');
    await choose(part, below(2) ? '4 moves' : '8 moves');
    await part.getByRole('slider', { name: 'Scale w' }).fill(String(below(81) / 20));
    await (edit % 3 ? board.click(...anywhere()) : board.drag(anywhere(), anywhere()));
    await expectSound(page);
    seen.add(JSON.stringify(await readouts(part)));
  }
  expect(seen.size).toBeGreaterThan(6);
});

test('a start that is walled in closes one cell', async () => {
  const page = await visit('#/astar');
  const part = page.locator('#part-4');
  const board = boardIn(part, 40, 25);
  await board.drag([7, 10], [0, 0]);
  await board.click(1, 0);
  await board.click(0, 1);
  await expectReadouts(part, { settled: 1, waiting: 0, cost: '∞' });
  await expectSound(page);
});

test('the map and settings are stored, apart from lesson 2’s', async () => {
  const page = await visit('#/astar');
  const part = page.locator('#part-5');
  await choose(part, '4 moves');
  await part.getByRole('slider', { name: 'Scale w' }).fill('2');
  await boardIn(part, 40, 25).click(20, 7);
  await expect.poll(async () => (await ledger(page.locator('#part-1'))).goal).toBe('49');
  const before = await readouts(part);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectReadouts(other.locator('#part-5'), before);
  await other.goto(page.url().replace('#/astar', '#/flood'));
  await expectReadouts(other.locator('#part-5'), { gaps: 3, goal: 47 });
});

test.each([
  ['#/astar', 'wide, light, in English', {}],
  ['#/astar', 'on a phone, light, in English', PHONE],
  ['#/astar', 'on a phone, dark, in Chinese', { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' }],
  ['#/astar/3?embed', 'on a phone, light, in English', PHONE],
])('%s passes axe and fits %s', async (hash, _, options) => {
  const page = await visit(hash, { ...options, reducedMotion: 'reduce' });
  await expectAccessible(page);
});
