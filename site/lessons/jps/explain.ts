// What pointing at a cell says, beyond where its number comes from.
import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import { asXY, counted, listed } from '../../app/wording.js';
import { explainNumber } from '../../figure/explain.js';
import type { SearchState } from '../../model/search-state.js';
import { NO_CELL, type World, cellOf, isOpen, pointOf } from '../../model/world.js';
import { goalOf } from '../reference.js';
import { headingOf, isDiagonal, nameOfHeading } from './headings.js';
import { type Link, type Trace, foundFrom } from './trace.js';

/** Adds the ways in which the search goes on from the cell. */
export function explainOnward(
  world: World,
  frame: SearchState,
  point: Point,
  links: readonly Link[],
): string {
  const ways = links
    .filter(({ from }) => from === cellOf(world, point))
    .map(({ from, to }) => nameOfHeading(headingOf(world, from, to)));
  const sum = explainNumber(world, frame, point);
  // More ways than a forced turn or two would not fit under the map.
  if (ways.length === 0 || ways.length > 5) return sum;
  return sum + say(` Goes on ${listed(ways)}.`, `接着向${listed(ways)}走。`);
}

export function explainMissed(point: Point): string {
  return say(
    `${asXY(point)} is missed: a wall cuts its diagonals-first path.`,
    `${asXY(point)} 被漏掉了：通向它的“先斜后直”路径被墙挡住了。`,
  );
}

/** Tells a cell that was only scanned from one that was never seen. */
export function explainScans(world: World, frame: SearchState, point: Point, count = 0): string {
  if (count === 0 || !isOpen(world, point)) return explainNumber(world, frame, point);
  const times = counted(count, 'time');
  if (frame.stateOf(cellOf(world, point)) !== 'unseen')
    return explainNumber(world, frame, point) + say(` Scanned ${times}.`, `被扫描过 ${count} 次。`);
  return say(
    `${asXY(point)} was scanned ${times}, but has no g: it has not been queued.`,
    `${asXY(point)} 被扫描过 ${count} 次，但没有入队，所以没有 g。`,
  );
}

/** Says why a jump stopped at the cell. Null for the start, the goal and cells that none stopped at. */
export function explainLanding(
  world: World,
  frame: SearchState,
  point: Point,
  jumps: Trace,
): string | null {
  const cell = cellOf(world, point);
  const origin = frame.parentOf(cell);
  if (origin === NO_CELL || cell === goalOf(world)) return null;
  const sum = explainNumber(world, frame, point, []);
  if (!isDiagonal(headingOf(world, origin, cell)))
    return sum + say(' It has a forced neighbour.', '它有强迫邻居。');
  const found = asXY(pointOf(world, foundFrom(jumps, origin, cell)));
  return sum + say(` A straight scan finds ${found}.`, `直线扫描找到了 ${found}。`);
}
