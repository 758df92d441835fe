import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sheetFor } from '../../site/lab/sheets.js';
import { rowsOf } from '../support/best-first.js';
import { distances, leastCost, pathCost, stepCost } from '../support/oracle.js';
import { SOLVERS } from './lab-oracle.js';

const CLASS = Array.from({ length: 40 }, (_, index) => String(20260101 + index));
const DIGESTS = {
  maze: '1134b09a8546',
  flood: 'c14c933d48a1',
  astar: '7a927e8b382c',
  jps: '1d031cc976b6',
  flow: '9744b1d43343',
  navmesh: '6d8422b199c8',
};

function bodyOf(table = []) {
  return table.slice(1).map((row) => row.slice(1));
}

function answersOf(sheet) {
  return sheet
    .questions()
    .map(({ table, blanks = [] }) => [
      ...bodyOf(table).flat(),
      ...blanks.map(({ answer }) => answer),
    ]);
}

/** What a student can see on the sheet. */
function setBy({ world, letters, portals, questions }) {
  const { starts, goals } = world;
  return {
    ...{ world: rowsOf(world), S: starts[0], G: goals[0], G1: goals[0], G2: goals[1] },
    ...letters,
    portalXs: portals?.map(([{ x }]) => x),
    matrix: bodyOf(questions().at(-1).given),
    texts: questions().map(({ text }) => text),
  };
}

describe.each(Object.keys(SOLVERS))('the sheets of the %s lesson', (lesson) => {
  let made;
  const sheets = () => (made ??= CLASS.map((number) => sheetFor(lesson, number)));

  test('have the answers that their rules give', () => {
    for (const sheet of sheets()) {
      const answers = answersOf(sheet);
      expect(answers).toEqual(SOLVERS[lesson](setBy(sheet)));
      // Every blank has something to write in it. Only the graph's table may hold ∞.
      const finite = lesson === 'flood' ? answers.slice(0, -1) : answers;
      expect(finite.flat().filter((answer) => answer === '' || answer === Infinity)).toEqual([]);
    }
  });

  test('differ from student to student, in the map and in every question’s answer', () => {
    const kinds = (list) => new Set(list.map((item) => JSON.stringify(item))).size;
    expect(kinds(sheets().map(({ world }) => world))).toBe(CLASS.length);
    const answers = sheets().map(answersOf);
    for (const question of answers[0].keys()) {
      expect(kinds(answers.map((all) => all[question]))).toBeGreaterThan(5);
    }
  });

  test('depend on leading zeros, and not on the case of letters', () => {
    expect(sheetFor(lesson, '007').world).not.toEqual(sheetFor(lesson, '7').world);
    expect(sheetFor(lesson, 'b07').world).toEqual(sheetFor(lesson, 'B07').world);
  });

  // A key must fit sheets that were printed from an earlier version of the page.
  test('never change', () => {
    const content = sheets().map((sheet) => [sheet.world, sheet.letters, answersOf(sheet)]);
    const digest = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 12);
    expect(digest).toBe(DIGESTS[lesson]);
  });
});

test.each(['maze', 'flood', 'astar', 'jps', 'flow'])('the key’s %s map is solved', (lesson) => {
  for (const number of CLASS.slice(0, 10)) {
    const sheet = sheetFor(lesson, number);
    const { starts, goals, width } = sheet.world;
    const { path, distances: written } = sheet.solution;
    const world = { ...setBy(sheet).world, moves: lesson === 'jps' ? 8 : 4, cutCorners: 'never' };
    expect(path[0]).toMatchObject(starts[0]);
    expect(goals).toContainEqual({ x: path.at(-1).x, y: path.at(-1).y });
    expect(pathCost(world, path)).toBeCloseTo(leastCost(world, starts, goals), 9);
    const least = (
      lesson === 'flow'
        ? distances(world, goals, (map, from, to) => stepCost(map, to, from))
        : distances(world, starts)
    ).flat();
    // A* leaves cells unreached, and its open cells' g need not be final.
    const onPath = (table) => path.map(({ x, y }) => table[y * width + x]);
    if (lesson === 'astar') expect(onPath(written)).toEqual(onPath(least));
    else expect(written).toEqual(lesson === 'jps' ? undefined : least);
  }
});
