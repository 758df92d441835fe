import type { Mesh } from './mesh.js';
import { type Coordinates, length } from './plane.js';
import { type Ray, shareAlong } from './views.js';

/** A rival must win by this share of the route's length, which is far more than rounding. */
const MARGIN = 1e-9;
/** Below this sine between a ray and a door, rounding may move the place where they cross. */
const GRAZING = 1e-5;

/**
 * Finds the views that no shortest route passes through, because a corner of the polygon before the
 * door has a shorter way to all of the view. Without this, among scattered obstacles, every corner
 * would look across the whole map.
 *
 *      ───●────p═══q──────●───  door
 *              ╲  ╱ ╲
 *               ╲╱   ● rival
 *              root
 *
 * The polygon is convex, so the rival sees the door. If the rival's number is no lower than the
 * root's, the places where it wins lie inside a branch of a hyperbola. That is convex too, so it is
 * enough to win at `p` and at `q`. A lower number is counted as the root's.
 */
export class Dominance {
  constructor(
    private readonly mesh: Mesh,
    private readonly xy: Coordinates,
    private readonly numbers: Float64Array,
  ) {}

  isDominated(root: number, door: number, right: Ray, left: Ray): boolean {
    const { xy, numbers } = this;
    const { origins, next } = this.mesh;
    const a = origins[door];
    const b = origins[next[door]];
    // Places are measured from `a`, so that a map far from the origin loses no digits.
    const x = xy[2 * a];
    const y = xy[2 * a + 1];
    const doorX = xy[2 * b] - x;
    const doorY = xy[2 * b + 1] - y;
    const rootX = xy[2 * root] - x;
    const rootY = xy[2 * root + 1] - y;
    const p = shareAlong(xy, root, right, a, b);
    const q = shareAlong(xy, root, left, a, b);
    const toP = length(p * doorX - rootX, p * doorY - rootY);
    const toQ = length(q * doorX - rootX, q * doorY - rootY);
    const margin = MARGIN * (numbers[root] + toP + toQ);

    let edge = door;
    do {
      const rival = origins[edge];
      const handicap = Math.max(0, numbers[rival] - numbers[root]) + margin;
      const rivalX = xy[2 * rival] - x;
      const rivalY = xy[2 * rival + 1] - y;
      if (
        handicap < toP &&
        handicap + length(p * doorX - rivalX, p * doorY - rivalY) < toP &&
        handicap + length(q * doorX - rivalX, q * doorY - rivalY) < toQ
      ) {
        const area = Math.abs(rootX * doorY - rootY * doorX);
        return area > GRAZING * length(doorX, doorY) * Math.max(toP, toQ);
      }
      edge = next[edge];
    } while (edge !== door);
    return false;
  }
}
