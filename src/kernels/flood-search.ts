import { type LazyDistances, eagerDistances } from '../collections/lazy-distances.js';
import type { Query } from '../search/query.js';
import { NO_CELLS } from '../search/search-space.js';
import { BucketFlood } from './bucket-flood.js';
import { fitsDial } from './choice.js';
import { dialFlood } from './dial-flood.js';
import { type DistanceMap, sparseMap, wholeMap } from './distance-map.js';
import { type Task, leastStepOf } from './kernel.js';
import { maskFlood } from './mask-flood.js';
import { Overlay } from './overlay.js';
import { queueFlood } from './queue-flood.js';
import { unitViewFor } from './unit-views.js';
import { Workspace } from './workspace.js';

/** A flood keeps only what it reaches if that is at most this many cells, or one in this many. */
const SPARSE_CELLS = 2048;
const SPARSE_SHARE = 16;

export interface TunedFlood {
  map: DistanceMap;
  overlay: Overlay;
  /** Which kind of flood made it, from the fastest to the most general. */
  kind: 'bytes' | 'masks' | 'buckets';
  /** Whether the map holds only the cells that were reached. */
  isSparse: boolean;
}

/**
 * Floods from the query's sources or, backwards, to them. Gives null where the readable search has
 * to, or is the cheaper.
 */
export function tunedFlood(query: Query, isBackward: boolean): TunedFlood | null {
  const { space, sources, initial } = query;
  if (sources.length === 0 || space.rules.price !== null) return null;
  let largest = 0;
  for (const number of initial?.values() ?? []) largest = Math.max(largest, Math.abs(number));
  const leastStep = leastStepOf(query, largest);
  if (leastStep === null) return null;
  const area = mostCellsReached(query);
  let { board } = query;
  if (space.hasBigUnit) {
    const view = unitViewFor(space);
    const isReadableCheaper = area <= view.allowance(true);
    if (isReadableCheaper) {
      view.spend(area);
      return null;
    }
    board = view.board;
  }
  const overlay = new Overlay(board, space);
  return overlay.during(
    () =>
      wholeFlood(query, overlay, isBackward) ?? bucketFlood(query, overlay, leastStep, isBackward),
  );
}

/** The floods that have no limit, start at 0 and take only steps that cost a byte. Null if none serves. */
function wholeFlood(query: Query, overlay: Overlay, isBackward: boolean): TunedFlood | null {
  const { sources, initial, maxCost } = query;
  const { board } = overlay;
  if (maxCost < Infinity || initial !== null) return null;
  if (!board.costs.areSmallIntegers || board.links.all.length > 0) return null;
  const kind = fitsDial(board) ? 'bytes' : 'masks';
  const map =
    kind === 'masks'
      ? maskFlood(board, sources, isBackward)
      : ((board.costs.areEqual ? queueFlood(board, sources) : null) ??
        dialFlood(board, sources, isBackward));
  return map && { map, overlay, kind, isSparse: false };
}

/** Whether a flood is sure to reach so few cells that it should keep only those. */
export function hasSmallRange(query: Query): boolean {
  return mostCellsReached(query) <= mostSparseCells(query);
}

function mostSparseCells({ board }: Query): number {
  return Math.max(SPARSE_CELLS, board.layout.size / SPARSE_SHARE);
}

/** A square or a cube round each source and the end of each link. */
function mostCellsReached({ space, sources, initial, maxCost }: Query): number {
  let lowest = initial ? Infinity : 0;
  for (const number of initial?.values() ?? []) lowest = Math.min(lowest, number);
  const side = 2 * Math.floor(Math.max(maxCost - lowest, 0) / space.cheapest) + 1;
  const { isVertical, floors } = space.board.layout;
  return (
    side * side * (isVertical ? Math.min(side, floors) : 1) * (sources.length + space.links.length)
  );
}

/** With a limit it first floods in the workspace, and starts again on an array of its own if it spreads far. */
function bucketFlood(
  query: Query,
  overlay: Overlay,
  leastStep: number,
  isBackward: boolean,
): TunedFlood {
  const { sources, initial, maxCost } = query;
  const { board } = overlay;
  const workspace = Workspace.borrow(board.layout);
  const task: Task = { board, sources: [], goals: NO_CELLS, maxCost, leastStep };
  let lowest = 0;
  for (const number of initial?.values() ?? []) lowest = Math.min(lowest, number);
  const spread = (
    distances: LazyDistances,
    reached: number[] | null,
    most: number,
  ): BucketFlood => {
    const flood = new BucketFlood(task, isBackward, distances, workspace.queue, reached);
    flood.queue.reset(Math.floor(lowest * flood.scale));
    for (const cell of sources) flood.relax(cell, initial?.get(cell) ?? 0);
    while (flood.queue.size > 0 && flood.settled <= most) flood.advance(1024);
    return flood;
  };
  const reached: number[] = [];
  const near =
    maxCost < Infinity
      ? spread(workspace.distances(0).clear(), reached, mostSparseCells(query))
      : null;
  const isSparse = near?.queue.size === 0;
  const { distances, settled } = isSparse
    ? near
    : spread(eagerDistances(board.layout.size, board.layout.stride), null, Infinity);
  const map = isSparse ? sparseMap(reached, distances.values) : denseMap(distances.values, settled);
  workspace.giveBack();
  return { map, overlay, kind: 'buckets', isSparse };
}

/** A function of its own, so that the map holds on to nothing else. */
function denseMap(distances: Float64Array, settled: number): DistanceMap {
  return wholeMap(distances.length, (cell) => distances[cell], settled);
}
