import { type FlowField, type Grid, type Point, flowField } from 'floodpath';
import { say } from '../../app/language.js';
import { gridOf } from '../../model/convert.js';
import { painted } from '../../model/edits.js';
import { BLOCKED, FLOOR, isSamePoint, markerAt } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { MUD, isWithin, openPoints, worldWith } from './maps.js';
import { directionOf, mudRule, placesRule, pointsIn } from './phrases.js';

const SIZE = { width: 8, height: 6 };

function walkFrom(field: FlowField, point: Point): Point[] {
  const next = field.next(point);
  return next ? [point, ...walkFrom(field, next)] : [point];
}

/** Whether every neighbour of least distance is a wrong way to go. */
function isMisleading(grid: Grid, field: FlowField, point: Point): boolean {
  const around = grid.neighbours(point);
  const least = Math.min(...around.map((to) => field.distanceAt(to)));
  return around.every(
    (to) => field.distanceAt(to) > least || least + grid.costAt(to) > field.distanceAt(point),
  );
}

export function flowSheet(dice: Dice): Sheet | null {
  const start = dice.point([0, 1], [0, 5]);
  const goals = [dice.point([4, 7], [0, 1]), dice.point([4, 7], [4, 5])];
  const world = worldWith(SIZE, start, goals, () =>
    dice.chance(15) ? BLOCKED : dice.chance(28) ? MUD : FLOOR,
  );
  const grid = gridOf(world);
  const field = flowField(grid, goals);
  if (openPoints(world).some((point) => field.distanceAt(point) === Infinity)) return null;
  const path = walkFrom(field, start);
  const goalOf = (point: Point): number =>
    goals.findIndex((goal) => walkFrom(field, point).some((step) => isSamePoint(step, goal)));

  // Each lettered cell sets a trap: the least distance, the cell's own cost, the other goal.
  const free = openPoints(world).filter((point) => !markerAt(world, point));
  const A = dice.pick(free.filter((point) => isMisleading(grid, field, point)));
  const B = dice.pick(free.filter((point) => grid.costAt(point) === MUD));
  const C = dice.pick(
    free.filter((point) => goalOf(point) !== goalOf(start) && field.distanceAt(point) > 2),
  );
  const W = dice.pick(path.slice(1, -1));
  if (!A || !B || !C || !W) return null;
  const letters = { A, B, C, W };
  if (new Set(Object.values(letters).map(({ x, y }) => `${x},${y}`)).size < 4) return null;
  const walled = painted(world, [W], BLOCKED);
  const repaired = flowField(gridOf(walled), goals);
  const risen = openPoints(walled).filter(
    (point) => repaired.distanceAt(point) > field.distanceAt(point),
  );
  const isCutOff = risen.some((point) => repaired.distanceAt(point) === Infinity);
  const isStartRisen = risen.some((point) => isSamePoint(point, start));
  if (isCutOff || !isStartRisen || !isWithin(risen.length, 3, 8)) return null;

  const asked = [A, B, C];
  return {
    world,
    letters,
    solution: {
      path,
      distances: [...field.distances()],
      caption: () =>
        say(
          'The map shows the distances and the walker’s path before W becomes a wall.',
          '图中是 W 砌成墙之前的各格距离和行人的路径。',
        ),
    },
    rules: () => [
      placesRule(world),
      mudRule(),
      ...say(
        [
          'A cell’s distance is the least cost of going from it to either goal.',
          'Its arrow points at the next cell of a shortest path. Among equals, take the first of up, right, down and left.',
        ],
        [
          '一个格子的距离，是从它走到任一终点的最小代价。',
          '它的箭头指向最短路径上的下一格；有几个方向可选时，按上、右、下、左的顺序取第一个。',
        ],
      ),
    ],
    questions: () => [
      {
        text: say(
          'Flood backwards from both goals at once, and write each cell’s distance on the map. Then fill in the table.',
          '从两个终点同时反向泛洪，把每个格子的距离写在图上，然后填表。',
        ),
        table: [
          [say('Cell', '格子'), 'A', 'B', 'C'],
          [say('Distance', '距离'), ...asked.map((point) => field.distanceAt(point))],
          [
            say('Arrow', '箭头方向'),
            ...asked.map((point) => directionOf(point, walkFrom(field, point)[1])),
          ],
          [say('Goal reached', '走到的终点'), ...asked.map((point) => `G${goalOf(point) + 1}`)],
        ],
      },
      {
        text: say(
          'A walker follows the arrows from S. Write its path, and what it pays.',
          '一个行人从 S 出发沿箭头走。写出他的路径和付出的代价。',
        ),
        blanks: [
          { label: say('Cost', '代价'), answer: field.distanceAt(start) },
          { label: say('Path', '路径'), answer: pointsIn(path), isLong: true },
        ],
      },
      {
        text: say(
          'Now W becomes a wall. What is the distance of S after the repair? Apart from W, which cells’ distances rise?',
          '现在把 W 砌成墙。修补之后，S 的距离是多少？除 W 以外，哪些格子的距离变大了？',
        ),
        blanks: [
          { label: say('Distance of S', 'S 的距离'), answer: repaired.distanceAt(start) },
          {
            label: say('Cells, in any order', '格子（顺序不限）'),
            answer: pointsIn(risen),
            isLong: true,
          },
        ],
      },
    ],
  };
}
