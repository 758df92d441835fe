import { findPath, flood, shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { gridOf } from '../../model/convert.js';
import { BLOCKED, FLOOR } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { graphQuestion } from './graph.js';
import { MUD, openPoints, searched, worldWith } from './maps.js';
import { mudRule, placesRule, pointsIn } from './phrases.js';

const SIZE = { width: 8, height: 6 };

export function floodSheet(dice: Dice): Sheet | null {
  const [start, goal] = [dice.point([0, 1], [0, 5]), dice.point([5, 7], [0, 5])];
  const world = worldWith(SIZE, start, [goal], () =>
    dice.chance(15) ? BLOCKED : dice.chance(32) ? MUD : FLOOR,
  );
  const grid = gridOf(world);
  const { cost, count } = shortestPaths(grid, start, goal);
  if (count !== 1n) return null;
  const { events, path } = searched(grid, start, goal, { algorithm: 'dijkstra' });
  const fewest = findPath(grid, start, goal, { algorithm: 'bfs' }).path.length - 1;
  const field = flood(grid, start);
  const cells = openPoints(world);
  const isConnected = cells.every((point) => field.distanceAt(point) < Infinity);
  // The shortest path must take a detour, and stopping at the goal must save something.
  if (path.length - 1 === fewest || !isConnected || events.settle.length === cells.length) {
    return null;
  }
  const onGraph = graphQuestion(dice);
  return {
    world,
    letters: {},
    solution: {
      path,
      distances: [...field.distances()],
      caption: () =>
        say(
          'The map shows the distances of question 1, and the only shortest path.',
          '图中是第 1 题的各格距离，以及唯一的一条最短路径。',
        ),
    },
    rules: () => [
      placesRule(world),
      mudRule(),
      say(
        'S has distance 0. Dijkstra’s algorithm closes the open cell of least distance. Among equals it takes the least y, and then the least x.',
        'S 的距离是 0。Dijkstra 算法每次关闭开放列表中距离最小的格子；距离相同时先取 y 小的，再取 x 小的。',
      ),
    ],
    questions: () => [
      {
        text: say(
          'Flood the whole map from S, and write each cell’s distance on the map. What is the distance of G, and what is the greatest distance?',
          '从 S 泛洪整张地图，把每个格子的距离写在图上。G 的距离是多少？最大的距离是多少？',
        ),
        blanks: [
          { label: say('Distance of G', 'G 的距离'), answer: cost },
          {
            label: say('Greatest', '最大距离'),
            answer: Math.max(...cells.map((point) => field.distanceAt(point))),
          },
        ],
      },
      {
        text: say(
          'Write the shortest path from S to G. How many moves does it take, and how few would do if cost did not matter?',
          '写出从 S 到 G 的最短路径。它有多少步？如果不计代价，最少几步就能到达？',
        ),
        blanks: [
          { label: say('Moves', '步数'), answer: path.length - 1 },
          { label: say('Fewest moves', '最少步数'), answer: fewest },
          { label: say('Path', '路径'), answer: pointsIn(path), isLong: true },
        ],
      },
      {
        text: say(
          'If the search stops as soon as it closes G, how many cells has it closed, counting S and G?',
          '如果一关闭 G 就停止搜索，一共关闭了多少个格子（包括 S 和 G）？',
        ),
        blanks: [{ label: say('Cells closed', '关闭的格子数'), answer: events.settle.length }],
      },
      onGraph(),
    ],
  };
}
