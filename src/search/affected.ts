import type { Box } from '../grid/box.js';
import type { SearchSpace } from './search-space.js';

/** Where steps, or a cell's own cost, may differ after an edit of `box`. */
export function affectedBoxes({ board, rules }: SearchSpace, box: Box): Box[] {
  return board.layout.around(box, 1, rules.unit);
}

/** The cells of those boxes, and those with a link into them. */
export function affectedCells(space: SearchSpace, box: Box): number[] {
  const cells = space.board.layout.cellsIn(affectedBoxes(space, box));
  return cells.concat(cells.flatMap((cell) => space.linksAt(cell, true).map(({ from }) => from)));
}
