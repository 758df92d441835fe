// Where the crowd is at any time. Entering a cell takes as many ticks as it costs.
import type { Point } from 'floodpath';
import { BLOCKED, NO_CELL, type World, cellOf, openCells, pointOf } from '../../model/world.js';
import { type Field, pathFrom } from './field.js';
import type { Place } from './scatter.js';

export interface Crowd {
  world: World;
  field: Field;
  walkers: readonly Place[];
}

/** A place that a walker passes, and when. One where it turns round between cells has no cell. */
interface Waypoint extends Point {
  cell: number;
  tick: number;
}

interface Journey {
  waypoints: readonly Waypoint[];
  arrives: boolean;
}

/** What each walker did before the tick `since`, and will do after it by the crowd's field. */
export interface March {
  crowd: Crowd;
  since: number;
  journeys: readonly Journey[];
  lastTick: number;
}

export interface Snapshot {
  /** Points of the plane, where cell (x, y) runs from (x, y) to (x + 1, y + 1). */
  walking: Point[];
  stranded: Point[];
  arrivedCount: number;
  /** How many walkers are in each cell. */
  occupancy: number[];
  /** For each cell, how many walkers have stepped from it to each neighbour. */
  traffic: Map<number, Map<number, number>>;
}

/**
 * The march to show at a tick, given the one shown last. If the map has changed, the walkers go on
 * from where they stand. Going back retraces their steps, and the present map then holds from that
 * earlier tick, so that no walker ever heads into a wall that the reader can see.
 */
export function marchAt(shown: March | undefined, crowd: Crowd, tick: number): March {
  if (shown?.crowd === crowd && tick >= shown.since) return shown;
  const journeys =
    shown && tick > 0
      ? shown.journeys.map((journey) => redirected(crowd, journey, tick))
      : crowd.walkers.map(({ home }) => onwardFrom(crowd, [], home, 0));
  const lastTick = Math.max(...journeys.map((journey) => endOf(journey).tick));
  return { crowd, since: tick, journeys, lastTick };
}

export function snapshotOf({ crowd: { world, walkers }, journeys }: March, tick: number): Snapshot {
  const occupancy = Array.from(world.costs, () => 0);
  const traffic: Snapshot['traffic'] = new Map();
  const snapshot: Snapshot = { walking: [], stranded: [], arrivedCount: 0, occupancy, traffic };
  journeys.forEach((journey, index) => {
    addSteps(traffic, journey, tick);
    if (hasArrived(journey, tick)) {
      snapshot.arrivedCount++;
      return;
    }
    const [{ x, y }, [across, down]] = [placeAt(journey, tick), walkers[index].offset];
    occupancy[cellOf(world, { x: Math.round(x), y: Math.round(y) })]++;
    const point = { x: x + 0.5 + across, y: y + 0.5 + down };
    snapshot[journey.arrives ? 'walking' : 'stranded'].push(point);
  });
  return snapshot;
}

/** A walker finishes the step that it has begun, unless a wall now stands at the end of it. */
function redirected(crowd: Crowd, journey: Journey, tick: number): Journey {
  if (hasArrived(journey, tick)) return journey;
  const { world } = crowd;
  const past = journey.waypoints.filter((waypoint) => waypoint.tick < tick);
  const ahead = journey.waypoints.at(past.length) ?? { ...endOf(journey), tick: Math.ceil(tick) };
  if (ahead.cell !== NO_CELL && world.costs[ahead.cell] !== BLOCKED) {
    return onwardFrom(crowd, past, ahead.cell, ahead.tick);
  }
  const here = placeAt(journey, tick);
  const refuge = nearestOpenCell(world, here, past[past.length - 1]);
  const turn = { ...here, cell: NO_CELL, tick };
  const arrival = Math.ceil(tick + gapBetween(here, pointOf(world, refuge)));
  return onwardFrom(crowd, [...past, turn], refuge, arrival);
}

/** The journey of a walker that is on `from` at `tick`, and follows the arrows from there. */
function onwardFrom(
  { world, field }: Crowd,
  past: readonly Waypoint[],
  from: number,
  tick: number,
): Journey {
  const ahead = pathFrom(field, from).map((cell) => {
    const { x, y } = pointOf(world, cell);
    const spent = cell === from ? 0 : field.distances[from] - field.distances[cell];
    return { x, y, cell, tick: tick + spent };
  });
  return { waypoints: [...past, ...ahead], arrives: field.distances[from] < Infinity };
}

/** Ties go to the side that the walker came from, so that it does not slip through a new wall. */
function nearestOpenCell(world: World, here: Point, before: Point): number {
  const isNearer = (cell: number, other: number): boolean => {
    const [a, b] = [pointOf(world, cell), pointOf(world, other)];
    const lead = gapBetween(here, b) - gapBetween(here, a);
    return lead === 0 ? gapBetween(before, a) < gapBetween(before, b) : lead > 0;
  };
  return openCells(world).reduce((best, cell) => (isNearer(cell, best) ? cell : best));
}

function placeAt(journey: Journey, tick: number): Point {
  const next = journey.waypoints.findIndex((waypoint) => waypoint.tick > tick);
  if (next < 0) return endOf(journey);
  const [from, to] = [journey.waypoints[next - 1], journey.waypoints[next]];
  const share = (tick - from.tick) / (to.tick - from.tick);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function addSteps(traffic: Snapshot['traffic'], { waypoints }: Journey, tick: number): void {
  for (let index = 1; index < waypoints.length && waypoints[index].tick <= tick; index++) {
    const [from, to] = [waypoints[index - 1].cell, waypoints[index].cell];
    if (from === NO_CELL || to === NO_CELL || from === to) continue;
    const counts = traffic.get(from) ?? new Map<number, number>();
    traffic.set(from, counts.set(to, (counts.get(to) ?? 0) + 1));
  }
}

function hasArrived(journey: Journey, tick: number): boolean {
  return journey.arrives && endOf(journey).tick <= tick;
}

function endOf({ waypoints }: Journey): Waypoint {
  return waypoints[waypoints.length - 1];
}

function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
