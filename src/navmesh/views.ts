import type { Point } from '../grid/types.js';
import { doubled } from '../collections/grow.js';
import type { Mesh } from './mesh.js';
import { type Coordinates, leaning, length, side } from './plane.js';

/**
 * A ray from a root: a point's number for the ray through that point, or its complement for the ray
 * straight away from it. Rays are never stored as computed points, so tests against them are exact.
 */
export type Ray = number;

export function awayFrom(point: number): Ray {
  return ~point;
}

/** Above 0 if the point is left of the ray's line, and below 0 if it is right. */
export function sideOfRay(xy: Coordinates, root: number, ray: Ray, point: number): number {
  if (ray === point) return 0;
  return ray >= 0 ? side(xy, root, ray, point) : side(xy, ~ray, root, point);
}

/** How far from `a` to `b` the ray crosses, from 0 to 1. */
export function shareAlong(xy: Coordinates, root: number, ray: Ray, a: number, b: number): number {
  if (ray === a) return 0;
  if (ray === b) return 1;
  const through = ray >= 0 ? ray : ~ray;
  const before = leaning(xy, root, through, a);
  return before / (before - leaning(xy, root, through, b));
}

/**
 * Polyanya's search nodes. A view is the stretch of a door that a root sees between two rays.
 *
 *        left ╲     ╱ right
 *      ───●────╲═══╱──────●───  door
 *               ╲ ╱
 *               root
 */
export class Views {
  roots = new Int32Array(64);
  /** As an edge of the polygon on the root's side, so it runs from right to left. */
  doors = new Int32Array(64);
  rights = new Int32Array(64);
  lefts = new Int32Array(64);

  private count = 0;
  private readonly spares: number[] = [];

  constructor(
    private readonly mesh: Mesh,
    private readonly xy: Coordinates,
  ) {}

  add(root: number, door: number, right: Ray, left: Ray): number {
    const view = this.spares.pop() ?? this.count++;
    if (view === this.roots.length) this.grow();
    this.roots[view] = root;
    this.doors[view] = door;
    this.rights[view] = right;
    this.lefts[view] = left;
    return view;
  }

  /** Frees a settled view's number, so that memory follows the views that wait. */
  release(view: number): void {
    this.spares.push(view);
  }

  clear(): void {
    this.count = this.spares.length = 0;
  }

  /** For a point beyond the door. */
  holds(view: number, point: number): boolean {
    const root = this.roots[view];
    return (
      sideOfRay(this.xy, root, this.rights[view], point) >= 0 &&
      sideOfRay(this.xy, root, this.lefts[view], point) <= 0
    );
  }

  /** Where the view's two rays meet its door. */
  ends(view: number): [Point, Point] {
    const { xy, mesh } = this;
    const [a, b] = [mesh.origins[this.doors[view]], mesh.endOf(this.doors[view])];
    const endOn = (ray: Ray): Point => {
      const share = shareAlong(xy, this.roots[view], ray, a, b);
      return {
        x: xy[2 * a] * (1 - share) + xy[2 * b] * share,
        y: xy[2 * a + 1] * (1 - share) + xy[2 * b + 1] * share,
      };
    };
    return [endOn(this.rights[view]), endOn(this.lefts[view])];
  }

  /** The shortest way from the root through the view to the goal, were there no walls beyond. */
  estimate(view: number, goal: number): number {
    const { xy, mesh } = this;
    const root = this.roots[view];
    const a = mesh.origins[this.doors[view]];
    const b = mesh.endOf(this.doors[view]);
    // Turned so that the door runs along the first axis, from 0 to its width.
    const width = length(xy[2 * b] - xy[2 * a], xy[2 * b + 1] - xy[2 * a + 1]);
    const cos = (xy[2 * b] - xy[2 * a]) / width;
    const sin = (xy[2 * b + 1] - xy[2 * a + 1]) / width;
    const rootX = xy[2 * root] - xy[2 * a];
    const rootY = xy[2 * root + 1] - xy[2 * a + 1];
    const goalX = xy[2 * goal] - xy[2 * a];
    const goalY = xy[2 * goal + 1] - xy[2 * a + 1];
    const rootAlong = rootX * cos + rootY * sin;
    const goalAlong = goalX * cos + goalY * sin;
    // Dropping the signs mirrors a goal on the root's side to the far side.
    const rootOff = Math.abs(rootY * cos - rootX * sin);
    const goalOff = Math.abs(goalY * cos - goalX * sin);

    const straight = rootAlong + (goalAlong - rootAlong) * (rootOff / (rootOff + goalOff) || 0);
    const first = width * shareAlong(xy, root, this.rights[view], a, b);
    const last = width * shareAlong(xy, root, this.lefts[view], a, b);
    const through = Math.max(first, Math.min(last, straight));
    return length(through - rootAlong, rootOff) + length(goalAlong - through, goalOff);
  }

  private grow(): void {
    this.roots = doubled(this.roots);
    this.doors = doubled(this.doors);
    this.rights = doubled(this.rights);
    this.lefts = doubled(this.lefts);
  }
}
