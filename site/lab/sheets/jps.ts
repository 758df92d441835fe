import { type Grid, type Point, shortestPaths } from 'floodpath';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { gridOf } from '../../model/convert.js';
import { legsOf } from '../../model/plane.js';
import { BLOCKED, FLOOR, type World, isSamePoint, markerAt } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { inReadingOrder, isWithin, openPoints, searched, worldWith } from './maps.js';
import { directionOf, placesRule, pointsIn } from './phrases.js';

const SIZE = { width: 10, height: 7 };

function drawWorld(dice: Dice): World {
  const [start, goal] = [dice.point([0, 1], [0, 6]), dice.point([8, 9], [0, 6])];
  const walls = Array.from({ length: 4 }, () => {
    const { x, y } = dice.point([2, 7], [0, 5]);
    const length = dice.between(2, 3);
    const isUpright = dice.chance(70);
    return Array.from({ length }, (_, along) =>
      isUpright ? { x, y: y + along } : { x: x + along, y },
    );
  }).flat();
  return worldWith(SIZE, start, [goal], (point) =>
    walls.some((wall) => isSamePoint(wall, point)) ? BLOCKED : FLOOR,
  );
}

/** The jump points that a search from `origin` finds when it closes that cell. */
function jumpsFrom(grid: Grid, origin: Point, goal: Point): Point[] {
  return searched(grid, origin, goal, { algorithm: 'jps' })
    .events.discover.filter(({ parent }) => parent !== null && isSamePoint(parent, origin))
    .map(({ point }) => point)
    .sort(inReadingOrder);
}

function isInLine(a: Point, b: Point): boolean {
  return a.x === b.x || a.y === b.y;
}

/** The forced neighbours of `stop`, for a straight jump from `origin`. */
function forcedAt(grid: Grid, origin: Point, stop: Point): Point[] {
  const [dx, dy] = [Math.sign(stop.x - origin.x), Math.sign(stop.y - origin.y)];
  const turns = [1, -1].flatMap((hand) => {
    const side = { x: stop.x + hand * dy, y: stop.y + hand * dx };
    const isBehind = ({ x, y }: Point): boolean => x === side.x - dx && y === side.y - dy;
    const justPassed = grid.neighbours({ x: stop.x - dx, y: stop.y - dy });
    return justPassed.some(isBehind) ? [] : [side, { x: side.x + dx, y: side.y + dy }];
  });
  return grid
    .neighbours(stop)
    .filter((point) => turns.some((turn) => isSamePoint(turn, point)))
    .sort(inReadingOrder);
}

export function jpsSheet(dice: Dice): Sheet | null {
  const world = drawWorld(dice);
  const [[start], [goal]] = [world.starts, world.goals];
  const grid = gridOf(world, { moves: 8, cutCorners: 'never' });
  const { count } = shortestPaths(grid, start, goal);
  if (!isWithin(count, 2, 15)) return null;
  const jumps = jumpsFrom(grid, start, goal);
  if (jumps.length < 2 || jumps.every((point) => isInLine(start, point))) return null;
  const { path } = searched(grid, start, goal, { algorithm: 'astar' });
  const straight = legsOf(path).filter((leg) => isInLine(...leg)).length;
  const diagonal = path.length - 1 - straight;
  // The walls must force a detour.
  if (diagonal === Math.abs(start.y - goal.y) && path.length - 1 === goal.x - start.x) return null;

  const origin = dice.pick(openPoints(world).filter((point) => !markerAt(world, point)));
  if (!origin) return null;
  const isLongJump = (to: Point): boolean => Math.hypot(to.x - origin.x, to.y - origin.y) >= 3;
  const stop = dice.pick(
    jumpsFrom(grid, origin, goal).filter(
      (to) => isInLine(origin, to) && isLongJump(to) && !markerAt(world, to),
    ),
  );
  if (!stop) return null;
  return {
    world,
    letters: { P: origin },
    solution: {
      path,
      caption: () =>
        say(
          'The map shows one shortest path. Any legal path with the counts of question 3 is right.',
          '图中只画了一条最短路径。合乎规则、步数与第 3 题答案相同的路径都算对。',
        ),
    },
    rules: () => [
      placesRule(world),
      ...say(
        [
          'Dark cells are walls. A straight move costs 1, and a diagonal one √2. A diagonal move needs both cells beside it to be open.',
          'After a straight move, an open cell at the side is a forced neighbour if the cell behind that one is a wall. So then is the cell diagonally ahead on that side, if the move to it is legal.',
          'A straight jump stops at G or at a cell with a forced neighbour. A diagonal jump stops at G or at a cell from which a straight jump along one of its two parts finds a jump point. A jump that can go no further finds nothing.',
        ],
        [
          '深色格是墙。直走一步的代价是 1，斜走一步是 √2。斜走时，两侧的格子都不能是墙。',
          '直走一步后，若侧面的格子不是墙，而它后方的格子是墙，它就是强迫邻居；这时同侧斜前方的格子只要能走，也是强迫邻居。',
          '直线跳跃停在 G 或有强迫邻居的格子上。斜向跳跃每走一步，都沿它的两个分量方向做直线跳跃，找到跳点就停在当前格，走到 G 也停。走不下去的跳跃找不到跳点。',
        ],
      ),
    ],
    questions: () => [
      {
        text: say(
          `Jump ${directionOf(origin, stop)} from P, which is ${asXY(origin)}. At which jump point do you stop, and what are its forced neighbours?`,
          `从 P ${asXY(origin)} 向${directionOf(origin, stop)}跳跃，会停在哪个跳点？它有哪些强迫邻居？`,
        ),
        blanks: [
          { label: say('Jump point', '跳点'), answer: asXY(stop) },
          {
            label: say('Forced neighbours, in any order', '强迫邻居（顺序不限）'),
            answer: pointsIn(forcedAt(grid, origin, stop)),
            isLong: true,
          },
        ],
      },
      {
        text: say(
          'Jump from S in all eight directions. Which jump points join the open list?',
          '从 S 向八个方向跳跃，哪些跳点会加入开放列表？',
        ),
        blanks: [
          {
            label: say('Jump points, in any order', '跳点（顺序不限）'),
            answer: pointsIn(jumps),
            isLong: true,
          },
        ],
      },
      {
        text: say(
          'Draw a shortest path from S to G on the map. Any one is right. How many straight and diagonal moves does it take?',
          '在图上画出一条从 S 到 G 的最短路径，任意一条都算对。它直走几步，斜走几步？',
        ),
        blanks: [
          { label: say('Straight', '直走'), answer: straight },
          { label: say('Diagonal', '斜走'), answer: diagonal },
        ],
      },
      {
        text: say(
          'Jumping skips paths that differ only in the order of their moves. With nothing skipped, how many shortest paths lead from S to G?',
          '跳点搜索略去了那些只是走法次序不同的路径。如果一条也不略去，从 S 到 G 共有多少条最短路径？',
        ),
        blanks: [{ label: say('Shortest paths', '条数'), answer: Number(count) }],
      },
    ],
  };
}
