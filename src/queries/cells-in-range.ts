import type { Board } from '../grid/board.js';
import { type Grid, boardOf } from '../grid/grid.js';
import { centreOf, gapAcross, gapDown } from '../grid/metric.js';
import type { Point, Points, UnitSize } from '../grid/types.js';
import { unitCells } from '../grid/unit-cells.js';
import {
  badNumber,
  checkChoice,
  checkOptionNames,
  checkSwitch,
  checkUnitSize,
  show,
} from '../grid/validate.js';
import { squaredRange } from '../search/goals.js';
import { isInSight } from '../search/sight.js';
import { pointList } from './point-list.js';
import { spaceFor } from './travel.js';

/** The options of `cellsInRange`, as in `{ unitSize: 2, inSight: true }`. */
export interface InRangeOptions {
  /** The size of the unit that is to stand there. Defaults to 1. */
  unitSize?: UnitSize;
  /** Also asks for a line of sight to the target, from the cell that is in range. */
  inSight?: boolean;
  /** `'straight'` (the default) measures a straight line, and `'moves'` counts steps on an empty grid. Hexagons always count steps. */
  metric?: 'straight' | 'moves';
}

/**
 * The places where a unit fits, and some cell under it is within range of a target. Pass them to
 * `findPath` as goals, on the same grid with the same `unitSize` or on the view for that size.
 *
 * @param grid The grid itself. A view for a big unit no longer knows which cells lie under it.
 * @param target A cell, or all the cells of a building. It may be a wall.
 * @param range A number of cells from 0. The limit itself is in range.
 * @param options The unit's size, and how range is measured.
 * @returns Points in reading order.
 * @throws `BAD_ARGUMENT` for a bad range, and as `findPath` does for bad points and options.
 * @example findPath(grid, archer, cellsInRange(grid, ogre, 5, { inSight: true }));
 */
export function cellsInRange(
  grid: Grid,
  target: Points,
  range: number,
  options: InRangeOptions = {},
): Point[] {
  const board = boardOf(grid);
  const { layout, costs } = board;
  const targets = layout.cellsOf(target, 'target');
  if (!(typeof range === 'number' && range >= 0)) {
    throw badNumber(range, `The range is ${show(range)}; use a number from 0.`, 'BAD_ARGUMENT');
  }
  checkOptionNames('cellsInRange', options, ['unitSize', 'inSight', 'metric']);
  const unit = checkUnitSize(options.unitSize, board.movement);
  const inSight = checkSwitch('inSight', options.inSight);
  const metric = checkChoice('metric', options.metric ?? 'straight', [
    'straight',
    'moves',
  ] as const);

  const places: number[] = [];
  for (const aim of targets) {
    const isInRange = rangeTest(board, aim, range, metric, inSight);
    for (const box of layout.around(layout.boxOf(aim), Math.ceil(range), unit)) {
      const fits = unitCells(board, box, unit, (cell) => costs.of(cell)).costAt;
      // The dearest cell under a unit is 1 if any of them is in range.
      const reaches = unitCells(board, box, unit, (cell) => +isInRange(cell)).costAt;
      layout.forEachCell([box], (cell) => {
        if (fits(cell) < Infinity && reaches(cell) === 1) places.push(cell);
      });
    }
  }
  const sorted = Int32Array.from(places).sort();
  return pointList(
    layout,
    sorted.filter((cell, index) => index === 0 || cell !== sorted[index - 1]),
  );
}

function rangeTest(
  board: Board,
  target: number,
  range: number,
  metric: 'straight' | 'moves',
  inSight: boolean,
): (cell: number) => boolean {
  const { layout, moveSet } = board;
  const aim = centreOf(layout, target);
  const limit = squaredRange(range);
  const space = spaceFor(board, { allowBlockedGoal: !board.isOpen(target) }, [], [target]);
  const isNear = (cell: number): boolean => {
    const centre = centreOf(layout, cell);
    if (metric === 'straight' || moveSet.isHex || centre.floor !== aim.floor)
      return moveSet.squaredGap(centre, aim) <= limit;
    const [across, down] = [gapAcross(layout, centre, aim), gapDown(layout, centre, aim)];
    return (moveSet.hasDiagonals ? Math.max(across, down) : across + down) <= range;
  };
  return (cell) => isNear(cell) && (!inSight || isInSight(space, cell, target));
}
