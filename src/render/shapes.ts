// What lies on top of the cells, in pixels. The PNG and the SVG draw the same shapes.
import type { Point } from '../queries/index.js';
import type { Colour } from './colours.js';

/** Points as x, y, x, y and so on. */
export type Outline = readonly number[];

/** Lines with round ends and joins. A line of one point is a disc. */
export interface Strokes {
  kind: 'strokes';
  lines: readonly Outline[];
  width: number;
  colour: Colour;
  opacity?: number;
}

/** Convex polygons, each clockwise. */
export interface Polygons {
  kind: 'polygons';
  outlines: readonly Outline[];
  colour: Colour;
}

export interface Label {
  kind: 'label';
  text: string;
  x: number;
  /** The middle of the capitals. */
  y: number;
  size: number;
  anchor: 'start' | 'middle' | 'end';
  colour: Colour;
  isBold?: boolean;
}

export type Shape = Strokes | Polygons | Label;

export function rectangle(left: number, top: number, right: number, bottom: number): Outline {
  return [left, top, right, top, right, bottom, left, bottom];
}

/** An arrowhead round (x, y), whose tip is (dx, dy) from there. */
export function triangle(x: number, y: number, dx: number, dy: number): Outline {
  const [wingX, wingY] = [-1.3 * dy, 1.3 * dx];
  return [x + dx, y + dy, x - dx + wingX, y - dy + wingY, x - dx - wingX, y - dy - wingY];
}

/** A line that goes all round a polygon. */
export function closed(outline: Outline): Outline {
  return [...outline, outline[0], outline[1]];
}

export function moved(shape: Shape, { x, y }: Point): Shape {
  if (x === 0 && y === 0) return shape;
  const move = (outline: Outline): Outline => outline.map((at, index) => at + (index % 2 ? y : x));
  if (shape.kind === 'label') return { ...shape, x: shape.x + x, y: shape.y + y };
  return shape.kind === 'strokes'
    ? { ...shape, lines: shape.lines.map(move) }
    : { ...shape, outlines: shape.outlines.map(move) };
}
