// A staggered map is a square grid turned by 45°. Turned back, its edges are straight moves and
// its corners are diagonals, so every search serves it.
import {
  type HexLayout,
  type Point,
  type Rectangle,
  fromAxial,
  toAxial,
} from '../../queries/index.js';
import type { StaggeredTiles } from '../types.js';

/** As on an isometric map, the grid's x runs down and to the right, and its y down and to the left. */
export function turnTiles(
  layout: HexLayout,
  extent: Rectangle,
): { width: number; height: number; tiles: StaggeredTiles } {
  const shiftsRows = layout.endsWith('r');
  const turn = (tile: Point): Point => {
    const { q, r } = toAxial(tile, layout);
    return { x: q + r, y: shiftsRows ? -q : r };
  };
  const corners = [extent.x, extent.x + extent.width - 1].flatMap((x) =>
    [extent.y, extent.y + extent.height - 1].map((y) => turn({ x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
    tiles: {
      ...extent,
      cellOf(tile: Point): Point {
        const { x, y } = turn(tile);
        // Adding 0 turns −0 into 0.
        return { x: x - left + 0, y: y - top + 0 };
      },
      tileOf(cell: Point): Point {
        const [x, y] = [cell.x + left, cell.y + top];
        return fromAxial(shiftsRows ? { q: 0 - y, r: x + y } : { q: x - y, r: y }, layout);
      },
    },
  };
}
