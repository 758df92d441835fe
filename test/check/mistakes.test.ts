// Runs students' programs, each with one classic mistake edited in. The step that the checker
// points at is held to one that plain code finds in the same output.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isOpen, leastCost, pathCost, samePoint } from '../support/oracle.js';
import { runProgram } from '../support/programs.js';
import { MOVEMENTS, exampleLines } from '../support/worlds.js';
import { TEXTBOOK, check, firstDetour, firstOutOfOrder, marked } from './helpers.js';

function edited(file: string, edits: string[][]) {
  return edits.reduce(
    (text, [before, after]) => {
      expect(text).toContain(before);
      return text.replace(before, after);
    },
    readFileSync(file, 'utf8'),
  );
}

function cellsIn(lines: string[], isRowFirst: boolean) {
  return [...lines.join().matchAll(/\((\d+), ?(\d+)\)/g)].map(([, a, b]) =>
    isRowFirst ? { x: +b, y: +a } : { x: +a, y: +b },
  );
}

async function runBfs(...edits: string[][]) {
  const lines = await runProgram('bfs.c', edited('test/check/students/bfs.c', edits));
  return {
    output: lines.join('\n'),
    visits: lines.slice(0, -2).join('\n'),
    lastLine: lines.at(-1),
    order: cellsIn(lines.slice(0, -2), true),
    path: cellsIn(lines.slice(-1), true),
  };
}

async function runAstar(rows: string[], ...edits: string[][]) {
  const withMap = [['rows = ...', `rows = ${JSON.stringify(rows)}`], ...edits];
  const lines = await runProgram('astar.py', edited('test/check/students/astar.py', withMap));
  return {
    output: lines.join('\n'),
    pathLine: lines.at(-2),
    order: cellsIn(lines.slice(0, -2), false),
    path: cellsIn([lines.at(-2)], false).reverse(),
  };
}

describe('breadth-first search in C', () => {
  test('as it stands, it is right', async () => {
    const { output, order, path } = await runBfs();
    expect(check(TEXTBOOK, output)).toMatchObject({
      ...{ status: 'right', algorithm: 'bfs', shortest: 14, order, path, mayBeSwapped: false },
      reading: { axes: 'row-col', countFrom: 0, isBackwards: false, skippedLines: [] },
    });
  });

  test('marking on leaving the queue repeats a cell, and its path is still shortest', async () => {
    const { output, visits, order, lastLine } = await runBfs(
      ['    seen[i][j] = 1;\n', ''],
      ['if (i == 8', 'seen[i][j] = 1; if (i == 8'],
    );
    const index = order.findIndex((cell, at) => order.slice(0, at).some((c) => samePoint(c, cell)));
    expect(order[index]).toEqual({ x: 2, y: 2 });
    expect(check(TEXTBOOK, output).findings).toEqual([
      {
        code: 'repeat',
        list: 'order',
        index,
        line: index + 1,
        cell: order[index],
        mistake: 'marks-on-leaving',
      },
    ]);
    expect(check(TEXTBOOK, lastLine)).toMatchObject({ status: 'right', shortest: 14 });
    const endings = [`\n${lastLine}`, '\ncost 14', '\ncost 16', ''];
    expect(endings.map((ending) => check(TEXTBOOK, visits + ending).isShortest)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('never marking the start brings the search back to it', async () => {
    const { output, order } = await runBfs(['add(1, 1, -1);', 'add(1, 1, -1); seen[1][1] = 0;']);
    const index = order.findLastIndex((cell) => samePoint(cell, TEXTBOOK.start));
    expect(check(TEXTBOOK, output).findings).toMatchObject([
      { code: 'repeat', index, mistake: 'start-unmarked' },
    ]);
  });

  test('a stack for a queue is out of order and too long, but is right depth first', async () => {
    const { output, visits, order, path, lastLine } = await runBfs(
      ['list[front++]', 'list[--rear]'],
      ['{-1, 0, 1, 0}, dj[4] = {0, 1, 0, -1}', '{1, 0, 0, -1}, dj[4] = {0, -1, 1, 0}'],
    );
    const index = firstOutOfOrder(TEXTBOOK, order);
    const outOfOrder = {
      code: 'out-of-order',
      index,
      cell: order[index],
      mistake: 'stack-for-queue',
    };
    const detour = { code: 'detour', index: firstDetour(TEXTBOOK, path), betterValue: 14 };
    expect(path.length - 1).toBeGreaterThan(14);
    expect(check(TEXTBOOK, output)).toMatchObject({
      ...{ algorithm: 'bfs', rightFor: ['dfs'] },
      findings: [outOfOrder, detour],
    });
    expect(check(TEXTBOOK, visits).findings).toMatchObject([outOfOrder]);
    expect(check(TEXTBOOK, lastLine).findings).toMatchObject([detour]);
    expect(check(TEXTBOOK, output, { algorithm: 'dfs' }).status).toBe('right');
  });

  test('a queue is not depth first', async () => {
    const { visits } = await runBfs();
    // After (1,1) and (1,2), the way on from (1,2) is still open.
    expect(check(TEXTBOOK, visits, { algorithm: 'dfs' })).toMatchObject({
      findings: [{ code: 'not-deepest', index: 2, better: { x: 2, y: 2 } }],
      rightFor: ['bfs', 'dijkstra'],
    });
  });

  test('swapped row and column walk into a wall', async () => {
    const { output, lastLine, path } = await runBfs(['mg[ni][nj]', 'mg[nj][ni]']);
    const index = path.findIndex((cell) => !isOpen(TEXTBOOK, cell));
    expect(check(TEXTBOOK, lastLine, { axes: 'row-col' }).findings).toMatchObject([
      { code: 'wall', index, cell: path[index], mistake: 'swapped-axes' },
    ]);
    // With both ends on the diagonal, this is also what a right program prints as (x, y).
    expect(check(TEXTBOOK, output)).toMatchObject({
      status: 'right',
      reading: { axes: 'x-y' },
      mayBeSwapped: true,
    });
  });

  test('with an end off the diagonal, the swap shows without being told the axes', async () => {
    const { lastLine, path } = await runBfs(['mg[ni][nj]', 'mg[nj][ni]'], ['i == 8', 'i == 4']);
    const index = path.findIndex((cell) => !isOpen(TEXTBOOK, cell));
    expect(check({ ...TEXTBOOK, goal: { x: 8, y: 4 } }, lastLine)).toMatchObject({
      reading: { axes: 'row-col' },
      findings: [{ code: 'wall', index, mistake: 'swapped-axes' }],
    });
  });
});

describe('A* in Python', () => {
  const ROWS = exampleLines('flood.txt');
  const FLOOD = marked(ROWS);
  const manhattan = ({ x, y }) => Math.abs(x - FLOOD.goal.x) + Math.abs(y - FLOOD.goal.y);
  const NO_HEURISTIC = ['new + h(q)', 'new'];
  const STOP_ON_SIGHT = [
    '                heapq.heappush',
    '                if q == goal: return\n                heapq.heappush',
  ];

  test.each([
    ['astar', []],
    ['astar', [['new + h(q)', 'new + 0.35 * h(q)']]],
    ['dijkstra', [NO_HEURISTIC]],
  ])('%s is right', async (algorithm, edits) => {
    const { output, order, path } = await runAstar(ROWS, ...edits);
    expect(check(FLOOD, output)).toMatchObject({
      ...{ status: 'right', algorithm, shortest: 47, order, path, stopsWhenSeen: false },
      reading: { axes: 'x-y', isBackwards: true },
    });
  });

  test('without relaxation it takes a cell too soon, and its path is too long', async () => {
    const { output, order, path, pathLine } = await runAstar(
      ROWS,
      [' or new < g[q]', ''],
      ['_, p =', '_, _, _, p ='],
      ['(0, start)', '(0, 0, 0, start)'],
      ['(new + h(q), q)', '(new + h(q), -new, q[::-1], q)'],
    );
    expect(pathCost(FLOOD, path)).toBeGreaterThan(47);
    const detour = { code: 'detour', index: firstDetour(FLOOD, path), betterValue: 47 };
    const index = firstOutOfOrder(FLOOD, order, manhattan);
    expect(check(FLOOD, output)).toMatchObject({
      algorithm: 'astar',
      findings: [{ code: 'out-of-order', index, mistake: 'no-relaxation' }, detour],
    });
    expect(check(FLOOD, pathLine).findings).toMatchObject([detour]);
  });

  test.each([
    ['greedy', ['new + h(q)', 'h(q)'], manhattan],
    ['overestimates', ['new + h(q)', 'new + 1.7 * h(q)'], manhattan],
    ['ignores-costs', ['new + h(q)', 'len(g)'], undefined],
  ])('the wrong priority is named: %s', async (mistake, edit, h) => {
    const { output, order } = await runAstar(ROWS, edit);
    const [finding] = check(FLOOD, output).findings;
    expect(finding).toMatchObject({ index: firstOutOfOrder(FLOOD, order, h), mistake });
  });

  test('stopping when the goal is first seen is still shortest with 4 moves', async () => {
    const { output, order } = await runAstar(ROWS, NO_HEURISTIC, STOP_ON_SIGHT);
    expect(order).not.toContainEqual(FLOOD.goal);
    expect(check(FLOOD, output)).toMatchObject({
      status: 'right',
      stopsWhenSeen: true,
      shortest: 47,
    });
  });

  test('with diagonals and a dear goal, it is not', async () => {
    const rows = ['S...', '....', '..E.'];
    const world = marked(rows, MOVEMENTS[1]);
    world.rows[2][2] = 9;
    const { output, order, path } = await runAstar(
      rows,
      NO_HEURISTIC,
      STOP_ON_SIGHT,
      ['(-1, 0)]', '(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]'],
      ['else 1', 'else 9 if q == goal else 1'],
    );
    expect(pathCost(world, path)).toBeGreaterThan(leastCost(world, [world.start], [world.goal]));
    expect(check(world, output).findings).toMatchObject([
      { code: 'stops-short', index: order.length - 1, mistake: 'stops-when-seen' },
      { code: 'detour', index: firstDetour(world, path) },
    ]);
  });
});
