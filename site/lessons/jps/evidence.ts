// What the lesson's programs find on the reader's map, and what the library says of it.
import { type Grid, findPath, shortestPaths } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { cleared } from '../../model/edits.js';
import { type Recording, record } from '../../model/recording.js';
import { FLOOR, NO_CELL, type World, cellOf, pointOf } from '../../model/world.js';
import { isBelow } from '../astar/compare.js';
import { runVariant } from '../astar/program.js';
import { PLAIN } from '../astar/setup.js';
import { headingOf, isDiagonal } from './headings.js';
import { runJumps, runPruning } from './program.js';
import { type Link, type Scan, type Trace, traceAStar, traceScans } from './trace.js';

export interface JumpEvidence {
  /** The map with no mud, and with mud at its price. */
  dry: World;
  priced: World;
  /** The shortest paths of the dry map, and how many there would be with no walls. */
  ties: { count: bigint; union: number[]; countInTheOpen: bigint };
  /** Dijkstra's algorithm with no pruning, and each of its steps that ends a shortest path. */
  plain: Trace;
  tiedLinks: Link[];
  /** The same with pruning, without forced neighbours and with them. */
  natural: Trace;
  ordered: Trace;
  /** The steps of `ordered` that a wall forces. */
  forced: Scan[];
  /** The two searches for the goal, on the dry map. */
  astar: Trace;
  jumps: Trace;
  /** The library's own jump point search. */
  library: Recording;
  /** A* on the priced map, and what the library says if it will not jump there. */
  cheapest: Trace;
  refusal: string | null;
}

export function gatherEvidence(world: World, mudCost: number): JumpEvidence {
  const [dry, priced, open] = [withMudAt(world, FLOOR), withMudAt(world, mudCost), cleared(world)];
  const [grid, pricedGrid, openGrid] = [dry, priced, open].map(gridWithDiagonals);
  const ties = shortestPaths(grid, world.starts, world.goals);
  const plain = traceScans(dry, runPruning(dry, { PRUNE: false }));
  const ordered = traceScans(dry, runPruning(dry));
  const eightMoves = { ...PLAIN, moves: 8 } as const;
  return {
    dry,
    priced,
    ties: {
      count: ties.count,
      union: ties.cells().map((point) => cellOf(world, point)),
      countInTheOpen: shortestPaths(openGrid, world.starts, world.goals).count,
    },
    plain,
    tiedLinks: plain.scans.filter(
      ({ from, to }) =>
        !isBelow(plain.numbers[to], plain.numbers[from] + priceOfRoute(grid, [from, to])),
    ),
    natural: traceScans(dry, runPruning(dry, { FORCE: false })),
    ordered,
    forced: ordered.scans.filter((scan) => isForced(dry, ordered, scan)),
    astar: traceAStar(grid, dry, runVariant(dry, eightMoves)),
    jumps: traceScans(dry, runJumps(dry)),
    library: record(grid, dry, { algorithm: 'jps' }),
    cheapest: traceAStar(pricedGrid, priced, runVariant(priced, eightMoves)),
    refusal: refusalOf(pricedGrid, priced),
  };
}

export function gridWithDiagonals(world: World): Grid {
  return gridOf(world, { moves: 8 });
}

/** At the library's prices. */
export function priceOfRoute(grid: Grid, route: readonly number[]): number {
  const priceOfStep = (to: number, index: number): number =>
    grid.costAt(pointOf(grid, to)) *
    (isDiagonal(headingOf(grid, route[index], to)) ? Math.SQRT2 : 1);
  if (route.length === 0) return Infinity;
  return route.slice(1).reduce((sum, to, index) => sum + priceOfStep(to, index), 0);
}

function withMudAt(world: World, mudCost: number): World {
  return { ...world, costs: world.costs.map((cost) => (cost > FLOOR ? mudCost : cost)) };
}

/** Nothing but a wall makes the order turn after a straight step. */
function isForced(world: World, { parents }: Trace, { from, to }: Link): boolean {
  const behind = parents[from];
  if (behind === NO_CELL || isDiagonal(headingOf(world, behind, from))) return false;
  return to - from !== from - behind;
}

function refusalOf(grid: Grid, { starts, goals }: World): string | null {
  try {
    findPath(grid, starts, goals, { algorithm: 'jps' });
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
