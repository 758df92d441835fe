// Replays an order of visits as depth-first search, in each of the two forms that students write.
import type { Point } from '../queries/index.js';
import type { Replay } from './best-first.js';
import { type CellList, placeOf, whyNotOpen } from './cell-list.js';
import { type Maze, isSame } from './maze.js';

export interface DepthFirstReplay extends Replay {
  /** The path by which this search came to the goal or, if it only saw it, those that it had. */
  paths?: Point[][];
}

/** A cell on the way back to the start, and the neighbours that it has not yet led to. */
interface Frame {
  cell: Point;
  untried: Point[];
}

/**
 * Recursion goes on to any unvisited neighbour. It may print a cell again as it backtracks, and may
 * unmark cells and so come to them again. The other form is the loop of breadth-first search with a
 * stack: it marks cells as they are pushed, so each can be reached only from the first to see it.
 */
export function replayDepthFirst(
  maze: Maze,
  order: CellList,
  marksOnPush: boolean,
): DepthFirstReplay {
  const { cells } = order;
  const [marked, visited, onStack] = [0, 1, 2].map(() => new Uint8Array(maze.size));
  const has = (set: Uint8Array, cell: Point): boolean => set[maze.indexOf(cell)] === 1;
  const stack: Frame[] = [];
  let path: Point[] | undefined;
  const pathsOnSight = new Map<number, Point[]>();

  const enter = (cell: Point): void => {
    for (const set of [marked, visited, onStack]) set[maze.indexOf(cell)] = 1;
    const barred = marksOnPush ? marked : onStack;
    const untried = maze.grid.neighbours(cell).filter((next) => !has(barred, next));
    for (const next of untried) marked[maze.indexOf(next)] = 1;
    stack.push({ cell, untried });
    const soFar = (): Point[] => stack.map((frame) => frame.cell);
    if (isSame(cell, maze.goal)) path ??= soFar();
    const seesGoal = untried.some((next) => isSame(next, maze.goal));
    if (seesGoal && !pathsOnSight.has(maze.indexOf(cell))) {
      pathsOnSight.set(maze.indexOf(cell), [...soFar(), maze.goal]);
    }
  };

  enter(maze.start);
  for (const [index, cell] of cells.entries()) {
    if (index === 0 && isSame(cell, maze.start)) continue;
    const place = placeOf(order, index);
    const blocked = whyNotOpen(maze, cell) ?? (has(marked, cell) ? undefined : 'unreached');
    if (blocked) return { reach: index, finding: { code: blocked, ...place } };
    const mayStopOnSight = index === cells.length - 1 && !path && isSame(cell, maze.goal);
    for (;;) {
      const top = stack.at(-1);
      const at = top?.untried.findIndex((next) => isSame(next, cell)) ?? -1;
      if (top && at !== -1) {
        enter(top.untried.splice(at, 1)[0]);
        break;
      }
      if (top && !marksOnPush && isSame(top.cell, cell)) break;
      const better = top?.untried.find((next) => !has(visited, next));
      if (mayStopOnSight && (better || !top)) break;
      if (!top || (better && has(visited, cell) && !has(onStack, cell))) {
        return { reach: index, finding: { code: 'repeat', ...place } };
      }
      if (better) return { reach: index, finding: { code: 'not-deepest', ...place, better } };
      onStack[maze.indexOf(top.cell)] = 0;
      stack.pop();
    }
  }

  const reach = cells.length;
  const paths = path ? [path] : [...pathsOnSight.values()];
  if (paths.length > 0 || marked.every((mark, at) => mark === visited[at])) return { reach, paths };
  return { reach, finding: { code: 'stops-short', ...placeOf(order, reach - 1) } };
}
