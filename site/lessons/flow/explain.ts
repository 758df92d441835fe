// What pointing at a cell says.
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import { BLOCKED, NO_CELL, type World } from '../../model/world.js';
import type { Chart } from './chart.js';
import { nameOf } from './study.js';

/** The ground alone, and the cell's number if one is given. It tells nothing of arrows. */
export function explainGround(world: World, cell: number, number = Infinity): string {
  const [here, cost] = [nameOf(cell), world.costs[cell]];
  if (cost === BLOCKED) return say(`${here} is a wall.`, `${here} 是墙。`);
  return number < Infinity
    ? say(
        `${here} holds ${number}. Entering it costs ${cost}.`,
        `${here} 的数字是 ${number}，进入它的代价是 ${cost}。`,
      )
    : say(`${here}: entering it costs ${cost}.`, `${here}：进入它的代价是 ${cost}。`);
}

export function explainFlood(
  world: World,
  frame: SearchState,
  cell: number,
  isInward: boolean,
): string {
  if (frame.stateOf(cell) === 'unseen') return explainGround(world, cell);
  const parent = frame.parentOf(cell);
  if (parent === NO_CELL) return explainGoal(cell);
  const sum = explainSum(cell, frame.numberOf(cell), parent, frame.numberOf(parent), isInward);
  const isSettled = frame.stateOf(cell) === 'settled';
  return sum + (isSettled ? say(' Settled.', '已确定。') : say(' Waiting.', '等待中。'));
}

export function explainArrow(world: World, { numbers, arrows }: Chart, cell: number): string {
  if (world.costs[cell] === BLOCKED) return explainGround(world, cell);
  if (numbers[cell] === 0) return explainGoal(cell);
  const [here, next] = [nameOf(cell), arrows[cell]];
  if (next === NO_CELL) {
    return say(`${here} has no way to a goal, so no arrow.`, `${here} 到不了终点，所以没有箭头。`);
  }
  return explainSum(cell, numbers[cell], next, numbers[next], true);
}

function explainGoal(cell: number): string {
  const here = nameOf(cell);
  return say(`${here} is a goal, so its number is 0.`, `${here} 是终点，数字为 0。`);
}

function explainSum(
  cell: number,
  mine: number,
  other: number,
  theirs: number,
  isInward: boolean,
): string {
  const [here, there] = [nameOf(cell), nameOf(other)];
  const entered = isInward ? there : here;
  return say(
    `${here}: ${mine} = ${theirs} on ${there} + ${mine - theirs} to enter ${entered}.`,
    `${here}：${mine} = ${there} 的 ${theirs} + 进入 ${entered} 的代价 ${mine - theirs}。`,
  );
}
