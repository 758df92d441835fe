// Judges a path.
import type { Point } from '../queries/index.js';
import { type CellList, placeOf, whyNotOpen } from './cell-list.js';
import { type Maze, type Measure, exceeds, gapBetween, isDiagonal, isSame } from './maze.js';
import type { Finding, IllegalCell, SearchName } from './types.js';

/**
 * An illegal step comes before any detour. A path that heads for a wall and goes through it has
 * left every shortest path some steps earlier, but the wall is what its author needs to hear of.
 */
export function judgePath(maze: Maze, path: CellList, algorithm?: SearchName): Finding | undefined {
  const fault = firstIllegalStep(maze, path);
  if (fault) return fault;
  // A path that passes the goal and goes on has made a detour.
  const meetsGoal = path.cells.some((cell) => isSame(cell, maze.goal));
  if (algorithm === 'dfs' || !meetsGoal) return firstRepeat(maze, path) ?? wrongEnd(maze, path);
  return firstDetour(maze, path, algorithm === 'bfs' ? 'steps' : 'cost');
}

function firstIllegalStep(maze: Maze, path: CellList): Finding | undefined {
  const { cells } = path;
  if (!isSame(cells[0], maze.start)) {
    const isNext = maze.canStep(maze.start, cells[0]);
    return { code: 'wrong-start', ...placeOf(path, 0), ...(isNext && { mistake: 'end-left-out' }) };
  }
  for (let index = 1; index < cells.length; index++) {
    const code = whyIllegal(maze, cells[index - 1], cells[index]);
    if (code) return { code, ...placeOf(path, index) };
  }
  return undefined;
}

function whyIllegal(maze: Maze, from: Point, to: Point): IllegalCell['code'] | undefined {
  if (maze.canStep(from, to)) return undefined;
  const blocked = whyNotOpen(maze, to);
  if (blocked) return blocked;
  if (gapBetween(from, to) !== 1) return isSame(from, to) ? 'repeat' : 'jump';
  if (!isDiagonal(from, to)) return 'barrier';
  return maze.grid.moves === 4 ? 'diagonal' : 'corner';
}

function wrongEnd(maze: Maze, path: CellList): Finding | undefined {
  const last = placeOf(path, path.cells.length - 1);
  if (isSame(last.cell, maze.goal)) return undefined;
  const isNext =
    maze.canStep(last.cell, maze.goal) && !path.cells.some((cell) => isSame(cell, maze.goal));
  return { code: 'stops-short', ...last, ...(isNext && { mistake: 'end-left-out' }) };
}

function firstRepeat(maze: Maze, path: CellList): Finding | undefined {
  const seen = new Set<number>();
  for (const [index, cell] of path.cells.entries()) {
    if (seen.has(maze.indexOf(cell))) return { code: 'repeat', ...placeOf(path, index) };
    seen.add(maze.indexOf(cell));
  }
  return undefined;
}

/** The first step after which the shortest total can no longer be had. */
function firstDetour(maze: Maze, path: CellList, measure: Measure): Finding | undefined {
  const { cells } = path;
  const field = maze.toGoal(measure);
  const betterValue = maze.shortest(measure);
  let spent = 0;
  for (let index = 1; index < cells.length; index++) {
    const [from, to] = [cells[index - 1], cells[index]];
    spent += maze.step(measure, from, to);
    const total = spent + field.distanceAt(to);
    if (!exceeds(total, betterValue)) continue;
    const hasFewestSteps = measure === 'cost' && cells.length - 1 === maze.shortest('steps');
    return {
      code: 'detour',
      ...placeOf(path, index),
      value: measure === 'steps' ? Math.round(total) : total,
      better: field.next(from) ?? from,
      betterValue,
      ...(hasFewestSteps && { mistake: 'ignores-costs' }),
    };
  }
  return undefined;
}
