import { flood, shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { asRowColumn } from '../../app/wording.js';
import { gridOf } from '../../model/convert.js';
import { BLOCKED, FLOOR, isSamePoint } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { isWithin, searched, worldWith } from './maps.js';
import { pointsIn } from './phrases.js';

/** The textbook's 8×8 maze, and its border. */
const SIZE = { width: 10, height: 10 };
const SLOTS_ASKED = 9;

export function mazeSheet(dice: Dice): Sheet | null {
  const [start, goal] = [dice.point([1, 3], [1, 3]), dice.point([6, 8], [6, 8])];
  const world = worldWith(SIZE, start, [goal], ({ x, y }) =>
    isWithin(x, 1, 8) && isWithin(y, 1, 8) && !dice.chance(27) ? FLOOR : BLOCKED,
  );
  const grid = gridOf(world);
  const { cost: moves, count } = shortestPaths(grid, start, goal);
  if (!isWithin(moves, 9, 16) || !isWithin(count, 2, 20)) return null;
  const depthFirst = searched(grid, start, goal, { algorithm: 'dfs' });
  const { discover: pushed, settle: popped } = depthFirst.events;
  const backtracks = pushed.length - depthFirst.path.length;
  if (!isWithin(backtracks, 2, 12) || !isWithin(depthFirst.path.length - 1, moves + 2, 20))
    return null;

  const { events, path } = searched(grid, start, goal, { algorithm: 'bfs' });
  const slots = events.discover.slice(0, SLOTS_ASKED);
  const pre = slots.map(({ parent }) =>
    slots.findIndex(({ point }) => parent !== null && isSamePoint(point, parent)),
  );
  const [from, to] = [asRowColumn(start), asRowColumn(goal)];
  return {
    world,
    letters: {},
    solution: {
      path,
      distances: [...flood(grid, start).distances()],
      caption: () =>
        say(
          'The map shows the fewest moves from S to each cell, and the path of question 3.',
          '图中是从 S 到各格的最少步数，以及第 3 题的路径。',
        ),
    },
    rules: () =>
      say(
        [
          `Points are (row, column), from 0. The start S is ${from}, and the goal G is ${to}. Dark cells are walls.`,
          'Both searches try the neighbours in this order: up, right, down, left.',
          'A cell is marked when it joins the stack or the queue, and never joins again.',
          'DFS pushes one neighbour of the top cell at a time, and pops the top cell when there is none to push. It stops when it pushes G.',
          'In BFS, pre is the slot of the cell’s predecessor. S is in slot 0, with pre −1.',
        ],
        [
          `坐标写作 (行, 列)，从 0 数起。起点 S 是 ${from}，终点 G 是 ${to}。深色格是墙。`,
          '两种搜索都按上、右、下、左的顺序试探邻格。',
          '格子在入栈或入队时就做标记，以后不再入栈或入队。',
          'DFS 每次只让栈顶的一个邻格入栈；没有可走的邻格时，栈顶出栈。G 入栈时停止。',
          'BFS 中，pre 是前驱在队列中的下标。S 的下标是 0，它的 pre 是 −1。',
        ],
      ),
    questions: () => [
      {
        text: say(
          'Run depth-first search (DFS). Which cell is popped first, and how many are popped in all? Write the path that it finds.',
          '用深度优先搜索（DFS）走迷宫。第一个出栈的是哪个格子？一共有几个格子出栈？写出找到的路径。',
        ),
        blanks: [
          { label: say('First popped', '第一个出栈'), answer: asRowColumn(popped[0].point) },
          { label: say('Cells popped', '出栈个数'), answer: backtracks },
          {
            label: say('Path', '路径'),
            answer: pointsIn(depthFirst.path, asRowColumn),
            isLong: true,
          },
        ],
      },
      {
        text: say(
          `Run breadth-first search (BFS), and fill in the first ${SLOTS_ASKED} slots of its queue.`,
          `用广度优先搜索（BFS）走迷宫，填写队列的前 ${SLOTS_ASKED} 个元素。`,
        ),
        table: [
          [say('Slot', '下标'), ...slots.keys()],
          [say('Cell', '格子'), ...slots.map(({ point }) => asRowColumn(point))],
          ['pre', ...pre],
        ],
      },
      {
        text: say(
          'Finish the search, and follow pre back from G. Write that path from S to G, and count its moves.',
          '把 BFS 做完，再从 G 沿 pre 倒推。按从 S 到 G 的顺序写出这条路径，并数出步数。',
        ),
        blanks: [
          { label: say('Moves', '步数'), answer: moves },
          { label: say('Path', '路径'), answer: pointsIn(path, asRowColumn), isLong: true },
        ],
      },
      {
        text: say(
          'How many different shortest paths lead from S to G?',
          '从 S 到 G 一共有多少条不同的最短路径？',
        ),
        blanks: [{ label: say('Shortest paths', '条数'), answer: Number(count) }],
      },
    ],
  };
}
