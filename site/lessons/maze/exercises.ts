import { shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { listed } from '../../app/wording.js';
import { type ExercisePlan, type Question, pickFor } from '../../lesson-kit/exercise.js';
import { Frame } from '../../model/frame.js';
import { cellOf, pointOf } from '../../model/world.js';
import { boxed, cellOptions, nextFrame, timesOf, waitingIn } from '../moments.js';
import { orderName } from './directions.js';
import { explainVisit, mazeScene } from './figure.js';
import { evidence, nameOf, order } from './study.js';

const explain: Question['explain'] = (point, { frame }) =>
  frame ? explainVisit(frame, point) : nameOf(cellOf(evidence.value.world, point));

function neighboursOf(cell: number): number[] {
  const { library, world } = evidence.value;
  return library.grid.neighbours(pointOf(world, cell)).map((point) => cellOf(world, point));
}

const explorersMove: ExercisePlan = {
  id: 'explorer',
  title: () => say('The next step of DFS', 'DFS 的下一步'),
  ask: (round) => {
    const { dfs } = evidence.value.library.recordings;
    const moments = timesOf(dfs)
      .map((time) => new Frame(dfs, time))
      .filter((frame) => !nextFrame(frame).isOver && neighboursOf(frame.focus).length > 2);
    const now = pickFor(round, moments);
    if (!now) return null;
    const next = nextFrame(now);
    const [here, there] = [nameOf(now.focus), nameOf(next.focus)];
    return {
      prompt: say(
        `Depth-first search tries the directions in the order ${orderName(order.value)}. The top of the stack is ${here}. Which cell is on top after one more push or pop?`,
        `深度优先搜索按${orderName(order.value)}的顺序试探，现在栈顶是 ${here}。再做一次入栈或出栈之后，栈顶是哪一格？`,
      ),
      before: boxed(mazeScene(now), now.focus),
      after: mazeScene(next),
      answer: cellOptions(now, next.focus, neighboursOf(now.focus), nameOf),
      reason:
        now.stateOf(next.focus) === 'unseen'
          ? say(
              `In that order, ${there} is the first open neighbour that has not been visited, so it is pushed.`,
              `按这个顺序，${there} 是第一个不是墙、也没有访问过的邻格，所以它入栈。`,
            )
          : say(
              `Every open neighbour has been visited, so ${here} is popped and the search backtracks to ${there}.`,
              `不是墙的邻格都已经访问过了，所以 ${here} 出栈，回溯到 ${there}。`,
            ),
      explain,
    };
  },
};

const generation: ExercisePlan = {
  id: 'generation',
  title: () => say('Which layer', '在第几层'),
  ask: (round) => {
    const { recordings, bfs } = evidence.value.library;
    const cell = pickFor(
      round,
      bfs.settled.filter((each) => bfs.numbers[each] >= 4),
    );
    if (cell === undefined) return null;
    const queued = recordings.bfs;
    const predecessor = bfs.parents[cell];
    const earlier = bfs.parents[bfs.parents[predecessor]];
    const [name, from, number] = [nameOf(cell), nameOf(predecessor), bfs.numbers[cell] + 1];
    return {
      prompt: say(
        `Breadth-first search has come this far, and the start is layer 1. In which layer is the boxed cell, ${name}?`,
        `广度优先搜索已经进行到图中这一步，起点是第 1 层。方框里的 ${name} 在第几层？`,
      ),
      before: boxed(mazeScene(new Frame(queued, queued.seenAt[earlier])), cell),
      after: boxed(mazeScene(new Frame(queued, queued.seenAt[cell])), cell),
      answer: number,
      reason: say(
        `It is first reached from ${from}, in layer ${number - 1}, so it is in the next layer.`,
        `搜索最先从第 ${number - 1} 层的 ${from} 到达它，所以它在下一层。`,
      ),
      explain,
    };
  },
};

const frontOfQueue: ExercisePlan = {
  id: 'queue',
  title: () => say('Next from the queue', '谁先出队'),
  ask: (round) => {
    const { recordings, slots } = evidence.value.library;
    const queued = recordings.bfs;
    const moments = timesOf(queued).flatMap((time) => {
      const now = new Frame(queued, time);
      const first = slots[time].cell;
      // Within one layer the order cannot be read off the map.
      const later = waitingIn(now).filter((cell) => now.numberOf(cell) > now.numberOf(first));
      return later.length > 0 ? [{ now, first, later }] : [];
    });
    const moment = pickFor(round, moments);
    if (!moment) return null;
    const { now, first, later } = moment;
    const number = now.numberOf(first) + 1;
    return {
      prompt: say(
        'The lettered cells are all in the queue. Which of them leaves it first?',
        '标了字母的格子都在队列里。其中哪一个最先出队？',
      ),
      before: mazeScene(now),
      after: mazeScene(nextFrame(now)),
      answer: cellOptions(now, first, later, nameOf),
      reason: say(
        `First in, first out. ${nameOf(first)} is in layer ${number}, and all of that layer joined before any of layer ${number + 1}. It is in slot ${now.time}, at the front.`,
        `先进先出。${nameOf(first)} 在第 ${number} 层，而这一层的格子全都排在第 ${number + 1} 层之前。它在下标 ${now.time} 处，正好是队头。`,
      ),
      explain,
    };
  },
};

const countPaths: ExercisePlan = {
  id: 'count',
  title: () => say('Count the shortest paths', '数一数最短路径'),
  ask: (round) => {
    const { world, library } = evidence.value;
    const { grid, recordings, bfs } = library;
    const pathsTo = (cell: number): ReturnType<typeof shortestPaths> =>
      shortestPaths(grid, world.starts, pointOf(world, cell));
    const predecessorsOf = (cell: number): number[] =>
      neighboursOf(cell).filter((other) => bfs.numbers[other] === bfs.numbers[cell] - 1);
    const meetings = bfs.settled.filter((cell) => predecessorsOf(cell).length > 1);
    const cell = pickFor(
      round,
      meetings.filter((each) => pathsTo(each).count <= 20),
    );
    if (cell === undefined) return null;
    const paths = pathsTo(cell);
    const shares = predecessorsOf(cell).map((predecessor) =>
      say(
        `${pathsTo(predecessor).count} by way of ${nameOf(predecessor)}`,
        `经过 ${nameOf(predecessor)} 的 ${pathsTo(predecessor).count} 条`,
      ),
    );
    const before = boxed({ ...mazeScene(new Frame(recordings.bfs)), route: [] }, cell);
    return {
      prompt: say(
        `How many shortest paths lead from the start to the boxed cell, ${nameOf(cell)}?`,
        `从起点到方框里的 ${nameOf(cell)}，最短路径共有几条？`,
      ),
      before,
      after: { ...before, union: paths.cells().map((point) => cellOf(world, point)) },
      answer: Number(paths.count),
      reason: say(
        `Add up the paths to its neighbours in the layer before: ${listed(shares)}.`,
        `它在上一层的邻格都可以作前驱，把到这些格子的条数加起来：${listed(shares)}。`,
      ),
      explain,
    };
  },
};

export const MAZE_EXERCISES = [explorersMove, generation, frontOfQueue, countPaths];
