import { type Grid, type PathOptions, type SearchEvent, smooth, startSearch } from 'floodpath';
import type { Frontier } from './search-state.js';
import { NO_CELL, type Size, type World, cellOf } from './world.js';

/** The time of something that did not happen. */
const NEVER = 2 ** 31 - 1;
export const NO_OFFER = -1;

/**
 * Everything that one run of the library's search did, and when. A search only goes forward; this
 * lets a figure show any step at once. Time 0 is before the first step.
 */
export interface Recording extends Size {
  stepCount: number;
  /** The cells of the route; empty if there is none. */
  route: Int32Array;
  /** The corners of the route once it is pulled taut. */
  smoothed: Int32Array;
  cost: number;
  /** Whether the route stops short, at the nearest cell that can be reached. */
  isPartial: boolean;
  hasGoal: boolean;
  frontier: Frontier;
  /** The highest number written. */
  highest: number;

  // By cell.
  seenAt: Int32Array;
  settledAt: Int32Array;
  lastOffer: Int32Array;

  /** Every offer that a cell took. `earlier` leads to the one that it replaced. */
  offers: { time: Int32Array; number: Float64Array; parent: Int32Array; earlier: Int32Array };

  // By time.
  settledCounts: Int32Array;
  waitingCounts: Int32Array;
  /** The cell just settled or, depth first, where the explorer stands. */
  focus: Int32Array;

  /** The times at which a layer is complete, rising. */
  layerEnds: Int32Array;
}

export function record(grid: Grid, world: World, options: PathOptions): Recording {
  const { width, height } = world;
  const hasGoal = world.goals.length > 0;
  const isDepthFirst = options.algorithm === 'dfs';
  const frontier = isDepthFirst ? 'stack' : options.algorithm === 'bfs' ? 'queue' : 'open list';
  const seenAt = new Int32Array(world.costs.length).fill(NEVER);
  const settledAt = seenAt.slice();
  const lastOffer = new Int32Array(world.costs.length).fill(NO_OFFER);
  const offers: Record<keyof Recording['offers'], number[]> = {
    time: [],
    number: [],
    parent: [],
    earlier: [],
  };
  let [time, seen, highest, focus] = [0, 0, 0, NO_CELL];
  let latest: SearchEvent | undefined;
  let lastSettled: SearchEvent | undefined;

  const listener = (event: SearchEvent): void => {
    const cell = cellOf(world, event.point);
    const parent = event.parent ? cellOf(world, event.parent) : NO_CELL;
    latest = event;
    // With a turn cost, a cell is visited once for each heading. Only its best is drawn.
    if (settledAt[cell] !== NEVER) return;
    if (event.type === 'settle') {
      settledAt[cell] = time;
      lastSettled = event;
      focus = isDepthFirst ? parent : cell;
      return;
    }
    if (seenAt[cell] !== NEVER && event.distance >= offers.number[lastOffer[cell]]) return;
    if (seenAt[cell] === NEVER) {
      seenAt[cell] = time;
      seen++;
      if (isDepthFirst) focus = cell;
    }
    highest = Math.max(highest, event.distance);
    offers.number.push(event.distance);
    offers.parent.push(parent);
    offers.earlier.push(lastOffer[cell]);
    lastOffer[cell] = offers.time.push(time) - 1;
  };
  const search = startSearch(grid, world.starts, hasGoal ? world.goals : null, {
    ...options,
    listener,
  });

  const [settledCounts, waitingCounts, focuses, layerEnds] = [[0], [seen], [focus], [] as number[]];
  let layer: unknown;
  let waveEnd = 0;
  /** A value that stays the same throughout a layer. */
  const layerOfStep = (): unknown => {
    if (isDepthFirst) return latest?.type;
    if (options.algorithm === 'bfs') return lastSettled && search.stepsAt(lastSettled.point);
    if (options.algorithm === 'dijkstra') return lastSettled && Math.floor(lastSettled.distance);
    // A guided search has no layers, so take as many steps as there were cells waiting.
    if (time > waveEnd) waveEnd += waitingCounts[time - 1];
    return waveEnd;
  };
  while (search.status === 'running') {
    time++;
    search.step();
    settledCounts.push(search.settled);
    waitingCounts.push(seen - search.settled);
    focuses.push(focus);
    const previous = layer;
    layer = layerOfStep();
    if (time > 1 && layer !== previous) layerEnds.push(time - 1);
  }

  const route = hasGoal ? search.route() : null;
  return {
    ...{ width, height, hasGoal, highest, seenAt, settledAt, lastOffer },
    frontier,
    stepCount: time,
    route: Int32Array.from(route?.path ?? [], (point) => cellOf(world, point)),
    smoothed: Int32Array.from(route ? smooth(route) : [], (point) => cellOf(world, point)),
    cost: route?.cost ?? Infinity,
    isPartial: route?.status === 'partial',
    offers: {
      time: new Int32Array(offers.time),
      number: new Float64Array(offers.number),
      parent: new Int32Array(offers.parent),
      earlier: new Int32Array(offers.earlier),
    },
    settledCounts: new Int32Array(settledCounts),
    waitingCounts: new Int32Array(waitingCounts),
    focus: new Int32Array(focuses),
    layerEnds: new Int32Array([...layerEnds, time]),
  };
}
