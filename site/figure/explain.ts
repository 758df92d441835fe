import type { Point } from 'floodpath';
import { say } from '../app/language.js';
import { asXY, showNumber } from '../app/wording.js';
import { byDevice } from '../board/device.js';
import type { SearchState } from '../model/search-state.js';
import { beside } from '../model/seams.js';
import { BLOCKED, NO_CELL, type World, cellOf, markerAt, pointOf } from '../model/world.js';
import { stateNames } from '../board/state-names.js';

/** Says where a cell's number comes from: its predecessor's distance plus the step. */
export function explainNumber(
  world: World,
  frame: SearchState | null,
  point: Point,
  route = frame?.route,
  diagonalCost = Math.SQRT2,
): string {
  return explainSum(world, frame, point, diagonalCost) + explainRole(world, route ?? [], point);
}

/** What the picture shows by shape, for those who cannot see it. */
export function explainRole(world: World, route: ArrayLike<number>, point: Point): string {
  if (markerAt(world, point) === 'goals') return say(' Goal.', '终点。');
  const isOnRoute = Array.prototype.includes.call(route, cellOf(world, point));
  return isOnRoute ? say(' On the path.', '在路径上。') : '';
}

function explainSum(
  world: World,
  frame: SearchState | null,
  point: Point,
  diagonalCost: number,
): string {
  const cell = cellOf(world, point);
  const here = asXY(point);
  if (world.costs[cell] === BLOCKED) return say(`${here} is a wall.`, `${here} 是墙。`);
  const cost = showNumber(world.costs[cell]);
  if (frame === null || frame.stateOf(cell) === 'unseen') {
    return say(
      `${here} has not been reached. Entering it costs ${cost}.`,
      `${here} 尚未到达，进入它的代价是 ${cost}。`,
    );
  }
  const parent = frame.parentOf(cell);
  if (parent === NO_CELL) {
    return say(`${here} is a start, so g = 0.`, `${here} 是起点，所以 g = 0。`);
  }
  const from = pointOf(world, parent);
  const near = beside(world, point, from);
  const [across, down] = [Math.abs(point.x - near.x), Math.abs(point.y - near.y)];
  const length = Math.max(across, down, 1);
  const isSlanted = across > 0 && down > 0 && !world.hex;
  const slant = diagonalCost === Math.SQRT2 ? '√2' : showNumber(diagonalCost);
  const paid = frame.numberOf(cell) - frame.numberOf(parent);
  const isOwnCost =
    Math.abs(paid / (length * world.costs[cell] * (isSlanted ? diagonalCost : 1)) - 1) < 1e-6;
  // A turn, or the ground under a big unit, can add to the cell's own cost.
  const step = isOwnCost
    ? `${length > 1 ? `${length}×` : ''}${cost}${isSlanted ? `×${slant}` : ''}`
    : showNumber(paid);
  const [mine, theirs] = [cell, parent].map((each) => showNumber(frame.numberOf(each)));
  const { settled, waiting } = stateNames(frame.frontier);
  const state = frame.stateOf(cell) === 'settled' ? settled : waiting;
  return say(
    `${here}: g = ${mine} = ${theirs} at its predecessor ${asXY(from)} + ${step} to enter. ${state}.`,
    `${here}：g = ${mine} = 前驱 ${asXY(from)} 的 ${theirs} + 进入代价 ${step}。${state}。`,
  );
}

export function pointingHint(): string {
  const verb = byDevice(say('Point at', '指向'), say('Tap', '点'));
  return say(
    `${verb} a cell to see where its number comes from.`,
    `${verb}一个格子，看看它的数字从哪里来。`,
  );
}
