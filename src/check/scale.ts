// Finds the factor by which a program multiplies its heuristic.
import { replayBestFirst } from './best-first.js';
import type { CellList } from './cell-list.js';
import type { Maze } from './maze.js';
import { type Heuristic, astar } from './searches.js';

const MOST_REPLAYS = 24;
/** Less than this is rounding, and the search is Dijkstra's. */
const LEAST_SCALE = 1e-6;

/**
 * The scale nearest to 1, on the given side of it, at which A* gives the whole order. A visit that
 * is out of order shows how far the scale must move for it to tie with the cell that was passed over.
 */
export function fitScale(
  maze: Maze,
  order: CellList,
  h: Heuristic,
  side: 'below' | 'above',
): number | undefined {
  let scale = 1;
  for (let replays = 0; replays < MOST_REPLAYS && scale > LEAST_SCALE; replays++) {
    const { finding } = replayBestFirst(maze, order, astar(h, scale));
    if (!finding) return scale;
    if (finding.code !== 'out-of-order') break;
    const move = (finding.value - finding.betterValue) / (h(finding.better) - h(finding.cell));
    if (!Number.isFinite(move) || move > 0 !== (side === 'above')) break;
    scale += move;
  }
  return undefined;
}
