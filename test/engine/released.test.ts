// Files that version 0.1.0 saved. They are never made again: users hold others like them.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { expect, test } from 'vitest';
import { findPath, fromSnapshot, loadPrepared, toSnapshot } from '../../src/queries/index.js';
import { assertRoute } from '../support/checks.js';
import { setPassage } from '../support/edits.js';
import { cellsOf, distances } from '../support/oracle.js';
import { drawn, gridOf } from '../support/worlds.js';

const read = (name) => readFileSync(new URL(`../fixtures/0.1.0/${name}`, import.meta.url));

/** `maps.json` describes the grid that each file was saved from. Its digits are scaled by `unit`. */
function savedFrom(name) {
  const {
    lines,
    movement,
    unit = 1,
    barriers = [],
  } = JSON.parse(read('maps.json').toString())[name];
  const world = drawn(lines, movement);
  world.rows = world.rows.map((row) => row.map((cost) => cost * unit));
  const grid = gridOf(world);
  for (const { from, to, passage } of barriers) setPassage(world, grid, from, to, passage);
  return { world, grid };
}

function assertRoutes(world, find) {
  const cells = cellsOf(world);
  for (const from of cells.filter((_, index) => index % 23 === 0)) {
    const expected = distances(world, [from]);
    for (const to of cells) assertRoute(world, find(from, to), [from], [to], expected[to.y][to.x]);
  }
}

test.each(['index-on-corners.bin', 'index-on-cells.bin', 'index-on-cells-8-moves.bin'])(
  '%s loads, and gives the cheapest routes',
  (name) => {
    const { world, grid } = savedFrom(name);
    const prepared = loadPrepared(grid, read(name));
    assertRoutes(world, (from, to) => prepared.findPath(from, to));
  },
);

test('a snapshot loads, gives the cheapest routes, and is saved the same today', () => {
  const { world, grid } = savedFrom('snapshot.bin');
  const snapshot = deserialize(read('snapshot.bin'));
  const loaded = fromSnapshot(snapshot);
  assertRoutes(world, (from, to) => findPath(loaded, from, to));
  expect([toSnapshot(loaded), toSnapshot(grid)]).toEqual([snapshot, snapshot]);
});
