// The marks of a map that wraps or has floors.
import type { Point } from 'floodpath';
import { say } from '../app/language.js';
import { floorName } from '../app/wording.js';
import { wraps } from '../model/seams.js';
import { type Shape, floorsOf } from '../model/world.js';
import type { Pen } from './pen.js';

/** How far outside the cells a seam is drawn. */
const SEAM_GAP = 0.3;

/** A dashed line along each edge that is joined to the opposite one. */
export function drawSeams(pen: Pen): void {
  const { map, sheet } = pen.view;
  const { width, height } = sheet.floorSize;
  for (const z of sheet.floors) {
    const corner = sheet.cornerOf(z);
    const at = (x: number, y: number): Point => ({ x: corner.x + x, y: corner.y + y });
    for (const x of wraps(map, 'x') ? [-SEAM_GAP, width + SEAM_GAP] : [])
      pen.through([at(x, 0), at(x, height)]);
    for (const y of wraps(map, 'y') ? [-SEAM_GAP, height + SEAM_GAP] : [])
      pen.through([at(0, y), at(width, y)]);
  }
  pen.stroke(pen.palette.accent, 0, 2.5, [2.5, 2.5]);
}

export function drawFloorNames({ context, view, palette }: Pen): void {
  const { sheet, scale } = view;
  const pixels = Math.min(0.8 * sheet.headroom * scale, 18);
  if (pixels < 5) return;
  context.save();
  context.font = `600 ${pixels.toFixed(1)}px system-ui, sans-serif`;
  context.textAlign = 'left';
  context.fillStyle = palette.ink;
  for (const z of sheet.floors) {
    const { x, y } = view.onScreen(sheet.cornerOf(z));
    const seam = wraps(view.map, 'y') ? SEAM_GAP * scale : 0;
    context.fillText(floorName(z), x, y - seam - 0.75 * pixels);
  }
  context.restore();
}

/** For the legend: the class of a swatch, its meaning, and whether this map shows it. */
export function shapeKeys(shape: Shape): [string, string, unknown][] {
  return [
    ['seam', say('Joined edges', '相连的边'), shape.wrap],
    ['climb', say('Up or down a floor', '上楼或下楼'), floorsOf(shape) > 1],
  ];
}
