import { type Point, shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { gridOf } from '../../model/convert.js';
import { BLOCKED, FLOOR, cellOf, everyCell } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { MUD, isWithin, searched, worldWith } from './maps.js';
import { mudRule, placesRule, pointsIn } from './phrases.js';

const SIZE = { width: 8, height: 6 };
const ROUNDS_ASKED = 8;

export function astarSheet(dice: Dice): Sheet | null {
  const [start, goal] = [dice.point([0, 2], [0, 5]), dice.point([6, 7], [0, 5])];
  const world = worldWith(SIZE, start, [goal], () =>
    dice.chance(15) ? BLOCKED : dice.chance(28) ? MUD : FLOOR,
  );
  const grid = gridOf(world);
  const { cost, count } = shortestPaths(grid, start, goal);
  if (count !== 1n) return null;
  const h = ({ x, y }: Point): number => Math.abs(x - goal.x) + Math.abs(y - goal.y);
  const { events, path } = searched(grid, start, goal, { algorithm: 'astar' });
  const { discover, improve, settle: closed } = events;
  // With exactly one, "which cell's g falls?" has one answer.
  if (improve.length !== 1 || !isWithin(closed.length, path.length + 3, 24)) return null;
  const unguided = searched(grid, start, goal, { algorithm: 'dijkstra' }).events.settle.length;
  if (closed.length < ROUNDS_ASKED || unguided < closed.length + 5) return null;

  const [firstG, lastG] = [discover, [...discover, ...improve]].map((offers) => {
    const table = everyCell(world).map(() => Infinity);
    for (const { point, distance } of offers) table[cellOf(world, point)] = distance;
    return table;
  });
  const [lowered] = improve;
  const asked = closed.slice(0, ROUNDS_ASKED);
  return {
    world,
    letters: {},
    solution: {
      path,
      distances: lastG,
      caption: () =>
        say(
          'The map shows each g when A* stops, and the only shortest path.',
          '图中是 A* 停止时各格的 g，以及唯一的一条最短路径。',
        ),
    },
    rules: () => [
      placesRule(world),
      mudRule(),
      ...say(
        [
          'h is the Manhattan distance to G, and f = g + h. A* closes the open cell of least f. Among equals it takes the greatest g, then the least y, then the least x.',
          'A search stops when it closes G. Both S and G count as closed.',
        ],
        [
          'h 是到 G 的曼哈顿距离，f = g + h。A* 每次关闭开放列表中 f 最小的格子；f 相同时先取 g 大的，再取 y 小的，最后取 x 小的。',
          '关闭 G 时搜索停止。S 和 G 都计入关闭的格子。',
        ],
      ),
    ],
    questions: () => [
      {
        text: say(
          `Run A*, noting g on the map as you go. Fill in the first ${ROUNDS_ASKED} cells that it closes.`,
          `运行 A* 算法，边做边把 g 记在图上。填写最先关闭的 ${ROUNDS_ASKED} 个格子。`,
        ),
        table: [
          [say('Round', '轮次'), ...asked.map((_, round) => round + 1)],
          [say('Cell', '格子'), ...asked.map(({ point }) => asXY(point))],
          ['g', ...asked.map(({ distance }) => distance)],
          ['h', ...asked.map(({ point }) => h(point))],
          ['f', ...asked.map(({ point, distance }) => distance + h(point))],
        ],
      },
      {
        text: say(
          'Finish the search. Just once, relaxation lowers the g of a cell that is already in the open list. Which cell is it?',
          '把搜索做完。其间恰好有一次，松弛使一个已在开放列表中的格子的 g 变小。是哪个格子？',
        ),
        blanks: [
          { label: say('Cell', '格子'), answer: asXY(lowered.point) },
          { label: say('Old g', '原来的 g'), answer: firstG[cellOf(world, lowered.point)] },
          { label: say('New g', '新的 g'), answer: lowered.distance },
        ],
      },
      {
        text: say('Write the path that A* finds, and its cost.', '写出 A* 找到的路径和它的代价。'),
        blanks: [
          { label: say('Cost', '代价'), answer: cost },
          { label: say('Path', '路径'), answer: pointsIn(path), isLong: true },
        ],
      },
      {
        text: say(
          'How many cells does A* close? How many would it close with h = 0, which is Dijkstra’s algorithm?',
          'A* 一共关闭了多少个格子？如果令 h = 0，也就是改用 Dijkstra 算法，要关闭多少个？',
        ),
        blanks: [
          { label: 'A*', answer: closed.length },
          { label: 'Dijkstra', answer: unguided },
        ],
      },
    ],
  };
}
