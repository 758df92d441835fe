// What pointing at a cell says.
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import { BLOCKED, NO_CELL, type World } from '../../model/world.js';
import type { Field } from './field.js';
import { nameOf } from './study.js';

/** The ground alone, and the cell's distance if one is given. It tells nothing of arrows. */
export function explainGround(world: World, cell: number, distance = Infinity): string {
  const [here, cost] = [nameOf(cell), world.costs[cell]];
  if (cost === BLOCKED) return say(`${here} is a wall.`, `${here} 是墙。`);
  return distance < Infinity
    ? say(
        `${here} has distance ${distance}. Entering it costs ${cost}.`,
        `${here} 的距离是 ${distance}，进入它的代价是 ${cost}。`,
      )
    : say(`${here}: entering it costs ${cost}.`, `${here}：进入它的代价是 ${cost}。`);
}

export function explainFlood(
  world: World,
  frame: SearchState,
  cell: number,
  isToGoal: boolean,
): string {
  if (frame.stateOf(cell) === 'unseen') return explainGround(world, cell);
  if (frame.numberOf(cell) === 0) return explainGoal(cell);
  const predecessor = frame.parentOf(cell);
  const sum = explainSum(
    cell,
    frame.numberOf(cell),
    predecessor,
    frame.numberOf(predecessor),
    isToGoal,
  );
  return frame.stateOf(cell) === 'settled'
    ? sum + say(' It is closed.', '它已经关闭。')
    : sum + say(' It is in the open list.', '它在开放列表中。');
}

export function explainArrow(world: World, { distances, arrows }: Field, cell: number): string {
  if (world.costs[cell] === BLOCKED) return explainGround(world, cell);
  if (distances[cell] === 0) return explainGoal(cell);
  const [here, next] = [nameOf(cell), arrows[cell]];
  if (next === NO_CELL) {
    return say(
      `${here} has no path to a goal, so it has no arrow.`,
      `${here} 没有通向终点的路径，所以没有箭头。`,
    );
  }
  return explainSum(cell, distances[cell], next, distances[next], true);
}

function explainGoal(cell: number): string {
  const here = nameOf(cell);
  return say(`${here} is a goal, so its distance is 0.`, `${here} 是终点，距离为 0。`);
}

function explainSum(
  cell: number,
  mine: number,
  other: number,
  theirs: number,
  isToGoal: boolean,
): string {
  const [here, there] = [nameOf(cell), nameOf(other)];
  const entered = isToGoal ? there : here;
  return say(
    `${here}: distance ${mine} = ${theirs} on ${there} + ${mine - theirs} to enter ${entered}.`,
    `${here}：距离 ${mine} = ${there} 的距离 ${theirs} + 进入 ${entered} 的代价 ${mine - theirs}。`,
  );
}
