import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { Scene } from '../../board/scene.js';
import { explainNumber } from '../../figure/explain.js';
import { type ExercisePlan, type Question, pickFor } from '../../lesson-kit/exercise.js';
import { Frame } from '../../model/frame.js';
import { openCells } from '../../model/world.js';
import { boxed, cellOptions, nextFrame, timesOf, waitingIn } from '../moments.js';
import { goalOf } from '../reference.js';
import { assumedPath } from './layers.js';
import { gapsToGoal } from './reference.js';
import { evidence, nameOf } from './study.js';
import { SearchView } from './view.js';

function viewOf(frame: Frame): SearchView {
  return new SearchView(evidence.value[4], frame);
}

function numbersIn(frame: Frame): Scene {
  return { ...viewOf(frame).scene('number'), route: [] };
}

/** Pointing tells of h only once the map does, or it would give the answer away. */
const explain: Question['explain'] = (point, { world, frame, numberOf }) =>
  frame instanceof Frame && numberOf
    ? viewOf(frame).explain(point)
    : explainNumber(world, frame, point, []);

const itsF: ExercisePlan = {
  id: 'total',
  title: () => say('Its f', 'f 是多少'),
  ask: (round) => {
    const { world, library } = evidence.value[4];
    const { recording, settled } = library.astar;
    const goal = goalOf(world);
    const cell = pickFor(
      round,
      settled.slice(1).filter((each) => each !== goal),
    );
    if (cell === undefined) return null;
    const now = new Frame(recording, recording.settledAt[cell] - 1);
    const view = viewOf(now);
    const [name, g, f] = [nameOf(cell), now.numberOf(cell), view.fOf(cell)];
    const [across, down] = gapsToGoal(world, cell);
    return {
      prompt: say(
        `The map shows g. With 4 moves and the goal at ${nameOf(goal)}, what is f in the boxed cell, ${name}?`,
        `图上显示的是 g。按四方向走，终点在 ${nameOf(goal)}，方框里的 ${name} 的 f 是多少？`,
      ),
      before: boxed(numbersIn(now), cell),
      after: boxed(view.scene('total', [assumedPath(world, cell, 4)]), cell),
      focus: [cell],
      answer: f,
      reason: say(
        `h is ${across} across + ${down} up or down, whatever lies between. So f = g + h = ${g} + ${across + down} = ${f}.`,
        `它与终点相差 ${across} 列、${down} 行，中间有什么都不用管。所以 f = g + h = ${g} + ${across + down} = ${f}。`,
      ),
      explain,
    };
  },
};

const expandedNext: ExercisePlan = {
  id: 'next',
  title: () => say('Which is closed next', '下一个关闭谁'),
  ask: (round) => {
    const { recording, settled } = evidence.value[4].library.astar;
    const time = pickFor(
      round,
      timesOf(recording).filter((at) => recording.waitingCounts[at] > 1),
    );
    if (time === undefined) return null;
    const now = new Frame(recording, time);
    const view = viewOf(now);
    const next = settled[time];
    const options = cellOptions(now, next, waitingIn(now), (cell) =>
      say(`${nameOf(cell)}, h = ${view.hOf(cell)}`, `${nameOf(cell)}，h = ${view.hOf(cell)}`),
    );
    const [name, g, f] = [nameOf(next), now.numberOf(next), view.fOf(next)];
    const rivals = options.filter(({ cell }) => cell !== next && view.fOf(cell) === f);
    const sum = `${g} + ${view.hOf(next)} = ${f}`;
    const tieBreak = rivals.some(({ cell }) => now.numberOf(cell) === g)
      ? say(
          ' Of those that tie, none has a greater g, and it comes first in reading order.',
          '平局的格子里没有 g 比它大的，而按从上到下、从左到右的顺序，它排在最前。',
        )
      : say(' Of those that tie, it has the greatest g.', '在平局的格子里，它的 g 最大。');
    return {
      prompt: say(
        'The map shows g. Which lettered cell does A* close next? A tie goes to the greatest g, and then to the first cell in reading order.',
        '图上显示的是 g。标了字母的格子里，A* 下一个关闭谁？f 相同时先取 g 大的，再按从上到下、从左到右的顺序。',
      ),
      before: numbersIn(now),
      after: { ...viewOf(nextFrame(now)).scene('total'), route: [] },
      focus: options.map(({ cell }) => cell),
      answer: options,
      reason:
        say(
          `${name} has f = ${sum}, and no f in the open list is lower.`,
          `${name} 的 f = ${sum}，开放列表里没有更小的 f。`,
        ) + (rivals.length > 0 ? tieBreak : ''),
      explain,
    };
  },
};

const closedOrNot: ExercisePlan = {
  id: 'spared',
  title: () => say('Closed or not', '会不会关闭'),
  ask: (round) => {
    const { world, library, h } = evidence.value[4];
    const { astar, dijkstra } = library;
    const { cost } = dijkstra;
    const fOf = (cell: number): number => dijkstra.numbers[cell] + h[cell];
    if (cost === Infinity) return null;
    const marginOf = (cell: number): number => Math.abs(fOf(cell) - cost);
    // The close calls are worth asking, but what becomes of a tie cannot be told from its f.
    const byMargin = dijkstra.settled
      .slice(1)
      .filter((each) => marginOf(each) > 0)
      .sort((a, b) => marginOf(a) - marginOf(b));
    const cell = pickFor(round, byMargin.slice(0, Math.ceil(byMargin.length / 4)));
    if (cell === undefined) return null;
    const isClosed = astar.settled.includes(cell);
    const [name, goal] = [nameOf(cell), nameOf(goalOf(world))];
    const sum = `${dijkstra.numbers[cell]} + ${h[cell]} = ${fOf(cell)}`;
    return {
      prompt: say(
        `The map shows g from Dijkstra’s algorithm, with 4 moves. The goal, ${goal}, has g = ${cost}. Will A* close the boxed cell, ${name}, too?`,
        `图上是 Dijkstra 算法按四方向求出的 g，终点 ${goal} 的 g 是 ${cost}。A* 也会关闭方框里的 ${name} 吗？`,
      ),
      before: boxed(numbersIn(new Frame(dijkstra.recording)), cell),
      after: boxed(viewOf(new Frame(astar.recording)).scene('total'), cell),
      focus: [cell],
      answer: [
        { label: say('Yes', '会'), isRight: isClosed },
        { label: say('No', '不会'), isRight: !isClosed },
      ],
      reason: isClosed
        ? say(
            `Its f is ${sum}, below the goal’s ${cost}, so its turn comes first.`,
            `它的 f 是 ${sum}，低于终点的 ${cost}，所以会先轮到它。`,
          )
        : say(
            `Its f is at least ${sum}, above the goal’s ${cost}, so the search is over before its turn.`,
            `它的 f 至少是 ${sum}，高于终点的 ${cost}，还没轮到它，搜索就结束了。`,
          ),
      explain,
    };
  },
};

const octile: ExercisePlan = {
  id: 'octile',
  title: () => say('The octile distance', '八方向距离'),
  ask: (round) => {
    const { world, h } = evidence.value[8];
    const cell = pickFor(
      round,
      openCells(world).filter((each) => {
        const [across, down] = gapsToGoal(world, each);
        // Near enough to count on the map, and in need of both kinds of step.
        return across !== down && Math.min(across, down) > 0 && Math.max(across, down) < 8;
      }),
    );
    if (cell === undefined) return null;
    const goal = goalOf(world);
    const [short, long] = gapsToGoal(world, cell).sort((a, b) => a - b);
    const sum = `${short} × √2 + ${long - short} ≈ ${showNumber(h[cell])}`;
    const before = boxed({ world, frame: null }, cell);
    return {
      prompt: say(
        `With 8 moves and the goal at ${nameOf(goal)}, what is h in the boxed cell, ${nameOf(cell)}? Give it to one decimal place.`,
        `按八方向走，终点在 ${nameOf(goal)}，方框里的 ${nameOf(cell)} 的 h 是多少？保留一位小数。`,
      ),
      before,
      after: { ...before, layers: [assumedPath(world, cell, 8)] },
      focus: [cell, goal],
      answer: h[cell],
      reason: say(
        `Go ${short} diagonally to get in line with the goal, then ${long - short} straight, heedless of walls and mud: ${sum}.`,
        `不管墙和泥，先斜走 ${short} 步与终点对齐，再直走 ${long - short} 步：${sum}。`,
      ),
    };
  },
};

export const ASTAR_EXERCISES = [itsF, expandedNext, closedOrNot, octile];
