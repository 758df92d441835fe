import type { Layout } from '../grid/layout.js';
import type { Point } from '../grid/types.js';

/** This many points take 800 MB. Many more would exhaust the heap, and that ends the process. */
const MOST_POINTS = 2 ** 24;

/** The cells as an array of points. A huge one makes each point when it is read. */
export function pointList(layout: Layout, cells: ArrayLike<number>): Point[] {
  const points = new Array<Point>(cells.length);
  if (cells.length <= MOST_POINTS) {
    for (let index = 0; index < cells.length; index++) points[index] = layout.pointOf(cells[index]);
    return points;
  }
  const isUnmade = (key: string | symbol): boolean =>
    typeof key === 'string' && key in cells && +key < points.length && !(key in points);
  return new Proxy(points, {
    get: (_, key): unknown =>
      isUnmade(key) ? layout.pointOf(cells[Number(key)]) : Reflect.get(points, key),
    has: (_, key) => isUnmade(key) || key in points,
  });
}
