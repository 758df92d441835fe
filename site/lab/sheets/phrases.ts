// Words that several sheets share.
import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import { type PointStyle, asXY } from '../../app/wording.js';
import { FLOOR, type World } from '../../model/world.js';
import { MUD } from './maps.js';

export function pointsIn(points: readonly Point[], style: PointStyle = asXY): string {
  return points.map(style).join(' ');
}

export function placesRule({ starts, goals }: World): string {
  const [start, ends] = [asXY(starts[0]), goals.map(asXY)];
  const places =
    goals.length === 1
      ? say(
          `The start S is ${start}, and the goal G is ${ends[0]}.`,
          `起点 S 是 ${start}，终点 G 是 ${ends[0]}。`,
        )
      : say(
          `The start S is ${start}. The goals G1 and G2 are ${ends[0]} and ${ends[1]}.`,
          `起点 S 是 ${start}，终点 G1 是 ${ends[0]}，G2 是 ${ends[1]}。`,
        );
  return (
    say(
      'Points are (x, y): x counts across and y down, from 0. ',
      '坐标写作 (x, y)：x 向右、y 向下，都从 0 数起。',
    ) + places
  );
}

export function mudRule(): string {
  return say(
    `A move goes up, right, down or left. Entering a white cell costs ${FLOOR}, and entering striped mud costs ${MUD}. Dark cells are walls. A shortest path is one of least cost.`,
    `每步向上、右、下、左走一格。进入白格的代价是 ${FLOOR}，进入带斜纹的泥地是 ${MUD}，深色格是墙。最短路径指代价最小的路径。`,
  );
}

/** The name of the way from one cell to another in line with it. */
export function directionOf(from: Point, to: Point): string {
  if (from.x === to.x) return to.y < from.y ? say('up', '上') : say('down', '下');
  return to.x < from.x ? say('left', '左') : say('right', '右');
}
