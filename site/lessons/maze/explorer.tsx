import { startSearch } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { routeSteps } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing } from '../reference.js';
import { stepsOf } from '../run.js';
import { MazeFigure, usePlayback } from './figure.js';
import { explore } from './reference.js';
import { StackTable } from './slot-table.js';
import { evidence } from './study.js';

function ExplorerFigure(): VNode {
  const { grid, world, recordings } = evidence.value;
  const playback = usePlayback(recordings.explorer);
  const { frame } = playback;
  const search = startSearch(grid, world.starts, world.goals, { algorithm: 'dfs' });
  search.step(frame.time);
  const stack = search.stack();
  const visited = frame.settledCount + frame.waitingCount;
  return (
    <MazeFigure
      {...playback}
      aside={<StackTable stack={stack} />}
      readouts={[
        routeSteps(frame),
        { id: 'stack', label: say('On the stack', '栈中格子'), value: stack.length },
        { id: 'visited', label: say('Visited', '到过的格子'), value: visited },
        { id: 'abandoned', label: say('Given up', '放弃的格子'), value: visited - stack.length },
      ]}
    />
  );
}

export const explorerPart: PartPlan = {
  title: () => say('One explorer and a stack', '一个探路者和一个栈'),
  Figure: ExplorerFigure,

  text: () => {
    const { explorer, clones } = evidence.value;
    const [moves, fewest] = [stepsOf(explorer.route), stepsOf(clones.route)];
    return [
      say(
        p`Send in one explorer with a piece of chalk. At each cell she tries up, right, down and left, and takes the first way that she has not chalked. When there is none, she backs up one cell and tries again. This is *depth-first search*.`,
        p`派一个探路者带着粉笔走进迷宫。每到一格，她依次试上、右、下、左，哪一格还没做过记号就走哪一格；四面都不行，就退回一格再试。这就是*深度优先搜索*。`,
      ),
      say(
        p`Apart from the chalk, all that she has to remember is the way back. That is a *stack*: going forward puts a cell on top, and backing up takes it off. When she reaches the exit, the stack is the route.`,
        p`除了粉笔记号，她只需要记住回去的路。这正是一个*栈*：前进一步，就把格子压到栈顶；后退一步，就把它弹出。走到出口时，栈里存的就是路线。`,
      ),
      moves === Infinity
        ? noRouteText()
        : say(
            p`Her route has ${moves} move(s), and the stack never holds more than ${explorer.mostWaiting} cell(s). The shortest route has ${fewest}. She takes the first route that she finds, so she gets the shortest only by luck.`,
            p`她的路线有 ${moves} 步，栈里最多只存过 ${explorer.mostWaiting} 个格子。而最短的路线是 ${fewest} 步。她找到一条就算数，能不能碰上最短的，全凭运气。`,
          ),
    ];
  },

  ledger: () => {
    const { world, explorer, clones } = evidence.value;
    const { route, deepest } = explore(world);
    return [
      {
        id: 'moves',
        quantity: say('Moves in her route', '她的路线步数'),
        expected: stepsOf(route),
        measured: stepsOf(explorer.route),
        method: say('The same walk, written as recursion.', '用递归写出同样的走法。'),
      },
      {
        id: 'deepest',
        quantity: say('Tallest stack', '栈的最大高度'),
        expected: deepest,
        measured: explorer.mostWaiting,
        method: say('The deepest call of that recursion.', '递归的最大深度。'),
      },
      {
        id: 'fewest',
        quantity: say('Fewest moves possible', '最少需要的步数'),
        expected: ringByRing(world)[goalOf(world)],
        measured: stepsOf(clones.route),
        method: say('Grow rings from the start, one at a time.', '从起点出发，一圈一圈向外数。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Reset and play. Then put a wall on (2,2).',
        toWatch:
          'The stack grows as she goes forward and shrinks in every dead end. A new wall can make her route shorter.',
        itShows: 'A stack finds a route with little memory, and promises nothing about its length.',
      },
      {
        toTry: '重置后播放。再在 (2,2) 砌一堵墙。',
        toWatch: '她前进时栈变高，遇到死胡同时栈变矮。多砌一堵墙，她的路线反而可能变短。',
        itShows: '栈用很少的内存就能找到路，但对路的长短不作任何保证。',
      },
    ),
};
