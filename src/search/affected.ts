import type { Box } from '../grid/box.js';
import { type SearchSpace, linksTo } from './search-space.js';

/** Where steps, or a cell's own cost, may differ after an edit of `box`. */
export function affectedBox({ board, rules }: SearchSpace, box: Box): Box {
  return board.layout.around(box, 1, rules.unit);
}

/** The cells of that box, and those with a link into it. */
export function affectedCells(space: SearchSpace, box: Box): number[] {
  const cells = space.board.layout.cellsIn(affectedBox(space, box));
  return cells.concat(cells.flatMap((cell) => linksTo(space, cell).map(({ from }) => from)));
}
