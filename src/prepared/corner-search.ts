import { NONE } from '../grid/layout.js';
import { BucketQueue } from '../collections/bucket-queue.js';
import { type Outcome, noRoute } from '../kernels/outcome.js';
import type { Corners } from './corners.js';
import { findGates } from './gates.js';
import { findLandings } from './jump-graph.js';
import { LandmarkBound } from './landmark-bound.js';
import { HIGHEST, type Landmarks } from './landmarks.js';
import { isLegOpen, outcomeAlong } from './legs.js';
import { Found, type Lists } from './lists.js';

const BUCKETS_PER_STEP = 4;
/** Lengths that truly differ do so by far more, and rounding is far less. */
const NOISE = 1e-8;
const EVERY_MOVE = 0xff;

// A corner's notes: two doubles and four integers, side by side so that they share a cache line.
const LENGTH = 0;
const ESTIMATE = 1;
const STAMP = 4;
const PARENT = 5;
const LANDING = 6;
/** Added to the stamp once the corner has made its offers. */
const TAKEN = 1;
export const NOTE_BYTES = 32;
const LAST_STAMP = 2 ** 30;

/** Jump point search over ready-made jumps, guided by landmarks. Lengths are in steps. */
export class CornerSearch {
  private readonly bound: LandmarkBound;
  private readonly queue = new BucketQueue();
  private readonly found = new Found();
  /** Indexed from `corner << 2`. */
  private readonly doubles: Float64Array;
  /** The same memory, indexed from `corner << 3`. */
  private readonly integers: Int32Array;
  private stamp = 0;
  private goalPlace = 0;
  private firstBucket = 0;

  constructor(
    private readonly corners: Corners,
    private readonly jumps: Lists,
    private readonly landmarks: Landmarks,
  ) {
    this.bound = new LandmarkBound(landmarks, true);
    this.doubles = new Float64Array(corners.places.length << 2);
    this.integers = new Int32Array(this.doubles.buffer);
  }

  find(source: number, goal: number): Outcome {
    const { corners, queue, doubles, integers } = this;
    const { places } = corners;
    const { starts, items } = this.jumps;
    const sourcePlace = corners.placeOf(source);
    const goalPlace = (this.goalPlace = corners.placeOf(goal));
    if (isLegOpen(corners, sourcePlace, goalPlace))
      return outcomeAlong(corners, [sourcePlace, goalPlace], 1);
    this.begin(source, goal);

    const { stamp } = this;
    let settled = 1;
    let shortest = Infinity;
    let last = NONE;
    while (queue.size > 0) {
      const corner = queue.pop();
      if (this.firstBucket + queue.current >= (shortest - NOISE) * BUCKETS_PER_STEP) break;
      const length = doubles[(corner << 2) + LENGTH];
      const estimate = doubles[(corner << 2) + ESTIMATE];
      if (integers[(corner << 3) + STAMP] !== stamp || length + estimate >= shortest - NOISE)
        continue;
      integers[(corner << 3) + STAMP] = stamp + TAKEN;
      settled++;
      const place = places[corner];
      // No jump lands on the goal. Look for a last leg wherever the landmarks allow that one exists.
      if (
        estimate <= corners.lengthBetween(place, goalPlace) + NOISE &&
        isLegOpen(corners, place, goalPlace)
      ) {
        shortest = length + estimate;
        last = corner;
        continue;
      }
      const landing = integers[(corner << 3) + LANDING];
      for (let jump = starts[landing], end = starts[landing + 1]; jump < end; jump++)
        this.relax(items[jump], length, place, corner);
    }
    if (last === NONE) return noRoute(settled);

    const bends = [goalPlace];
    for (let corner = last; corner !== NONE; corner = integers[(corner << 3) + PARENT])
      bends.push(places[corner]);
    bends.push(sourcePlace);
    return outcomeAlong(corners, bends.reverse(), settled);
  }

  /** Leaves the queue empty if either end has no corner in sight, for then there is no route. */
  private begin(source: number, goal: number): void {
    const { corners, found } = this;
    if (this.stamp === LAST_STAMP) this.integers.fill((this.stamp = 0));
    this.stamp += 2;
    this.queue.reset();
    found.count = 0;
    findLandings(corners, source, EVERY_MOVE, found);
    const landingCount = found.count;
    if (corners.numbers[goal] === 0) findGates(corners, goal, found);
    else found.add(corners.numbers[goal] - 1);
    if (landingCount === 0 || found.count === landingCount) return;

    this.bound.aim(found.items[0] >> 2, found.items[landingCount]);
    this.measureGoal(landingCount);
    const place = corners.placeOf(source);
    const nearby = found.items[0] >> 2;
    const least = this.bound.at(nearby) - corners.lengthBetween(place, corners.places[nearby]);
    this.firstBucket = Math.max(least * BUCKETS_PER_STEP, 0) | 0;
    for (let index = 0; index < landingCount; index++)
      this.relax(found.items[index], 0, place, NONE);
  }

  /** The goal's heights, through its gates: what is in `found` from `first` on. */
  private measureGoal(first: number): void {
    const { corners, found } = this;
    const { heights, count, unit } = this.landmarks;
    const { consulted, goalHeights } = this.bound;
    goalHeights.fill(HIGHEST);
    for (let index = first; index < found.count; index++) {
      const gate = found.items[index];
      const extra = (corners.lengthBetween(this.goalPlace, corners.places[gate]) / unit) | 0;
      for (let turn = 0, row = gate * count; turn < consulted.length; turn++) {
        const height = heights[row + consulted[turn]] + extra;
        if (height < goalHeights[turn]) goalHeights[turn] = height;
      }
    }
  }

  private relax(landing: number, paid: number, from: number, parent: number): void {
    const { corners, doubles, integers, stamp } = this;
    const corner = landing >> 2;
    const place = corners.places[corner];
    const length = paid + corners.lengthBetween(from, place);
    if (integers[(corner << 3) + STAMP] < stamp) {
      const direct = corners.lengthBetween(place, this.goalPlace);
      const bound = this.bound.at(corner);
      doubles[(corner << 2) + ESTIMATE] = bound > direct ? bound : direct;
    } else if (length >= doubles[(corner << 2) + LENGTH] - NOISE) {
      return;
    }
    doubles[(corner << 2) + LENGTH] = length;
    integers[(corner << 3) + STAMP] = stamp;
    integers[(corner << 3) + PARENT] = parent;
    integers[(corner << 3) + LANDING] = landing;
    const total = length + doubles[(corner << 2) + ESTIMATE];
    this.queue.push(corner, ((total * BUCKETS_PER_STEP) | 0) - this.firstBucket);
  }
}
