// The shapes of Tiled's objects, in whatever unit they are given.
import { PI } from '../../grid/floats.js';
import type { Point } from '../../queries/index.js';
import type { RawObject } from './schema.js';

export interface Outline {
  corners: Point[];
  /** False for a polyline. */
  isClosed: boolean;
}

const ELLIPSE_CORNERS = 16;

/** From the object's own position, before it is rotated. */
export function outlineOf(object: RawObject): Outline {
  const { width = 0, height = 0, polygon, polyline, ellipse } = object;
  if (polygon?.length) return { corners: polygon, isClosed: true };
  if (polyline?.length) return { corners: polyline, isClosed: false };
  if (!ellipse) return rectangle(width, height);
  const corners = Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
    const angle = (2 * PI * index) / ELLIPSE_CORNERS;
    return { x: ((1 + Math.cos(angle)) * width) / 2, y: ((1 + Math.sin(angle)) * height) / 2 };
  });
  return { corners, isClosed: true };
}

export function rectangle(width: number, height: number): Outline {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return { corners, isClosed: true };
}

export function edgesOf({ corners, isClosed }: Outline): [Point, Point][] {
  const ends = isClosed ? [...corners.slice(1), corners[0]] : corners.slice(1);
  return ends.map((end, index) => [corners[index], end]);
}

/** The stretches of the level line at `y` that lie inside the edges, each as its two ends. */
export function spansAt(edges: readonly [Point, Point][], y: number): [number, number][] {
  const crossings = edges
    .filter(([from, to]) => from.y <= y !== to.y <= y)
    .map(([from, to]) => from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x))
    .sort((a, b) => a - b);
  return crossings.flatMap((x, index): [number, number][] =>
    index % 2 === 1 ? [[crossings[index - 1], x]] : [],
  );
}

/** A point of the shape that does not depend on how many corners it was drawn with. */
export function middleOf(object: RawObject): Point {
  const { width = 0, height = 0, polygon, polyline } = object;
  if (!polygon?.length && !polyline?.length) return { x: width / 2, y: height / 2 };
  const outline = outlineOf(object);
  const edges = edgesOf(outline);
  const centroid = outline.isClosed ? centroidOf(edges) : undefined;
  if (!centroid) return halfwayAlong(outline.corners);
  // The centroid of a bent shape may lie outside it.
  const spans = spansAt(edges, centroid.y);
  if (spans.length === 0) return halfwayAlong(outline.corners);
  if (spans.some(([left, right]) => left <= centroid.x && centroid.x <= right)) return centroid;
  const [left, right] = spans.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  return { x: (left + right) / 2, y: centroid.y };
}

/** Undefined for a shape without area. */
function centroidOf(edges: readonly [Point, Point][]): Point | undefined {
  let [twiceArea, x, y] = [0, 0, 0];
  for (const [from, to] of edges) {
    const cross = from.x * to.y - to.x * from.y;
    twiceArea += cross;
    x += (from.x + to.x) * cross;
    y += (from.y + to.y) * cross;
  }
  return twiceArea === 0 ? undefined : { x: x / (3 * twiceArea), y: y / (3 * twiceArea) };
}

function halfwayAlong(corners: Point[]): Point {
  const edges = edgesOf({ corners, isClosed: false });
  const lengths = edges.map(([from, to]) => Math.hypot(to.x - from.x, to.y - from.y));
  let left = lengths.reduce((sum, length) => sum + length, 0) / 2;
  for (const [index, [from, to]] of edges.entries()) {
    const share = left / lengths[index];
    if (share <= 1) {
      return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    }
    left -= lengths[index];
  }
  return corners[0];
}
