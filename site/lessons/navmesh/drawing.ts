// Strokes of the pen that the figures share, in points of the plane.
import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import { doorLayer } from '../../board/mesh.js';
import type { Pen } from '../../board/pen.js';
import type { Layer, Scene } from '../../board/scene.js';
import { evidence, portals } from './study.js';
import './swatches.css';

export function onScreen({ view }: Pen, { x, y }: Point): Point {
  return { x: view.left + x * view.scale, y: view.top + y * view.scale };
}

export function addRing(pen: Pen, ring: readonly Point[]): void {
  pen.through(ring);
  pen.context.closePath();
}

/** Rings that run opposite ways would cancel where they overlap, so each is filled by itself. */
export function fillRings(
  pen: Pen,
  rings: readonly (readonly Point[])[],
  colour: string,
  opacity = 1,
): void {
  pen.context.globalAlpha = opacity;
  for (const ring of rings) {
    addRing(pen, ring);
    pen.fill(colour);
    // The hairline closes the seam between two that touch.
    if (opacity === 1) pen.stroke(colour, 0, 0.6);
    pen.context.beginPath();
  }
  pen.context.globalAlpha = 1;
}

export function drawDot(pen: Pen, point: Point, fill: string, edge: string, size = 1): void {
  const { x, y } = onScreen(pen, point);
  pen.context.arc(x, y, size * Math.min(6, 1.5 + 0.13 * pen.view.scale), 0, 2 * Math.PI);
  pen.fill(fill);
  pen.stroke(edge, 0, 1.5);
}

export interface LabelStyle {
  fill: string;
  ink: string;
  edge: string;
  isSquare?: boolean;
}

function labelPixels({ view }: Pen): number {
  return Math.max(9, Math.min(13, 0.44 * view.scale));
}

/** For labels of about four characters. */
export function wouldOverlap(pen: Pen, a: Point, b: Point): boolean {
  const height = labelPixels(pen) / pen.view.scale;
  return Math.abs(a.x - b.x) < 2.9 * height && Math.abs(a.y - b.y) < 1.3 * height;
}

/** A number or a letter on a plate, moved in from the map's edge so that it is not cut off. */
export function drawLabel(pen: Pen, point: Point, text: string, style: LabelStyle): void {
  const { context, view } = pen;
  const pixels = labelPixels(pen);
  // Restoring the font keeps the pen's memory of it true.
  context.save();
  context.font = `600 ${pixels}px system-ui, sans-serif`;
  const height = pixels + 4;
  const width = Math.max(height, context.measureText(text).width + 6);
  const inside = (place: number, side: number, reach: number): number =>
    Math.max(reach / view.scale, Math.min(side - reach / view.scale, place));
  const { x, y } = onScreen(pen, {
    x: inside(point.x, view.map.width, width / 2 + 1),
    y: inside(point.y, view.map.height, height / 2 + 1),
  });
  context.roundRect(x - width / 2, y - height / 2, width, height, style.isSquare ? 0 : height / 2);
  pen.fill(style.fill);
  pen.stroke(style.edge, 0, 1.25);
  context.fillStyle = style.ink;
  context.fillText(text, x, y + 0.5);
  context.restore();
}

/** A dashed line, with its name if the legend should list it. */
export function guideLayer(points: readonly Point[], name?: string): Layer {
  return {
    under: (pen): void => {
      pen.through(points);
      pen.stroke(pen.palette.ink, 0, 1.75, [2.5, 2.5]);
    },
    keys: name === undefined ? [] : [['mesh-guide', name]],
  };
}

export function portalLayer(): Layer {
  return { ...doorLayer(portals.value), keys: [['mesh-door', say('Portal', '公共边')]] };
}

/** The mesh on ground whose cells are faded: they are still there to edit, but nothing searches them. */
export function meshScene(...layers: Layer[]): Scene {
  const { world, polygons } = evidence.value;
  const faded: Layer = {
    under: (pen): void => {
      for (const { points } of polygons) addRing(pen, points);
      pen.context.globalAlpha = 0.55;
      pen.fill(pen.palette.floor);
      pen.context.globalAlpha = 1;
      pen.context.beginPath();
    },
  };
  return { world, frame: null, layers: [faded, ...layers, portalLayer()] };
}
