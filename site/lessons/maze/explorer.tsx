import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { settledAndWaiting } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing } from '../reference.js';
import { RIGHT_FIRST, UP_FIRST, orderName } from './directions.js';
import { MazeFigure, pathMoves } from './figure.js';
import { playStack, useMazeTimeline } from './playback.js';
import { StackTable } from './slot-table.js';
import { runStack } from './stack-program.js';
import { evidence, order } from './study.js';

function ExplorerFigure(): VNode {
  const { dfs } = evidence.value;
  const playback = playStack(dfs, useMazeTimeline(dfs));
  const { frame, moment } = playback;
  const [popped, held] = settledAndWaiting(frame);
  return (
    <MazeFigure
      {...playback}
      aside={<StackTable variables={moment.variables} />}
      readouts={[
        pathMoves(frame),
        { ...held, id: 'stack' },
        { ...popped, id: 'popped' },
        {
          id: 'visited',
          label: say('Visited', '已访问'),
          value: frame.settledCount + frame.waitingCount,
        },
      ]}
    />
  );
}

/** Sets the reader's order of directions beside another. */
function comparison(): VNode {
  const { world, dfs, bfs } = evidence.value;
  const other = order.value === RIGHT_FIRST ? UP_FIRST : RIGHT_FIRST;
  const [own, rival] = [order.value, other].map(orderName);
  const [moves, otherMoves, fewest] = [dfs.cost, runStack(world, other).cost, bfs.queued.cost];
  return say(
    p`In the order ${own}, she finds a path of ${moves} move(s). In the order ${rival}, she finds one of ${otherMoves}. The shortest path has ${fewest}. She stops at the first path that she finds, so *DFS does not guarantee a shortest path*.`,
    p`按${own}的顺序，她找到的路径是 ${moves} 步；按${rival}的顺序，是 ${otherMoves} 步。最短路径是 ${fewest} 步。她找到一条路径就停下，所以 *DFS 不保证找到最短路径*。`,
  );
}

export const explorerPart: PartPlan = {
  title: () =>
    say('Depth-first search: one explorer and a stack', '深度优先搜索：一个探路者和一个栈'),
  Figure: ExplorerFigure,

  text: () => [
    say(
      [
        p`Send in one explorer with a piece of chalk. She marks each cell that she enters as {visited}. From there she tries the four directions in a fixed order, and moves to the first neighbour that is neither a wall nor visited. If there is none, she goes back one cell and tries its remaining directions, which is called {backtracking}. The whole method is {dfs}.`,
        p`She keeps her way back on a {stack}: last in, first out. Going forward *pushes* a cell on top, and backtracking *pops* it off. Each entry holds a row, a column and [dir], the direction last taken from that cell, so that on coming back she can carry on with the next one. Directions are numbered 0 to 3 in the order that she tries them, and −1 means none yet.`,
        p`The stack is an array, and [top] is the index, or *slot*, of its newest entry. When the goal is on top, the stack from bottom to top is the path. If the stack empties, so that [top] is −1, there is no path. The number on a cell is how many cells the stack held once it was pushed.`,
      ],
      [
        p`派一个探路者带着粉笔走进迷宫。每到一格，她就做个记号，表示这一格已经{visited}过；然后按固定的顺序试探四个方向，走进第一个不是墙、也没有访问过的邻格。如果没有这样的邻格，就退回上一格，接着试那一格剩下的方向，这叫{backtracking}。这种走法就是{dfs}。`,
        p`来时的路记在一个{stack}里。栈是后进先出的：前进一步，新的格子*入栈*；回溯一步，栈顶的格子*出栈*。栈的每个元素存放行号、列号和 [dir]。[dir] 是上一次从这一格走出去的方向，退回来时就从下一个方向接着试。四个方向按试探的先后编号为 0 到 3，−1 表示还没有走过任何方向。`,
        p`栈用数组实现，[top] 是栈顶元素的下标。栈顶是终点时，从栈底到栈顶就是一条路径。如果栈空了，也就是 [top] 变成 −1，就说明没有路径。图中每个格子上的数，是它刚入栈时栈中的格子数。`,
      ],
    ),
    evidence.value.dfs.cost === Infinity ? noRouteText() : comparison(),
  ],

  ledger: () => {
    const { world, dfs, bfs, library } = evidence.value;
    const method = say(
      'The library’s depth-first search, in the same order of directions.',
      '用库中的深度优先搜索，按同样的方向顺序再算一遍。',
    );
    return [
      {
        id: 'moves',
        quantity: say('Moves in her path', '她的路径步数'),
        expected: library.dfs.cost,
        measured: dfs.cost,
        method,
      },
      {
        id: 'deepest',
        quantity: say('Most cells on the stack', '栈中最多的格子数'),
        expected: library.dfs.mostWaiting,
        measured: dfs.mostHeld,
        method,
      },
      {
        id: 'fewest',
        quantity: say('Moves in a shortest path', '最短路径的步数'),
        expected: ringByRing(world)[goalOf(world)],
        measured: bfs.queued.cost,
        method: say(
          'Find every cell one move from the start, then two moves, and so on.',
          '先找出离起点一步的所有格子，再找两步的，依此类推。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, then press Step for one push or pop, or Next line for one line of the program. Then change the order of directions, which starts as up, right, down, left. Books that use the compass call right “east”.',
        toWatch:
          'The stack grows as she goes forward, and shrinks at a dead end. A popped cell keeps its mark, so she never enters it again.',
        itShows:
          'DFS finds a path whenever there is one. Which path it finds, and how long that is, can depend on the order of directions.',
      },
      {
        toTry:
          '回到开头，按“单步”做一次入栈或出栈，或者按“下一行”执行一行程序。本课默认按上、右、下、左的顺序试探，换一种再看看。教材里的东、南、西、北，就是这里的右、下、左、上。',
        toWatch: '前进时栈变高，遇到死路时栈变矮。出栈的格子仍然带着标记，所以她不会再走进去。',
        itShows: '只要有路径，DFS 就一定能找到。但找到哪一条、有多长，可能随方向顺序而变。',
      },
    ),
};
