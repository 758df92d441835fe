import type { Board, Painter } from './board.js';
import type { Box } from './box.js';
import { DOWN, FIRST_DIAGONAL, MOVE_X, MOVE_Y, RIGHT } from './moves.js';
import { type Size, WALL } from './types.js';

/** What a big unit meets with its top left at each cell of a box. */
export interface UnitCells {
  /** The dearest cell under it, or WALL if it is off the map or has a wall or thin wall under it. */
  costAt: Painter;
  /** The mask of straight moves in which a barrier stops some part of it. */
  barsAt: Painter;
}

/** `cellCost` gives the cost of each single cell. */
export function unitCells(board: Board, box: Box, unit: Size, cellCost: Painter): UnitCells {
  const { layout, barriers } = board;
  const { left, top } = box;
  const columns = box.right - left + unit.width;
  const rows = box.bottom - top + unit.height;
  const indexOf: Painter = (x, y) => (y - top) * columns + x - left;

  /** Combines the values under each window of `width` by `height`. */
  const gather = (
    valueAt: Painter,
    isMask: boolean,
    width: number,
    height: number,
  ): Float64Array => {
    const values = new Float64Array(columns * rows);
    if (width === 0 || height === 0) return values;
    for (let y = top, index = 0; y < top + rows; y++) {
      for (let x = left; x < left + columns; x++) {
        values[index++] = layout.contains(x, y) ? valueAt(x, y) : isMask ? 0 : WALL;
      }
    }
    widen(values, 1, width, isMask);
    widen(values, columns, height, isMask);
    return values;
  };

  const costs = gather(cellCost, false, unit.width, unit.height);
  if (barriers.count === 0) return { costAt: (x, y) => costs[indexOf(x, y)], barsAt: () => 0 };

  const thinWalls = (move: number): Float64Array => {
    const isWalled: Painter = (x, y) =>
      +(barriers.bars(layout.cellAt(x, y), move) && barriers.barsBack(layout.cellAt(x, y), move));
    return gather(isWalled, true, unit.width - MOVE_X[move], unit.height - MOVE_Y[move]);
  };
  const [across, down] = [thinWalls(RIGHT), thinWalls(DOWN)];
  const bars = gather((x, y) => barriers.at(layout.cellAt(x, y)), true, unit.width, unit.height);
  return {
    costAt: (x, y) => (across[indexOf(x, y)] || down[indexOf(x, y)] ? WALL : costs[indexOf(x, y)]),
    barsAt(x, y): number {
      let mask = bars[indexOf(x, y)];
      // No barrier lies between a cell and the border.
      for (let move = 0; move < FIRST_DIAGONAL && mask !== 0; move++) {
        if (!layout.contains(x + MOVE_X[move], y + MOVE_Y[move])) mask &= ~(1 << move);
      }
      return mask;
    },
  };
}

/**
 * Makes each value the greatest, or the union, of `length` values that are `step` apart. The span
 * doubles at each pass, so a unit 64 wide takes six.
 */
function widen(values: Float64Array, step: number, length: number, isMask: boolean): void {
  for (let span = 1; span < length; span *= 2) {
    const gap = step * Math.min(span, length - span);
    for (let index = 0; index + gap < values.length; index++) {
      const other = values[index + gap];
      if (isMask) values[index] |= other;
      else if (other > values[index]) values[index] = other;
    }
  }
}
