import { expect, test } from 'vitest';
import { Grid, cellsInRange, findPath } from '../../src/queries/index.js';
import { editAnyhow, furnish } from '../support/edits.js';
import { isClear } from '../support/lines.js';
import { cellsOf, isOpen } from '../support/oracle.js';
import { randomSize } from '../support/questions.js';
import { cellsUnder, viewOf } from '../support/views.js';
import { MOVEMENTS, PALETTES, drawn, forAll, gridOf, pick, worlds } from '../support/worlds.js';

function gapBetween({ moves }, a, b, metric) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (metric !== 'moves') return Math.hypot(across, down);
  return moves === 4 ? across + down : Math.max(across, down);
}

function placesInRange(world, targets, range, { unitSize, inSight, metric }) {
  const hits = (cell, target) => {
    if (gapBetween(world, cell, target, metric) > range + 1e-9) return false;
    // A wall can be looked at.
    const rows = world.rows.with(target.y, world.rows[target.y].with(target.x, 1));
    return !inSight || isClear({ ...world, rows }, cell, target);
  };
  const seen = viewOf(world, { unitSize });
  return cellsOf(world).filter(
    (unit) =>
      isOpen(seen, unit) &&
      cellsUnder(world, unit, unitSize).some((cell) =>
        targets.some((target) => hits(cell, target)),
      ),
  );
}

test.each(MOVEMENTS)(
  'the places in range are those of the oracle: $moves, $cutCorners',
  (movement) => {
    forAll(worlds(movement, PALETTES.small, 14), 50, (world) => {
      const grid = furnish(world, gridOf(world));
      for (let query = 0; query < 3; query++) {
        const targets = world.below(3) ? [world.point()] : [world.point(), world.point()];
        const range = pick(world, [0, 1, Math.SQRT2, 1.5, 2, 2.9, Math.sqrt(13), 5, 100]);
        const options = {
          unitSize: world.below(2) ? randomSize(world) : undefined,
          inSight: pick(world, [undefined, false, true, true]),
          metric: pick(world, [undefined, 'straight', 'moves']),
        };
        expect(cellsInRange(grid, targets, range, options)).toEqual(
          placesInRange(world, targets, range, options),
        );
        editAnyhow(world, grid);
      }
    });
  },
);

test('a 2×2 unit is in range as soon as any of its cells is', () => {
  const grid = new Grid(10, 6);
  const goals = cellsInRange(grid, { x: 7, y: 3 }, 1, { unitSize: 2 });
  const route = findPath(grid, { x: 0, y: 3 }, goals, { unitSize: 2 });
  expect([route.cost, route.path.length - 1, route.path.at(-1)]).toEqual([5, 5, { x: 5, y: 3 }]);
});

test('an archer does not stop behind a wall', () => {
  const grid = gridOf(drawn(['.......', '....#..', '....#..', '....#..', '.......']));
  const [archer, target] = [
    { x: 0, y: 2 },
    { x: 6, y: 2 },
  ];
  const routeFor = (options) => findPath(grid, archer, cellsInRange(grid, target, 3, options));
  expect(routeFor({}).path.at(-1)).toEqual({ x: 3, y: 2 });
  // From either end of the wall, the line just grazes its corner.
  const { cost, path } = routeFor({ inSight: true });
  expect([cost, path.at(-1).x]).toEqual([6, 4]);
});

test('a view gives the places where its own kind of unit fits', () => {
  const boat = gridOf(drawn(['.22.'])).view({ costOf: (cost) => (cost === 2 ? 1 : Infinity) });
  expect(cellsInRange(boat, { x: 0, y: 0 }, 1)).toEqual([{ x: 1, y: 0 }]);
});
