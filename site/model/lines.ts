import { type HexLayout, type Point, hexToPixel, pixelToHex, toAxial } from 'floodpath';
import { type Shape, nearestCell } from './world.js';

/** The cells of one floor from `from` to `to` with no gap, so that a quick stroke leaves no leak. */
export function lineBetween(shape: Shape, from: Point, to: Point): Point[] {
  const line = shape.hex ? hexagonsBetween(from, to, shape.hex) : squaresBetween(from, to);
  // Along a jagged edge, a line of hexagons may pass just outside the map.
  return line.map((point) => nearestCell(shape, { ...point, z: from.z }));
}

function squaresBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const line = [from];
  for (let [x, y] = [0, 0]; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    line.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return line;
}

/** Keeps a line that runs along the sides of hexagons to one side of them. */
const NUDGE = 1e-6;

function hexagonsBetween(from: Point, to: Point, hex: HexLayout): Point[] {
  const [first, last] = [toAxial(from, hex), toAxial(to, hex)];
  const [q, r] = [last.q - first.q, last.r - first.r];
  const steps = Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  const [start, end] = [hexToPixel(from, hex, 1), hexToPixel(to, hex, 1)];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (axis: 'x' | 'y'): number =>
      start[axis] + ((end[axis] - start[axis]) * step) / Math.max(steps, 1) + NUDGE;
    return pixelToHex({ x: along('x'), y: along('y') }, hex, 1);
  });
}
