// scen --any-angle. A point is the top left corner of the cell with the same numbers.
import type { ScenarioQuery } from '../formats/index.js';
import type { Grid, Point } from '../queries/index.js';
import { meshOf } from './any-angle.js';
import { type Report, type StepRules, faultOf, isOpen, isSame } from './scen-route.js';

/** Too small to show in a length, and exact when added to any cell's number. */
const NUDGE = 2 ** -32;

/** Returns the milliseconds that the searches took. */
export async function checkLines(
  grid: Grid,
  queries: readonly ScenarioQuery[],
  report: Report,
): Promise<number> {
  const mesh = await meshOf(grid, {});
  // Where two walls meet, a scenario's point belongs to its own cell and not to the one opposite.
  const inCell = ({ x, y }: Point): Point =>
    isPinch(grid, x, y) && isOpen(grid, { x, y }) ? { x: x + NUDGE, y: y + NUDGE } : { x, y };
  let milliseconds = 0;
  for (const query of queries) {
    const [from, to] = [inCell(query.from), inCell(query.to)];
    const began = performance.now();
    const { waypoints, cost } = mesh.findPath(from, to);
    milliseconds += performance.now() - began;
    const path = waypoints.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    report(query, faultOf(grid, query, { path, cost }, straightLines(grid, query.to)));
  }
  return milliseconds;
}

export function straightLines(grid: Grid, goal: Point): StepRules {
  return {
    canStandAt: ({ x, y }) => touchesOpenCell(grid, x, y),
    faultOf: (before, after) => faultOfLine(grid, before, after, goal),
    costOf: (before, after) => Math.hypot(after.x - before.x, after.y - before.y),
  };
}

/** Looks at the line between each two grid lines that it crosses. Its ends are corners of cells. */
function faultOfLine(grid: Grid, from: Point, to: Point, goal: Point): string | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // Counted in whole ticks, so that a corner is met exactly.
  const [perColumn, perRow] = [Math.abs(dy) || 1, Math.abs(dx) || 1];
  const ticks = perColumn * perRow;
  const at = (tick: number): [number, number] => [
    from.x + (dx * tick) / ticks,
    from.y + (dy * tick) / ticks,
  ];
  for (let tick = 0, next; tick < ticks; tick = next) {
    next =
      tick + Math.min(dx ? perColumn - (tick % perColumn) : 1, dy ? perRow - (tick % perRow) : 1);
    if (!touchesOpenCell(grid, ...at((tick + next) / 2))) return 'crosses a wall';
    if ((next < ticks || !isSame(to, goal)) && isPinch(grid, ...at(next)))
      return 'passes between two walls';
  }
  return undefined;
}

function touchesOpenCell(grid: Grid, x: number, y: number): boolean {
  return [Math.floor(x), Math.ceil(x) - 1].some((column) =>
    [Math.floor(y), Math.ceil(y) - 1].some((row) => isOpen(grid, { x: column, y: row })),
  );
}

function isPinch(grid: Grid, x: number, y: number): boolean {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return false;
  const [upLeft, upRight, downLeft, downRight] = [y - 1, y].flatMap((row) =>
    [x - 1, x].map((column) => isOpen(grid, { x: column, y: row })),
  );
  return upLeft === downRight && upRight === downLeft && upLeft !== upRight;
}
