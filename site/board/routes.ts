// Routes, whose lines break where they cross a seam or change floor.
import type { Point } from 'floodpath';
import { beside } from '../model/seams.js';
import { contains, floorsOf, isSamePoint, pointOf } from '../model/world.js';
import type { Pen } from './pen.js';

export function drawRoutes(pen: Pen, route: ArrayLike<number>, former: ArrayLike<number>): void {
  for (const stretch of stretchesOf(pen, route, () => true)) trace(pen, stretch);
  pen.stroke(pen.palette.route, pen.view.scale > 30 ? 0.6 : 0.84, 2.5);
  // Rings leave the numbers readable, and show where the two routes share cells.
  for (const cell of Array.from(former)) pen.circle(cell, 0.5);
  pen.stroke(pen.palette.ink, 0.07);
}

/** `corners` are some of the cells of `route`. */
export function drawSmoothed(pen: Pen, corners: Int32Array, route: ArrayLike<number>): void {
  // A line may also run from one edge to the other across the map itself.
  const isStep = (from: number, to: number): boolean =>
    route[Array.prototype.indexOf.call(route, from) + 1] === to;
  for (const stretch of stretchesOf(pen, corners, isStep)) {
    pen.through(Array.from({ length: stretch.length }, (_, index) => stretch.placeAt(index)));
  }
  pen.stroke(pen.palette.ink, 0.12, 2);
}

/** An arrow on each cell from which the route goes to another floor. */
export function drawClimbs(pen: Pen, route: ArrayLike<number>): void {
  const { map, screen } = pen.view;
  const floorOf = (cell: number): number => Math.floor(cell / (map.width * map.height));
  for (let index = 1; index < route.length && floorsOf(map) > 1; index++) {
    const cell = route[index - 1];
    const rise = floorOf(route[index]) - floorOf(cell);
    if (rise !== 0 && contains(screen, pen.centreOf(cell))) pen.tag(cell, rise > 0 ? '▲' : '▼');
  }
}

/** An unbroken line through places of the sheet. They are made on demand: routes can be huge. */
interface Stretch {
  length: number;
  placeAt: (index: number) => Point;
}

/** A step across a seam runs out to the edge, and comes in again from the opposite one. */
function* stretchesOf(
  { view: { map, sheet } }: Pen,
  cells: ArrayLike<number>,
  isStep: (from: number, to: number) => boolean,
): Generator<Stretch> {
  const pointAt = (index: number): Point => pointOf(map, cells[index]);
  const isBreak = (index: number): boolean => {
    if (!map.wrap && floorsOf(map) === 1) return false;
    const [from, to] = [pointAt(index - 1), pointAt(index)];
    if (from.z !== to.z) return true;
    return !isSamePoint(beside(map, from, to), to) && isStep(cells[index - 1], cells[index]);
  };
  /** Half way from a cell to the one beyond the break, which on another floor is no way at all. */
  const tip = (index: number, beyond: number): Point => {
    const cell = pointAt(index);
    const centre = sheet.centreOf(cell);
    if (beyond < 0 || beyond === cells.length) return centre;
    const { x, y } = sheet.between(cell, beside(map, cell, pointAt(beyond)));
    return { x: centre.x + x / 2, y: centre.y + y / 2 };
  };
  for (let start = 0, end = 1; cells.length > 1 && end <= cells.length; end++) {
    if (end < cells.length && !isBreak(end)) continue;
    const [first, length] = [start, end - start + 2];
    const tips = [tip(first, first - 1), tip(end - 1, end)];
    const placeAt = (index: number): Point =>
      index === 0 || index === length - 1
        ? tips[Math.sign(index)]
        : sheet.centreOf(pointAt(first + index - 1));
    yield { length, placeAt };
    start = end;
  }
}

/** Leaves out what is off the screen, straight ahead or under a pixel long. */
function trace({ context, view }: Pen, { length, placeAt }: Stretch): void {
  const { width, height } = view.screen;
  const margin = 2 * view.scale;
  let last: Point | null = null;
  let next = view.onScreen(placeAt(0));
  for (let index = 1; index <= length; index++) {
    const { x, y } = next;
    if (index < length) next = view.onScreen(placeAt(index));
    const isVisible = x > -margin && y > -margin && x < width + margin && y < height + margin;
    if (isVisible && last && index < length) {
      const [across, down] = [x - last.x, y - last.y];
      const isStraight = Math.abs(across * (next.y - y) - down * (next.x - x)) < 1e-6;
      const isOnward = across * (next.x - x) + down * (next.y - y) > 0;
      if ((isStraight && isOnward) || Math.abs(across) + Math.abs(down) < 2) continue;
    }
    // A line of no length is not drawn, and a floor that is only passed through needs its dot.
    if (last) context.lineTo(x + 0.01, y);
    else if (isVisible) context.moveTo(x, y);
    last = isVisible ? { x, y } : null;
  }
}
