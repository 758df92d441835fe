import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import type { Pen } from '../../board/pen.js';
import type { Layer } from '../../board/scene.js';
import { BLOCKED, type World } from '../../model/world.js';
import { fill, thinly } from './field-layers.js';
import type { Snapshot } from './march.js';

const WIDEST_TRACK = 0.7;

/** The walkers, and the tracks that they wear, which widen with use. */
export function crowdLayer({ costs }: World, snapshot: Snapshot): Layer {
  const { walking, stranded, arrivedCount, traffic } = snapshot;
  const count = walking.length + stranded.length + arrivedCount;
  // A few walkers would be lost on the map at the size that suits a throng.
  const radius = count > 100 ? 0.12 : 0.22;
  return {
    under: (pen): void => {
      for (const [cell, counts] of traffic) {
        for (const [next, passed] of counts) {
          // A new wall covers the track that led through its cell.
          if (costs[cell] === BLOCKED || costs[next] === BLOCKED) continue;
          const [from, to] = [pen.centreOf(cell), pen.centreOf(next)];
          pen.context.moveTo(from.x, from.y);
          pen.context.lineTo(to.x, to.y);
          pen.stroke(pen.palette.union, WIDEST_TRACK * Math.sqrt(passed / count));
        }
      }
    },
    over: (pen): void => {
      for (const point of walking) addDot(pen, point, radius);
      thinly(pen, 0.9, () => {
        fill(pen, pen.palette.start);
      });
      for (const point of stranded) addCross(pen, point, radius);
      pen.stroke(pen.palette.route, 0.06);
    },
    keys: [
      ['flow-walker', say('Walker', '行人')],
      ['flow-stranded', say('No path', '没有路径')],
      ['flow-track', say('Track', '足迹')],
    ],
  };
}

function addDot({ context, view }: Pen, point: Point, radius: number): void {
  const [x, y] = [view.left + point.x * view.scale, view.top + point.y * view.scale];
  const pixels = Math.max(radius * view.scale, 1.4);
  context.moveTo(x + pixels, y);
  context.arc(x, y, pixels, 0, 2 * Math.PI);
}

function addCross(pen: Pen, { x, y }: Point, reach: number): void {
  for (const slant of [reach, -reach]) {
    pen.through([
      { x: x - reach, y: y - slant },
      { x: x + reach, y: y + slant },
    ]);
  }
}
