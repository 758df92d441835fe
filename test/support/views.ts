// The world as one kind of unit sees it. Nothing here shares code with the engine.
import { barredSteps, cellsIn, plus, stepName, thinWalls } from './oracle.js';

export function sizeOf(unitSize = 1) {
  return typeof unitSize === 'number' ? { width: unitSize, height: unitSize } : unitSize;
}

/** Leaves out what hangs over the edge of the map. */
export function cellsUnder(world, { x, y }, unitSize) {
  return cellsIn(world, { x, y, ...sizeOf(unitSize) });
}

/** A copy, which does not follow later edits. */
export function viewOf(world, options) {
  const { costOf, moves = world.moves, cutCorners = world.cutCorners } = options;
  const { width, height } = sizeOf(options.unitSize);
  const priced = costOf
    ? world.rows.map((row, y) => row.map((cost, x) => costOf(cost, { x, y })))
    : world.rows;
  const rows = priced.map((row, y) =>
    row.map((_, x) => {
      let dearest = 0;
      for (let down = 0; down < height; down++) {
        for (let across = 0; across < width; across++)
          dearest = Math.max(dearest, priced[y + down]?.[x + across] ?? Infinity);
      }
      return dearest;
    }),
  );

  const unitsOver = ({ x, y }) =>
    cellsIn(world, { x: x - width + 1, y: y - height + 1, width, height });
  for (const [a, b] of thinWalls(world)) {
    const overBoth = unitsOver(a).filter(
      ({ x, y }) => b.x >= x && b.x < x + width && b.y >= y && b.y < y + height,
    );
    for (const { x, y } of overBoth) rows[y][x] = Infinity;
  }
  const barred = new Set();
  for (const [from, to] of barredSteps(world)) {
    const step = { x: to.x - from.x, y: to.y - from.y };
    for (const unit of unitsOver(from)) barred.add(stepName(unit, plus(unit, step)));
  }
  return { ...world, rows, barred, moves, cutCorners };
}
