import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { Scene } from '../../board/scene.js';
import { type ExercisePlan, pickFor } from '../../lesson-kit/exercise.js';
import { gridOf } from '../../model/convert.js';
import { Frame } from '../../model/frame.js';
import { FLOOR, cellOf, pointOf } from '../../model/world.js';
import { boxed, cellOptions, nextFrame, timesOf, waitingIn } from '../moments.js';
import { evidence, judged } from './study.js';

function nameOf(cell: number): string {
  return asXY(pointOf(evidence.value.priced, cell));
}

function sceneOf(frame: Frame): Scene {
  return { world: evidence.value.priced, frame, route: [] };
}

const closesNext: ExercisePlan = {
  id: 'next',
  title: () => say('Which closes next', '下一个关闭谁'),
  ask: (round) => {
    const { whole } = evidence.value;
    const times = timesOf(judged.value).filter((at) => judged.value.waitingCounts[at] > 1);
    const time = pickFor(round, times);
    if (time === undefined) return null;
    const now = new Frame(judged.value, time);
    const next = whole.settled[time];
    const answer = cellOptions(now, next, waitingIn(now), nameOf);
    const [name, number] = [nameOf(next), now.numberOf(next)];
    const isTied = answer.some(({ cell }) => cell !== next && now.numberOf(cell) === number);
    return {
      prompt: say(
        'The lettered cells are in the open list, and one of them is closed next. Which? Equal distances go in reading order.',
        '标了字母的格子都在开放列表中，下一个关闭的就在其中。是哪一个？距离相同时，先上后下、先左后右。',
      ),
      before: sceneOf(now),
      after: sceneOf(nextFrame(now)),
      focus: answer.map(({ cell }) => cell),
      answer,
      reason: isTied
        ? say(
            `No distance in the open list is below ${number}. Of the cells that tie at ${number}, ${name} comes first in reading order.`,
            `开放列表中没有比 ${number} 更小的距离。在同为 ${number} 的格子里，按从上到下、从左到右的顺序，${name} 排在最前。`,
          )
        : say(
            `${name} has g = ${number}, and nothing in the open list has less, so no other path to it could be shorter.`,
            `${name} 的 g 是 ${number}，开放列表中没有更小的，所以到它不会再有更短的路径。`,
          ),
    };
  },
};

const itsDistance: ExercisePlan = {
  id: 'number',
  title: () => say('What distance', '距离是多少'),
  ask: (round) => {
    const { whole, priced } = evidence.value;
    const entered = whole.settled.slice(1);
    const muddy = entered.filter((cell) => priced.costs[cell] > FLOOR);
    const cell = pickFor(round, round % 2 === 0 && muddy.length > 0 ? muddy : entered);
    if (cell === undefined) return null;
    const now = new Frame(judged.value, judged.value.seenAt[cell] - 1);
    const parent = whole.parents[cell];
    const [name, from, paid] = [nameOf(cell), nameOf(parent), whole.numbers[parent]];
    const [cost, dearest] = [priced.costs[cell], Math.max(...priced.costs)];
    const prices =
      dearest > FLOOR
        ? say(
            `Plain ground costs ${FLOOR}, and striped mud ${dearest}.`,
            `平地的代价是 ${FLOOR}，带斜纹的泥地是 ${dearest}。`,
          )
        : say(`Every cell costs ${FLOOR}.`, `每一格的代价都是 ${FLOOR}。`);
    return {
      prompt: say(
        `${prices} The next step writes a distance on the boxed cell, ${name}. What is it?`,
        `${prices}下一步就会给方框里的 ${name} 写上距离，是多少？`,
      ),
      before: boxed(sceneOf(now), cell),
      after: boxed(sceneOf(nextFrame(now)), cell),
      focus: [cell],
      answer: whole.numbers[cell],
      reason: say(
        `Its neighbour ${from} is closed with g = ${paid}, and relaxation writes ${paid} + ${cost}: a step costs the cell that it enters.`,
        `它的邻格 ${from} 关闭时 g = ${paid}，松弛后写下 ${paid} + ${cost}：一步的代价取决于进入的那一格。`,
      ),
    };
  },
};

const wayDown: ExercisePlan = {
  id: 'downhill',
  title: () => say('The way down', '往哪里下坡'),
  ask: (round) => {
    const { whole, priced, downhill } = evidence.value;
    const grid = gridOf(priced);
    const forks = downhill.slice(1).flatMap((below, index) => {
      const higher = grid
        .neighbours(pointOf(priced, downhill[index]))
        .map((point) => cellOf(priced, point))
        .filter((other) => whole.numbers[other] !== whole.numbers[below]);
      return higher.length > 0 ? [{ index, below, higher }] : [];
    });
    const fork = pickFor(round, forks);
    if (!fork) return null;
    const { index, below, higher } = fork;
    const cell = downhill[index];
    const end = new Frame(judged.value);
    const [name, number, cost] = [nameOf(cell), whole.numbers[cell], priced.costs[cell]];
    return {
      prompt: say(
        `You stand on the boxed cell, ${name}, whose distance is ${number}, and have only the distances to go by. Which lettered cell leads back to the start along a shortest path?`,
        `你站在方框里的 ${name}，脚下的距离是 ${number}，能依靠的只有各格的距离。往哪个标了字母的格子走，才能沿最短路径回到起点？`,
      ),
      before: boxed(sceneOf(end), cell),
      after: { ...sceneOf(end), route: downhill.slice(index) },
      focus: [cell],
      answer: cellOptions(end, below, higher, nameOf),
      reason: say(
        `Entering ${name} costs ${cost}, so its ${number} came from a neighbour that holds ${number - cost}, as ${nameOf(below)} does.`,
        `进入 ${name} 的代价是 ${cost}，所以它的 ${number} 一定来自距离为 ${number - cost} 的邻格，${nameOf(below)} 正是这样的格子。`,
      ),
    };
  },
};

export const FLOOD_EXERCISES = [closesNext, itsDistance, wayDown];
