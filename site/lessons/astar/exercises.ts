import { say } from '../../app/language.js';
import { asXY, showNumber } from '../../app/wording.js';
import type { Scene } from '../../board/scene.js';
import { explainNumber } from '../../figure/explain.js';
import { type ExercisePlan, type Question, pickFor } from '../../lesson/exercise.js';
import { Frame } from '../../model/frame.js';
import { FLOOR, openCells, pointOf } from '../../model/world.js';
import { boxed, cellOptions, nextFrame, timesOf, waitingIn } from '../moments.js';
import { goalOf } from '../reference.js';
import { imaginedWay } from './layers.js';
import { cheapestOf, gapsToGoal } from './reference.js';
import { evidence, workspace } from './study.js';
import { SearchView } from './view.js';

function nameOf(cell: number): string {
  return asXY(pointOf(workspace.plan.world, cell));
}

function viewOf(frame: Frame): SearchView {
  return new SearchView(evidence.value[4], frame);
}

function numbersIn(frame: Frame): Scene {
  return { ...viewOf(frame).scene('number'), route: [] };
}

/** Pointing tells of estimates only once the map does, or it would give the answer away. */
const explain: Question['explain'] = (point, { world, frame, numberOf }) =>
  frame instanceof Frame && numberOf
    ? viewOf(frame).explain(point)
    : explainNumber(world, frame, point, []);

/** On a map that is all mud, an estimate is no longer a plain count of steps. */
function countsSteps(): boolean {
  return cheapestOf(workspace.world.value) === FLOOR;
}

const itsTotal: ExercisePlan = {
  id: 'total',
  title: () => say('Its total', '总和是几'),
  ask: (round) => {
    const { world, exact } = evidence.value[4];
    const { recording, settled } = exact.highest;
    const goal = goalOf(world);
    const cell = pickFor(
      round,
      settled.slice(1).filter((each) => each !== goal),
    );
    if (cell === undefined || !countsSteps()) return null;
    const now = new Frame(recording, recording.settledAt[cell] - 1);
    const view = viewOf(now);
    const [name, number, total] = [nameOf(cell), now.numberOf(cell), view.totalOf(cell)];
    const [across, down] = gapsToGoal(world, cell);
    return {
      prompt: say(
        `The map shows numbers. With 4 moves and the goal at ${nameOf(goal)}, what is the total of the boxed cell, ${name}?`,
        `图上显示的是数字。按四方向走，终点在 ${nameOf(goal)}，方框里的 ${name} 总和是几？`,
      ),
      before: boxed(numbersIn(now), cell),
      after: boxed(view.scene('total', [imaginedWay(world, cell, 4)]), cell),
      focus: [cell],
      answer: total,
      reason: say(
        `Its estimate is ${across} across + ${down} up or down, whatever lies between. With its number, that makes ${number} + ${across + down} = ${total}.`,
        `它与终点相差 ${across} 列、${down} 行，中间有什么都不用管。再加上它的数字：${number} + ${across + down} = ${total}。`,
      ),
      explain,
    };
  },
};

const settlesNext: ExercisePlan = {
  id: 'next',
  title: () => say('Which settles next', '下一个确定谁'),
  ask: (round) => {
    const { recording, settled } = evidence.value[4].exact.highest;
    const time = pickFor(
      round,
      timesOf(recording).filter((at) => recording.waitingCounts[at] > 1),
    );
    if (time === undefined) return null;
    const now = new Frame(recording, time);
    const view = viewOf(now);
    const next = settled[time];
    const options = cellOptions(now, next, waitingIn(now), (cell) =>
      say(
        `${nameOf(cell)}, estimate ${view.estimateOf(cell)}`,
        `${nameOf(cell)}，估计 ${view.estimateOf(cell)}`,
      ),
    );
    const [name, number, total] = [nameOf(next), now.numberOf(next), view.totalOf(next)];
    const rivals = options.filter(({ cell }) => cell !== next && view.totalOf(cell) === total);
    const sum = `${number} + ${view.estimateOf(next)} = ${total}`;
    const tieBreak = rivals.some(({ cell }) => now.numberOf(cell) === number)
      ? say(
          ' Of those that tie, none has a higher number, and it comes first in reading order.',
          '平局的格子里没有数字比它大的，而按从上到下、从左到右的顺序，它排在最前。',
        )
      : say(' Of those that tie, it has the highest number.', '在平局的格子里，它的数字最大。');
    return {
      prompt: say(
        'The map shows numbers. Which lettered cell does A* settle next? A tie goes to the highest number, and then by reading order.',
        '图上显示的是数字。标了字母的格子里，A* 下一个确定谁？平局时先取数字大的，再按从上到下、从左到右的顺序。',
      ),
      before: numbersIn(now),
      after: { ...viewOf(nextFrame(now)).scene('total'), route: [] },
      focus: options.map(({ cell }) => cell),
      answer: options,
      reason:
        say(
          `${name} totals ${sum}, and no waiting total is lower.`,
          `${name} 的总和是 ${sum}，等待中的总和没有比它更小的。`,
        ) + (rivals.length > 0 ? tieBreak : ''),
      explain,
    };
  },
};

const settledOrSpared: ExercisePlan = {
  id: 'spared',
  title: () => say('Settled or spared', '确定还是省下'),
  ask: (round) => {
    const { world, flood, exact, estimates } = evidence.value[4];
    const { cost } = flood;
    const totalOf = (cell: number): number => flood.numbers[cell] + estimates[cell];
    if (cost === Infinity) return null;
    const marginOf = (cell: number): number => Math.abs(totalOf(cell) - cost);
    // The close calls are worth asking, but what becomes of a tie cannot be told from its total.
    const byMargin = flood.settled
      .slice(1)
      .filter((each) => marginOf(each) > 0)
      .sort((a, b) => marginOf(a) - marginOf(b));
    const cell = pickFor(round, byMargin.slice(0, Math.ceil(byMargin.length / 4)));
    if (cell === undefined) return null;
    const isSettled = exact.highest.settled.includes(cell);
    const [name, goal] = [nameOf(cell), nameOf(goalOf(world))];
    const sum = `${flood.numbers[cell]} + ${estimates[cell]} = ${totalOf(cell)}`;
    return {
      prompt: say(
        `These are the flood’s numbers, with 4 moves. The goal, ${goal}, gets ${cost}. Will A* settle the boxed cell, ${name}, too?`,
        `这是洪水按四方向写下的数字，终点 ${goal} 的数字是 ${cost}。A* 也会确定方框里的 ${name} 吗？`,
      ),
      before: boxed(numbersIn(new Frame(flood.recording)), cell),
      after: boxed(viewOf(new Frame(exact.highest.recording)).scene('total'), cell),
      focus: [cell],
      answer: [
        { label: say('It settles', '会确定'), isRight: isSettled },
        { label: say('It is spared', '会省下'), isRight: !isSettled },
      ],
      reason: isSettled
        ? say(
            `Its total is ${sum}, below the goal’s ${cost}, so its turn comes first.`,
            `它的总和是 ${sum}，低于终点的 ${cost}，所以会先轮到它。`,
          )
        : say(
            `Its total is at least ${sum}, above the goal’s ${cost}, so the search is over before its turn.`,
            `它的总和至少是 ${sum}，高于终点的 ${cost}，还没轮到它，搜索就结束了。`,
          ),
      explain,
    };
  },
};

const octile: ExercisePlan = {
  id: 'octile',
  title: () => say('The octile estimate', '八方向的估计'),
  ask: (round) => {
    const { world, estimates } = evidence.value[8];
    const cell = pickFor(
      round,
      openCells(world).filter((each) => {
        const [across, down] = gapsToGoal(world, each);
        // Near enough to count on the map, and in need of both kinds of step.
        return across !== down && Math.min(across, down) > 0 && Math.max(across, down) < 8;
      }),
    );
    if (cell === undefined || !countsSteps()) return null;
    const goal = goalOf(world);
    const [short, long] = gapsToGoal(world, cell).sort((a, b) => a - b);
    const sum = `${short} × √2 + ${long - short} ≈ ${showNumber(estimates[cell])}`;
    const before = boxed({ world, frame: null }, cell);
    return {
      prompt: say(
        `With 8 moves and the goal at ${nameOf(goal)}, what is the estimate of the boxed cell, ${nameOf(cell)}? Give it to one decimal place.`,
        `按八方向走，终点在 ${nameOf(goal)}，方框里的 ${nameOf(cell)} 估计是多少？保留一位小数。`,
      ),
      before,
      after: { ...before, layers: [imaginedWay(world, cell, 8)] },
      focus: [cell, goal],
      answer: estimates[cell],
      reason: say(
        `Go ${short} diagonally to get in line with the goal, then ${long - short} straight, heedless of walls and mud: ${sum}.`,
        `不管墙和泥，先斜走 ${short} 步与终点对齐，再直走 ${long - short} 步：${sum}。`,
      ),
    };
  },
};

export const ASTAR_EXERCISES = [itsTotal, settlesNext, settledOrSpared, octile];
