import type { Board } from './board.js';
import type { Box } from './box.js';
import { OUTSIDE } from './layout.js';
import { DOWN, FIRST_DIAGONAL, MOVE_X, MOVE_Y, RIGHT } from './moves.js';
import { type Size, WALL } from './types.js';

type ValueOf = (cell: number) => number;

/** What a big unit meets with its top left at each cell of a box. */
export interface UnitCells {
  /** The dearest cell under it, or WALL if it is off the map or has a wall or thin wall under it. */
  costAt: ValueOf;
  /** The mask of moves in which a barrier stops some part of it. */
  barsAt: ValueOf;
}

/** `cellCost` gives the cost of each single cell. */
export function unitCells(board: Board, box: Box, unit: Size, cellCost: ValueOf): UnitCells {
  const { layout, barriers } = board;
  const { left, top } = box;
  const origin = layout.cellAt(left, top);
  const columns = box.right - left + unit.width;
  const rows = box.bottom - top + unit.height;

  /** Combines the values under each window of `width` by `height`. */
  const gather = (valueAt: ValueOf, isMask: boolean, width: number, height: number): ValueOf => {
    const values = new Float64Array(columns * rows);
    for (let dy = 0, index = 0; dy < rows && width * height > 0; dy++) {
      for (let dx = 0; dx < columns; dx++) {
        const cell = layout.moved(origin, dx, dy);
        values[index++] = cell !== OUTSIDE ? valueAt(cell) : isMask ? 0 : WALL;
      }
    }
    widen(values, 1, width, isMask);
    widen(values, columns, height, isMask);
    return (cell) => values[(layout.yOf(cell) - top) * columns + layout.xOf(cell) - left];
  };

  const costAt = gather(cellCost, false, unit.width, unit.height);
  if (barriers.count === 0) return { costAt, barsAt: () => 0 };

  const [across, down] = [RIGHT, DOWN].map((move) => {
    const isWalled: ValueOf = (cell) =>
      +(barriers.bars(cell, move) && barriers.barsBack(cell, move));
    return gather(isWalled, true, unit.width - MOVE_X[move], unit.height - MOVE_Y[move]);
  });
  const barsAt = gather((cell) => barriers.at(cell), true, unit.width, unit.height);
  return {
    costAt: (cell) => (across(cell) || down(cell) ? WALL : costAt(cell)),
    barsAt(cell): number {
      let mask = barsAt(cell);
      // No barrier lies between a cell and the border.
      for (let move = 0; move < FIRST_DIAGONAL && mask !== 0; move++) {
        if (layout.moved(cell, MOVE_X[move], MOVE_Y[move]) === OUTSIDE) mask &= ~(1 << move);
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
