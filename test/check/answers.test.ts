import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAnswer } from '../../src/check/index.js';
import { Grid } from '../../src/queries/index.js';
import { MOVEMENTS, forAll, gridOf } from '../support/worlds.js';
import { PAIRS, TEXTBOOK, check, marked } from './helpers.js';
import { STYLES } from './styles.js';

const PATH = PAIRS.map(([y, x]) => ({ x, y }));
const CELLS = PAIRS.map((pair) => `(${pair})`);
const ARROWS = CELLS.join('->');
const BARE = STYLES['bare, a line each'](PAIRS);
const MAZE = readFileSync('examples/maps/maze.txt', 'utf8');
const steps = (write) =>
  CELLS.slice(1)
    .map((cell, at) => write(CELLS[at], cell))
    .join('\n');

describe('reading', () => {
  test.each(Object.entries(STYLES))('%s', (_, style) => {
    expect(check(TEXTBOOK, style(PAIRS))).toMatchObject({ status: 'right', path: PATH });
    const broken = PAIRS.with(6, [6, 2]);
    expect(check(TEXTBOOK, style(broken)).findings).toMatchObject([{ code: 'wall', index: 6 }]);
  });

  test.each([
    [`从(1,1)到(8,8)的最短路径为：\n${ARROWS}\n共 14 步`, []],
    [`Start: (1,1)  Goal: (8,8)\nShortest path from (1,1) to (8,8) is\n${BARE}`, [1]],
    [`入口(1,1)\n出口(8,8)\n${ARROWS}\n路径长度：15`, [1, 2]],
    [`start (1,1)\n${CELLS.slice(1, -1).join('\n')}\nreached the goal (8,8)`, []],
    [`起点${ARROWS}终点`, []],
    [`14\n${BARE}`, []],
    [`path: ${BARE.replaceAll('\n', ' ')}\nsteps: 14, cost: 14`, []],
    [`${ARROWS}\ntime cost 0.02 s\nmax queue length: 6\n请按任意键继续. . .`, [2, 3, 4]],
    [`maze 10 x 10\n${BARE}\nProcess exited after 0.03 seconds with return value 0`, [1, 17]],
    [`${MAZE}${BARE}`, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
    [`10 10\n${MAZE.replace(/\d/g, '$& ')}${BARE}`, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
    [steps((from, to) => `${from} -> ${to}`), []],
    [steps((from, to) => `${from} ${to}`.replace(/[(,)]/g, ' ')), []],
    [steps((from, to) => `move from ${from} to ${to}`), []],
    [`(1,1) pre=(-1,-1)\n${steps((from, to) => `${to} pre=${from}`)}`, []],
  ])('%j', (answer, skippedLines) => {
    expect(check(TEXTBOOK, answer)).toMatchObject({
      status: 'right',
      path: PATH,
      reading: { skippedLines },
    });
  });

  test('the files that Windows makes', () => {
    const text = `${ARROWS}\r\n路径长度：16\r\n`;
    const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
    const gbk = Buffer.concat([
      Buffer.from(`${ARROWS}\r\n`),
      Buffer.from('c2b7beb6b3a4b6c8a3ba', 'hex'),
      Buffer.from('16\r\n'),
    ]);
    for (const bytes of [Buffer.from(`\uFEFF${text}`), utf16, Buffer.from(utf16).swap16(), gbk]) {
      expect(check(TEXTBOOK, bytes).findings).toEqual([
        { code: 'wrong-cost', line: 2, stated: 16, actual: 14 },
      ]);
    }
  });

  test('a backward path from 1 is numbered from the start, and keeps its lines', () => {
    const pairs = PAIRS.with(3, [4, 2]).map(([row, column]) => [column + 1, row + 1]);
    expect(check(TEXTBOOK, STYLES['a pair a line'](pairs.reverse()))).toMatchObject({
      reading: { axes: 'x-y', countFrom: 1, isBackwards: true },
      findings: [{ code: 'wall', index: 3, line: 12, cell: { x: 2, y: 4 } }],
    });
  });

  test.each([
    ['pop (0,0)\npush (0,1)\npush (1,0)\npop (0,1)\npush (0,2)\npop (1,0)\npop (0,2)', 4],
    ['distance 0: (0,0)\ndistance 1: (0,1) (1,0)\ndistance 2: (1,1) (0,2)', 5],
    ['0 0\n1 0\n0 1\n0 0\n0 1\n0 2', 3],
    ['(0,1)\n(1,0)\n(0,2)', 3],
    ['(0,0) (1,0) (0,1) (1,1) (0,2)\n(0,2) (0,1) (0,0)', 5],
  ])('the order %j', (answer, length) => {
    const verdict = check(marked(['S.E', '..#']), answer);
    expect(verdict).toMatchObject({ status: 'right', algorithm: 'bfs', order: { length } });
  });

  test.each([
    ['', 'no-cells', undefined],
    ['DDDDRRDRRDDRRR', 'no-cells', undefined],
    [MAZE, 'no-cells', undefined],
    ['\0\u0001', 'binary', undefined],
    [readFileSync('course/dijkstra.py', 'utf8'), 'source-code', undefined],
    [' '.repeat(8 * 2 ** 20 + 1), 'too-big', undefined],
    ['(1,1)\n(1.5,1)', 'broken-cell', 2],
    ['(1,1)\n(2,1\n(3,1)', 'broken-cell', 2],
    ['1,1\nNaN,1\n3,1', 'broken-cell', 2],
    ['1 1\n2 1 3\n3 1', 'odd-numbers', 2],
    ['[ [ 1, 1 ], [ 2, 1 ],\n  ... 13 more items\n]', 'shortened', 2],
    [`path 1: ${ARROWS}\npath 2: ${ARROWS}`, 'several-lists', 2],
    ['(30,40) (30,41) (30,42)', 'other-map', undefined],
  ])('unreadable %#', (answer, code, line) => {
    expect(check(TEXTBOOK, answer)).toEqual({ status: 'unreadable', code, line });
  });

  test('no text makes it throw', () => {
    const pieces = fc.constantFrom(
      ...['(', ')', ',', ' ', '\n', '->', '-', '.', '0', '1', '2', '99', '(1,1)', '(2,1)', '(8,8)'],
      ...['path', 'visit', 'cost ', 'start', 'goal', ' to ', 'no route', ':', '1e400', '(1.5,1)'],
    );
    const algorithms = fc.constantFrom(undefined, 'bfs', 'dfs');
    forAll(
      fc.tuple(fc.array(pieces, { maxLength: 30, size: 'max' }), algorithms),
      1500,
      ([words, algorithm]) => {
        expect(check(TEXTBOOK, words.join(''), { algorithm }).status).toMatch(
          /^(right|wrong|un\w+)$/,
        );
      },
    );
  });
});

describe('questions', () => {
  test('where both orders of the axes fit and only one is shortest', () => {
    const world = marked(['S9', '.E']);
    const answer = '(0,0) (1,0) (1,1)';
    const choices = [{ axes: 'row-col' }, { axes: 'x-y' }];
    expect(check(world, answer)).toEqual({ status: 'unclear', choices });
    expect(choices.map((choice) => check(world, answer, choice).status)).toEqual([
      'right',
      'wrong',
    ]);
    expect(check(marked(['S.', '.E']), answer).status).toBe('right');
  });

  test('where a list is too long for a path, but is a right order', () => {
    const world = marked(['SE..']);
    const answer = '(0,0) (0,1) (0,2) (0,3)';
    const choices = [{ kind: 'path' }, { kind: 'order' }];
    expect(check(world, answer)).toEqual({ status: 'unclear', choices });
    expect(choices.map((choice) => check(world, answer, choice).status)).toEqual([
      'wrong',
      'right',
    ]);
    expect(check(world, `path ${answer}`).status).toBe('wrong');
    expect(check(world, `访问顺序：\n${answer}`).status).toBe('right');
  });
});

describe('findings', () => {
  const without = (index) => CELLS.toSpliced(index, 1).join(' ');
  test.each([
    [without(0), { code: 'wrong-start', index: 0, mistake: 'end-left-out' }],
    [without(14), { code: 'stops-short', index: 13, mistake: 'end-left-out' }],
    ['(1,1) (2,1) '.repeat(5), { code: 'repeat', index: 2 }],
    [without(2), { code: 'jump', index: 2 }],
    [without(4), { code: 'diagonal', index: 4 }],
    [`(1,1) ${ARROWS}`, { code: 'repeat', index: 1 }],
    [CELLS.with(5, '(5,-1)').join(' '), { code: 'off-map', index: 5 }],
    ['(1,1) (1,2) (2,1) (2,2) (3,1)', { code: 'stops-short', list: 'order', index: 4 }],
    ['路径如下\n(1,1) (1,2) (2,1) (2,2) (3,1)', { code: 'diagonal', list: 'path', index: 2 }],
    ['(1,1) (1,2) (2,1) (5,1) (2,2) (3,1)', { code: 'unreached', index: 3 }],
    [`${ARROWS}\n15 steps`, { code: 'wrong-steps', actual: 14, mistake: 'counts-cells' }],
    ['cost 22', { code: 'wrong-cost', stated: 22, actual: 14 }],
    ['No path found.', { code: 'path-exists', line: 1 }],
    ['cost Infinity', { code: 'path-exists' }],
  ])('%j', (answer, finding) => {
    expect(check(TEXTBOOK, answer)).toMatchObject({ status: 'wrong', findings: [finding] });
  });

  test('where there is no path', () => {
    const world = marked(['S..#E']);
    expect(check(world, '(0,0)\n(1,0)\n(2,0)\nno route')).toMatchObject({
      status: 'right',
      shortest: null,
    });
    expect(check(world, '(0,0)\nno route').findings).toMatchObject([{ code: 'stops-short' }]);
    expect(check(world, 'cost 4').findings).toEqual([{ code: 'no-path-exists', line: 1 }]);
  });

  test('corners and thin walls', () => {
    const corner = marked(['S#', '.E'], MOVEMENTS[1]);
    expect(check(corner, '(0,0) (1,1)').findings).toMatchObject([{ code: 'corner' }]);
    const { start, goal, ...world } = marked(['SE']);
    const grid = gridOf(world);
    grid.setPassage(start, goal, 'backward');
    expect(checkAnswer(grid, start, goal, '(0,0) (1,0)').findings).toMatchObject([
      { code: 'barrier' },
    ]);
  });

  test('the fewest steps are right only for breadth-first search', () => {
    const verdict = check(marked(['S9E', '...']), '(0,0) (1,0) (2,0)\ncost 10');
    expect(verdict).toMatchObject({
      findings: [{ code: 'detour', index: 1, value: 10, betterValue: 4, mistake: 'ignores-costs' }],
      rightFor: ['bfs', 'dfs'],
    });
  });

  test('depth first, a program may print its way back, and is held to its own cost', () => {
    const world = marked(['.S..', '##.E']);
    const walk = '(1,0) (0,0) (1,0) (2,0) (2,1) (3,1)';
    const options = { algorithm: 'dfs', kind: 'order' };
    expect(check(world, `${walk}\ncost 3`, options).status).toBe('right');
    expect(check(world, `${walk}\ncost 5`, options).findings).toMatchObject([{ actual: 3 }]);
    expect(check(world, `path ${walk}`, { algorithm: 'dfs' }).findings).toMatchObject([
      { code: 'repeat', index: 2 },
    ]);
  });
});

test('bad arguments are refused', () => {
  const cell = { x: 0, y: 0 };
  expect(() => checkAnswer(new Grid(513, 512), cell, cell, '')).toThrow(/too big/);
  for (const grid of [
    ...[{ hex: 'odd-r' }, { wrap: 'x' }, { moves: 8, diagonalCost: 1 }].map((movement) =>
      Grid.fromArray(Array(9).fill(1), 3, movement),
    ),
    Grid.fromFloors([[[1]], [[1]]]),
  ]) {
    expect(() => checkAnswer(grid, cell, cell, '')).toThrow(/cannot be checked/);
  }
  expect(() => check({ ...TEXTBOOK, goal: cell }, '')).toThrow(/goal must be an open cell/);
  expect(() => check(TEXTBOOK, '', { axes: 'rc' })).toThrow(/row-col, x-y/);
  expect(() => check(TEXTBOOK, '', { rowCol: true })).toThrow(/not an option/);
  expect(() => check(TEXTBOOK, [[1, 1]])).toThrow(TypeError);
});
