// The expected figures come from a separate implementation, given the map and the walkers' cells.
import { findPath } from 'floodpath';
import { describe, expect, test } from 'vitest';
import { FIRST_WORLD, withGoalAdded } from '../../site/lessons/flow/map.js';
import { scatter } from '../../site/lessons/flow/scatter.js';
import { gridOf } from '../../site/model/convert.js';
import { painted } from '../../site/model/edits.js';
import { decodeWork } from '../../site/workspace/link.js';
import { traceOnPage } from '../support/programs.js';
import { wholesFrom } from '../support/worlds.js';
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
import { HEIGHT, WIDTH, cellAt, closedByAStar, distancesToGoals } from './flow-oracle.js';
import { expectSound, visitPart } from './lesson.js';

const ALL_PASS = Array(10).fill('pass');
const ROUND_THE_GOAL = [
  [27, 9],
  [29, 9],
  [28, 8],
  [28, 10],
];

/** The only ways through the long wall, and how many open cells lie behind them. */
const GAPS = [
  { x: 10, y: 3 },
  { x: 10, y: 17 },
];
const WEST_OF_THE_GAPS = 187;

function openPart(number, options) {
  return visitPart('flow', number, [WIDTH, HEIGHT], options);
}

function expectExplanation(scope, text) {
  return expect.poll(() => scope.locator('.explanation').textContent()).toContain(text);
}

async function storedGoalCount(page) {
  const stored = await page.evaluate(() => Object.values(localStorage));
  return (await decodeWork(stored.find((text) => text.startsWith('1.')))).world.goals.length;
}

function settledBySearches(count) {
  return scatter(FIRST_WORLD, count)
    .map(({ home }) => closedByAStar(FIRST_WORLD, home))
    .reduce((sum, settled) => sum + settled);
}

describe.each(LANGUAGES)('the flow field in $locale', ({ locale, say }) => {
  const open = (number) => openPart(number, { locale });

  test('floods from the goal, counting either way', async () => {
    const { page, part, board } = await open(1);
    expect(await verdicts(page)).toEqual(ALL_PASS);
    await expectSound(page);
    expect(await liveFigures(part)).toEqual([
      '(21,10)',
      ...say(['11', '(21,9)'], ['(21,9)', '11']),
      '8',
      '581',
      '53',
      '43',
      '46',
    ]);
    expect(await ledger(part)).toEqual({ settled: '581', there: '43', back: '46', differ: '53' });
    await board.hover(21, 5);
    await expectExplanation(
      part,
      say(
        '(21,5): distance 11 = 10 on (22,5) + 1 to enter (22,5). It is closed.',
        '(21,5)：距离 11 = (22,5) 的距离 10 + 进入 (22,5) 的代价 1。它已经关闭。',
      ),
    );
    await choose(part, say('The neighbour’s cost', '邻格的代价'));
    await expectReadouts(part, { start: 46 });
    await board.hover(21, 5);
    await expectExplanation(
      part,
      say(
        '(21,5): distance 14 = 10 on (22,5) + 4 to enter (21,5). It is closed.',
        '(21,5)：距离 14 = (22,5) 的距离 10 + 进入 (21,5) 的代价 4。它已经关闭。',
      ),
    );
    await board.drag([28, 9], [15, 8]);
    await expectReadouts(part, { differ: 581 - 53 });
    await press(part, say('Rewind', '回到开头'));
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { settled: 1, waiting: 4, start: '–' });
  });

  test('draws the arrows and follows them', async () => {
    const { part, board } = await open(2);
    expect(await liveFigures(part)).toEqual(['8', '(20,4)', '37', '43']);
    expect(await ledger(part)).toEqual({ arrows: '580', misleading: '8', steps: '37', paid: '43' });
    const arrows = await board.picture();
    await choose(part, say('Distances', '距离'));
    await board.canvas.scrollIntoViewIfNeeded();
    expect(await board.picture()).not.toBe(arrows);
    await press(part, say('Rewind', '回到开头'));
    for (let layer = 0; layer < 2; layer++) await press(part, say('Next layer', '下一层'));
    await expectReadouts(part, { arrows: 4, steps: '–' });
    await press(part, say('Run to the end', '运行到底'));
    await press(part, say('Previous layer', '上一层'));
    await expectReadouts(part, { arrows: 580, steps: '–' });
    for (let step = 0; step < 2; step++) await press(part, say('Step', '单步'));
    await expectReadouts(part, { steps: 1, paid: 4, left: 39 });
    await board.drag([3, 13], [20, 4]);
    await press(part, say('Run to the end', '运行到底'));
    await expectReadouts(part, { paid: 15, left: 0 });
  });

  test('releases the crowd, and counts the work', async () => {
    const { part, board } = await open(3);
    const searches = settledBySearches(1000);
    await expectReadouts(part, { ticks: 0, arrived: 1, stranded: 0, field: 581, searches });
    expect(Object.values(await ledger(part))).toEqual([
      '1000',
      '44',
      '19804',
      '20890',
      '20890',
      '0',
    ]);
    expect((await liveFigures(part)).slice(0, 5).join()).toBe(`1000,44,581,19804,${searches}`);
    await board.canvas.scrollIntoViewIfNeeded();
    const scattered = await board.picture();
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { ticks: 0.1, arrived: 1 });
    expect(await board.picture()).not.toBe(scattered);
    await press(part, say('Next tick', '下一拍'));
    await expectReadouts(part, { ticks: 1, arrived: 11 });
    await part.getByRole('slider').fill('160');
    await expectReadouts(part, { ticks: 16, arrived: 417 });
    await part.getByRole('slider').fill('0');
    expect(await board.picture()).toBe(scattered);
    await part.getByRole('combobox').selectOption('250');
    await press(part, say('Play', '播放'));
    await expectReadouts(part, { ticks: 44, arrived: 1000 });
    await choose(part, '1');
    await expectReadouts(part, {
      ticks: 0,
      arrived: 0,
      field: 581,
      searches: settledBySearches(1),
    });
    expect(await part.textContent()).toContain(say('saves nothing', '并不省事'));
  });

  test('leaves walled-in walkers where they are', async () => {
    const { page, part, board } = await open(3);
    await board.click(6, 5);
    await press(part, say('Run to the end', '运行到底'));
    await expectReadouts(part, { arrived: 991, stranded: 9, field: 573 });
    expect((await liveFigures(part)).slice(0, 4)).toEqual(['1000', '991', '44', '9']);
    await board.hover(4, 4);
    await expectExplanation(
      part,
      say(
        '(4,4) has no path to a goal, so it has no arrow.',
        '(4,4) 没有通向终点的路径，所以没有箭头。',
      ),
    );
    expect(await verdicts(page)).toEqual(ALL_PASS);
  });

  test('stays true with the goal shut in', async () => {
    const { page, part, board } = await open(3);
    for (const cell of ROUND_THE_GOAL) await board.click(...cell);
    await expectReadouts(part, { arrived: 1, stranded: 999, field: 1 });
    await choose(part, '10');
    await expectReadouts(part, { arrived: 0, stranded: 10 });
    expect(await part.textContent()).toContain(say('nobody has a path', '谁也到不了终点'));
    expect(await ledger(page.locator('#part-1'))).toMatchObject({ there: '∞', back: '∞' });
    expect(await verdicts(page)).toEqual(ALL_PASS.with(5, 'n/a'));
    await expectSound(page);
    await choose(page.locator('.exercises'), say('Which way', '箭头朝哪'));
    expect(await page.locator('.prompt').textContent()).toContain(say('no question', '出不了'));
  });

  test('shares the crowd among goals, which outlast a reload', async () => {
    const { page, part, board } = await open(4);
    const [add, remove] = [say('Add a goal', '增加终点'), say('Remove a goal', '减少终点')];
    const isDisabled = (name) => part.getByRole('button', { name }).isDisabled();
    await expectReadouts(part, { goals: 1, mean: 20.89 });
    expect(await isDisabled(remove)).toBe(true);
    for (let added = 0; added < 2; added++) await press(part, add);
    expect(Object.values(await ledger(part))).toEqual([
      '581',
      '1743',
      '581',
      '399, 339, 262',
      '9.69',
    ]);
    await board.hover(13, 17);
    await expectExplanation(part, say('The arrows lead to (14,18).', '箭头通向 (14,18)。'));
    for (let added = 0; added < 3; added++) await press(part, add);
    expect(await isDisabled(add)).toBe(true);
    await expectSound(page);
    await press(part, remove);
    await expect.poll(() => storedGoalCount(page)).toBe(5);
    await page.reload();
    await expectReadouts(part, { goals: 5 });
  });

  test('repairs what the door and a new wall change', async () => {
    const { page, part, board } = await open(5);
    expect(await liveFigures(part)).toEqual(['(10,11)', '95', '0', '2', '94', '581']);
    await board.hover(9, 11);
    await expectExplanation(
      part,
      say(
        '(9,11): distance 33 = 32 on (9,12) + 1 to enter (9,12). It was 24.',
        '(9,11)：距离 33 = (9,12) 的距离 32 + 进入 (9,12) 的代价 1。原来是 24。',
      ),
    );
    await press(part, say('Rewind', '回到开头'));
    await press(part, say('Next layer', '下一层'));
    // Of the 94 cells that lose their distance, those at the edge get a new one at once.
    const { erased, open: atEdge, repaired } = await readouts(part);
    expect([Number(erased) + Number(atEdge), repaired]).toEqual([94, '0']);
    await press(part, say('Run to the end', '运行到底'));
    await expectReadouts(part, { edited: 1, erased: 0, open: 0, repaired: 94 });
    await press(part, say('Open the door', '开门'));
    expect(await ledger(part)).toMatchObject({ changed: '97', rose: '0', fell: '95' });
    await press(part, say('Shut the door', '关门'));
    await board.drag([25, 17], [27, 17]);
    await board.drag([3, 13], [7, 1]);
    await expectReadouts(part, { edited: 3 });
    expect(await ledger(part)).toMatchObject({ changed: '6' });
    await press(part, say('Restore the map', '还原地图'));
    await board.click(10, 17);
    expect(await ledger(part)).toMatchObject({ changed: '101', rose: '101' });
    expect(await verdicts(page)).toEqual(ALL_PASS);

    // A change of goals is no repair, whatever was edited before it.
    await board.click(26, 13);
    await expectReadouts(part, { edited: 1 });
    await board.drag([28, 9], [26, 13]);
    await expectReadouts(part, { edited: 0, erased: 0, repaired: 0 });
    expect(await part.textContent()).toContain(say('nothing was repaired', '没有进行修补'));
    expect(Object.values(await ledger(part))).toEqual(['0', '0', '0', '0']);
    expect(await verdicts(page)).toEqual(ALL_PASS.with(8, 'n/a').with(9, 'n/a'));
    await board.click(25, 13);
    await expectReadouts(part, { edited: 1 });
    await press(part, say('Add a goal', '增加终点'));
    await expectReadouts(part, { edited: 0, repaired: 0 });
  });

  test('gives programs that print one trace on the reader’s map', async () => {
    const { page, part, board } = await open(5);
    const expectTraces = async (world, lengths) => {
      const { cost } = findPath(gridOf(world), world.starts, world.goals);
      for (const [name, length] of Object.entries(lengths)) {
        const trace = await traceOnPage(page, name, ['js', 'py']);
        expect(trace.at(-1)).toBe(cost < Infinity ? `cost ${cost}` : 'no route');
        expect(trace.length - 1).toBe(length);
      }
    };
    // The programs to take away never have part 1's mistake switched on.
    await choose(page.locator('#part-1'), say('The neighbour’s cost', '邻格的代价'));
    await expectTraces(FIRST_WORLD, { flow: 581, repair: 94 });
    for (const { x, y } of GAPS) await board.click(x, y);
    const walled = painted(FIRST_WORLD, GAPS, 0);
    await expectTraces(walled, { flow: 581 - 2 - WEST_OF_THE_GAPS, repair: 0 });
    await board.drag([3, 13], [28, 8]);
    await press(part, say('Add a goal', '增加终点'));
    const beside = { ...withGoalAdded(walled), starts: [{ x: 28, y: 8 }] };
    await expectTraces(beside, { flow: 581 - 2 - WEST_OF_THE_GAPS, repair: 0 });
  });

  test('marks predictions, and gives the reason', async () => {
    let exercises;
    const expectMarked = async (mark, ...reasons) => {
      const marking = exercises.locator('[data-marked]');
      await expect.poll(() => marking.getAttribute('data-marked')).toBe(mark);
      for (const reason of reasons) expect(await marking.textContent()).toContain(reason);
    };
    // The mud cell (21,4) lies beside 11. Adding its own cost is the trap.
    for (const [typed, mark] of [
      ['15', 'wrong'],
      ['12', 'right'],
    ]) {
      // An answer is marked once, so each needs a visit of its own.
      exercises = (await visit('#/flow', { locale })).locator('.exercises');
      await exercises.getByRole('textbox').fill(typed);
      await press(exercises, say('Check', '提交'));
      await expectMarked(mark, '(21,4)', '11');
    }
    await choose(exercises, say('Which way', '箭头朝哪'));
    await press(exercises, 'C. (17,7)');
    await expectMarked('wrong', '18 + 1 = 19', '16 + 4 = 20');
    await choose(exercises, say('Which goal', '去哪个终点'));
    await press(exercises, 'B. (14,18)');
    await expectMarked(
      'right',
      say('24 to (28,9) and 21 to (14,18)', '到 (28,9) 是 24，到 (14,18) 是 21'),
    );
    await choose(exercises, say('After a wall', '砌墙之后'));
    await press(exercises, 'B. (8,3)');
    await expectMarked('right', '(9,3)', say('from 29 to 42', '从 29 升到 42'));
    const prompt = await exercises.locator('.prompt').textContent();
    await press(exercises, say('Another question', '换一题'));
    expect(await exercises.locator('.prompt').textContent()).not.toBe(prompt);
    expect(await exercises.locator('[data-marked]').count()).toBe(0);
  });
});

test('counts the searches of walkers that have no path', async () => {
  const { part, board } = await openPart(3);
  for (const { x, y } of GAPS) await board.click(x, y);
  await choose(part, '10');
  await expectReadouts(part, { stranded: 5, field: 392 });
  expect(await ledger(part)).toMatchObject({ stranded: String(5 * WEST_OF_THE_GAPS) });
  expect(Number((await readouts(part)).searches)).toBeGreaterThan(5 * WEST_OF_THE_GAPS);
  expect(await part.textContent()).toContain('for this crowd the field is less work');
});

test('walkers go on from where they stand when the map changes in mid-march', async () => {
  const { part, board } = await openPart(3);
  const slider = part.getByRole('slider');
  const expectWalkerOn = async (x, y) => {
    await board.hover(x, y);
    await expectExplanation(part, `(${x},${y})`);
    await expectExplanation(part, 'Walkers here: 1.');
  };
  await slider.fill('300');
  const { arrived } = await readouts(part);
  await board.click(10, 17);
  await expectReadouts(part, { field: 580, ticks: 30, arrived });
  await board.click(10, 17);

  // One walker, two steps short of the southern gap.
  await choose(part, '1');
  await expectReadouts(part, { ticks: 0 });
  await slider.fill('150');
  await expectWalkerOn(9, 16);
  await board.click(10, 17);
  await expectReadouts(part, { field: 580, ticks: 15 });
  await expectWalkerOn(9, 16);
  await press(part, 'Previous tick');
  await expectWalkerOn(9, 15);
  await press(part, 'Next tick');
  await expectWalkerOn(9, 14);

  // Shut in, it waits. Let out, it starts from there and then, although the march had ended.
  await board.click(10, 3);
  await expectReadouts(part, { ticks: 15, stranded: 1 });
  await press(part, 'Run to the end');
  await board.click(10, 3);
  await expectReadouts(part, { ticks: 15, stranded: 0, arrived: 0 });
  await expectWalkerOn(9, 14);
  const distances = distancesToGoals(painted(FIRST_WORLD, [GAPS[1]], 0));
  await press(part, 'Run to the end');
  await expectReadouts(part, { ticks: 15 + distances[cellAt(9, 14)], arrived: 1 });

  await press(part, 'Rewind');
  await expectWalkerOn(3, 13);
  await press(part, 'Run to the end');
  await expectReadouts(part, { ticks: distances[cellAt(3, 13)] });
});

test('each line of a program marks itself, and moves the variables and the figure', async () => {
  const { page } = await openPart(1);
  const stepTo = async (part, line) => {
    const mark = part.locator('.stepper mark');
    for (let tries = 0; tries < 30 && !(await mark.textContent()).includes(line); tries++) {
      await press(part, 'Next line');
    }
    expect(await mark.textContent()).toContain(line);
  };
  const variable = (part, name) => part.locator(`[data-variable="${name}"]`).textContent();
  const [flood, arrows, repair] = [1, 2, 5].map((number) => page.locator(`#part-${number}`));
  for (const part of [flood, arrows, repair]) await press(part, 'Rewind');

  await stepTo(flood, 'const newG');
  expect([await variable(flood, 'newG'), await variable(flood, 'g[ny][nx]')]).toEqual(['1', '∞']);
  await expectReadouts(flood, { settled: 1, waiting: 0 });
  await stepTo(flood, 'g[ny][nx] = newG');
  expect(await variable(flood, 'g[ny][nx]')).toBe('1');
  await expectReadouts(flood, { waiting: 1 });

  await press(arrows, 'Step');
  await expectReadouts(arrows, { arrows: 0 });
  await stepTo(arrows, 'arrow[y][x] = ');
  expect(await variable(arrows, 'arrow[y][x]')).toBe('(28,9)');
  await expectReadouts(arrows, { arrows: 1 });

  await press(repair, 'Step');
  await stepTo(repair, 'if (g[y][x] < bestFor');
  await expectReadouts(repair, { erased: 0 });
  await stepTo(repair, 'g[y][x] = Infinity');
  expect([await variable(repair, 'x'), await variable(repair, 'g[y][x]')]).toEqual(['9', '∞']);
  await expectReadouts(repair, { erased: 1 });
});

test('the checks, ledgers and exercises hold through random edits', async () => {
  const { page, part, board } = await openPart(5);
  const exercises = page.locator('.exercises');
  const below = wholesFrom(7);
  const anywhere = () => [below(WIDTH), below(HEIGHT)];
  const seen = new Set();
  for (let edit = 0; edit < 16; edit++) {
    await exercises
      .getByRole('radio')
      .nth(edit % 4)
      .check();
    await choose(part, edit % 2 ? 'Wall' : 'Mud');
    if (edit % 5 === 4) await press(part, 'Add a goal');
    await (edit % 3 ? board.drag(anywhere(), anywhere()) : board.click(...anywhere()));
    await expectSound(page);
    seen.add(JSON.stringify(await readouts(part)));
  }
  expect(seen.size).toBeGreaterThan(8);
});

test('with reduced motion, the crowd waits and then moves by whole ticks', async () => {
  const { part } = await openPart(3, { reducedMotion: 'reduce' });
  await expectReadouts(part, { ticks: 0 });
  for (let step = 0; step < 3; step++) await press(part, 'Step');
  await expectReadouts(part, { ticks: 3, arrived: 43 });
  expect(await part.locator('.clock').textContent()).toBe('3 / 44');
});

test.each([
  { name: 'wide, light, in English', options: {} },
  { name: 'on a phone, light, in English', options: PHONE },
  {
    name: 'on a phone, dark, in Chinese',
    options: { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' },
  },
])('$name, the lesson passes axe and fits with every goal added', async ({ options }) => {
  const { page, part } = await openPart(4, options);
  const add = part.getByRole('button', { name: /Add a goal|增加终点/ });
  for (let added = 0; added < 5; added++) await add.click();
  await expectReadouts(part, { goals: 6 });
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
});
