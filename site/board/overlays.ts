// What lies on top of the cells: thin walls, badges, starts and goals.
import type { Point } from 'floodpath';
import { NO_CELL, type World, cellOf, contains } from '../model/world.js';
import type { Pen } from './pen.js';
import type { Badge } from './scene.js';

const SMALLEST_MARKER_RADIUS = 7;

/** A line on the side that two cells share, or a chevron that points through it. */
export function drawBarriers(pen: Pen, world: World): void {
  for (const { from, to, passage } of world.barriers) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const bend = { wall: 0, forward: 0.14, backward: -0.14 }[passage];
    const wing = passage === 'wall' ? 0.5 : 0.28;
    const at = (along: number, across: number): [number, number] => [
      along * x + across * y,
      along * y + across * x,
    ];
    pen.line(cellOf(world, from), at(0.5 - bend, -wing), at(0.5 + bend, 0), at(0.5 - bend, wing));
  }
  pen.stroke(pen.palette.wall, 0.13);
}

export function drawUnits(pen: Pen, world: World, size: number): void {
  const [near, far] = [-0.5, size - 0.5];
  for (const start of size > 1 ? world.starts : []) {
    pen.line(
      cellOf(world, start),
      [near, near],
      [far, near],
      [far, far],
      [near, far],
      [near, near],
    );
  }
  pen.stroke(pen.palette.start, 0.14, 2);
}

export function drawBadges(pen: Pen, badges: readonly Badge[], focus: number): void {
  for (const { cell, kind } of badges) {
    if (kind === 'meeting') {
      pen.line(cell, [-0.42, -0.42], [-0.34, -0.33], [-0.26, -0.42]);
      pen.line(cell, [-0.34, -0.33], [-0.34, -0.23]);
    } else if (kind === 'dead end') {
      pen.line(cell, [0.27, -0.42], [0.42, -0.27]);
      pen.line(cell, [0.42, -0.42], [0.27, -0.27]);
    }
  }
  pen.stroke(pen.palette.ink, 0.045);
  for (const { cell, kind } of badges) if (kind === 'spotlight') drawBox(pen, cell, 1.15);
  if (focus !== NO_CELL) drawBox(pen, focus, 1);
}

/** A start is a disc and a goal is a diamond. Each shows its number, or else its letter. */
export function drawMarkers(
  pen: Pen,
  world: World,
  labelOf: (cell: number) => string | null,
): void {
  const { context, palette, view } = pen;
  const radius = Math.max(
    SMALLEST_MARKER_RADIUS,
    Math.min(view.scale * 0.68, 9 + view.scale * 0.22),
  );
  // A mark in a picture is hundreds of markers, whose pale rims would hide one another.
  const taken = new Set<string>();
  const draw = (point: Point, isStart: boolean): void => {
    const { x, y } = view.centreOf(point);
    if (!contains(view.screen, { x, y })) return;
    const spot = String([isStart, Math.floor(x / radius), Math.floor(y / radius)]);
    if (view.scale < radius && taken.has(spot)) return;
    taken.add(spot);
    if (isStart) {
      context.arc(x, y, radius, 0, 2 * Math.PI);
    } else {
      const reach = 1.3 * radius;
      context.moveTo(x - reach, y);
      context.lineTo(x, y - reach);
      context.lineTo(x + reach, y);
      context.lineTo(x, y + reach);
      context.closePath();
    }
    pen.fill(isStart ? palette.start : palette.goal);
    pen.stroke(palette['on-marker'], 0, 1.5);
    const cell = cellOf(world, point);
    pen.write(
      cell,
      labelOf(cell) ?? (isStart ? 'S' : 'G'),
      palette['on-marker'],
      '700',
      1.9 * radius,
    );
  };
  for (const goal of world.goals) draw(goal, false);
  for (const start of world.starts) draw(start, true);
}

export function drawCursor(pen: Pen, cursor: number, parent: number): void {
  if (parent !== NO_CELL) pen.outline(parent, 1);
  pen.stroke(pen.palette.ink, 0, 1.5, [1, 2.5]);
  drawBox(pen, cursor, 1);
}

/** In two colours, so that it shows on any ground. */
function drawBox(pen: Pen, cell: number, side: number): void {
  pen.outline(cell, side, 8);
  pen.stroke(pen.palette.floor, 0, 5);
  pen.outline(cell, side, 8);
  pen.stroke(pen.palette.ink, 0, 2);
}
