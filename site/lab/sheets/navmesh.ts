import { type Point, findPath } from 'floodpath';
import { NavMesh } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { gridOf } from '../../model/convert.js';
import { type Line, centreOf, legsOf, lengthOf } from '../../model/plane.js';
import { BLOCKED, FLOOR } from '../../model/world.js';
import type { Dice } from '../dice.js';
import type { Sheet } from '../sheet.js';
import { isWithin, worldWith } from './maps.js';
import { pointsIn } from './phrases.js';

const [ROOM_COUNT, HEIGHT, MOST_WIDTH] = [5, 9, 14];

/** A rectangle of the corridor, by the lines that bound it. */
type Room = Record<'left' | 'right' | 'top' | 'bottom', number>;

function drawRooms(dice: Dice): Room[] {
  let right = 0;
  return Array.from({ length: ROOM_COUNT }, () => {
    const [left, height] = [right, dice.between(2, 5)];
    const top = dice.between(0, HEIGHT - height);
    right += dice.between(2, 4);
    return { left, right, top, bottom: top + height };
  });
}

/** Above 0 if `b` is to the right of the ray from `o` to `a`, as y points down. */
function cross(o: Point, a: Point, b: Point): number {
  return (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x);
}

/** The corridor runs to the right, so a portal's left end is its upper one. */
function portalsOf(rooms: Room[]): Line[] {
  return rooms.slice(1).map(({ left: x, top, bottom }, before) => [
    { x, y: Math.max(top, rooms[before].top) },
    { x, y: Math.min(bottom, rooms[before].bottom) },
  ]);
}

export function navmeshSheet(dice: Dice): Sheet | null {
  const rooms = drawRooms(dice);
  const [first, last] = [rooms[0], rooms[ROOM_COUNT - 1]];
  const portals = portalsOf(rooms);
  if (last.right > MOST_WIDTH || portals.some(([left, right]) => left.y >= right.y)) return null;
  const startCell = dice.point([0, first.right - 1], [first.top, first.bottom - 1]);
  // The last room's first column holds its portal's number.
  const goalCell = dice.point([last.left + 1, last.right - 1], [last.top, last.bottom - 1]);
  const world = worldWith(
    { width: last.right, height: HEIGHT },
    startCell,
    [goalCell],
    ({ x, y }) =>
      rooms.some(
        ({ left, right, top, bottom }) =>
          isWithin(x, left, right - 1) && isWithin(y, top, bottom - 1),
      )
        ? FLOOR
        : BLOCKED,
  );
  const grid = gridOf(world);
  const [start, goal] = [centreOf(startCell), centreOf(goalCell)];
  const { waypoints: path } = NavMesh.fromGrid(grid).findPath(start, goal);
  const turns = path.slice(1, -1);
  const hands = new Set(turns.map((turn, at) => Math.sign(cross(path[at], turn, path[at + 2]))));
  // A corner that the path only grazes would be a turning point to some students and not to others.
  const isGrazed = (corner: Point): boolean =>
    legsOf(path).some(([a, b]) => a.x < corner.x && corner.x < b.x && cross(a, b, corner) === 0);
  if (hands.has(0) || hands.size < 2 || portals.flat().some(isGrazed)) return null;
  const [[firstLeft], [secondLeft]] = portals;
  const product = cross(start, firstLeft, secondLeft);
  if (product === 0) return null;

  const middles = portals.map(([left, right]) => ({ x: left.x, y: (left.y + right.y) / 2 }));
  const moves = findPath(grid, startCell, goalCell).cost;
  return {
    world,
    letters: {},
    portals,
    solution: {
      path,
      caption: () =>
        say(
          'The map shows the funnel’s path, which is the only shortest one.',
          '图中是漏斗算法的路径，也是唯一的一条最短路径。',
        ),
    },
    rules: () =>
      say(
        [
          `Points are (x, y), with y pointing down. The numbers label the grid lines. The start S is ${asXY(start)}, and the goal G is ${asXY(goal)}.`,
          `The white ground is a corridor of ${rooms.length} rectangles. The dashed lines are its portals, numbered from S to G. Left and right are those of a walker who is heading for G.`,
          'A path may go at any angle, and may touch a wall but not enter it.',
          'cross(o, a, b) = (ax − ox)(by − oy) − (ay − oy)(bx − ox). It is above 0 if b is to the right of the ray from o to a.',
        ],
        [
          `坐标写作 (x, y)，y 轴向下，图边的数字标的是格线。起点 S 是 ${asXY(start)}，终点 G 是 ${asXY(goal)}。`,
          `白色区域是由 ${rooms.length} 个矩形连成的通道。虚线是公共边，从 S 到 G 依次编号。左、右以走向 G 的行人为准。`,
          '路径可以沿任意方向走，可以贴着墙，但不能穿墙。',
          '叉积 cross(o, a, b) = (ax − ox)(by − oy) − (ay − oy)(bx − ox)。它大于 0 时，b 在射线 oa 的右侧。',
        ],
      ),
    questions: () => [
      {
        text: say('Write the two ends of each portal.', '写出每条公共边的两个端点。'),
        table: [
          [say('Portal', '公共边'), ...portals.map((_, index) => index + 1)],
          [say('Left end', '左端点'), ...portals.map(([left]) => asXY(left))],
          [say('Right end', '右端点'), ...portals.map(([, right]) => asXY(right))],
        ],
      },
      {
        text: say(
          'The funnel has its apex at S, and its left side passes through a, the left end of portal 1. Let b be the left end of portal 2. Is b to the left or the right of that side?',
          '漏斗顶点在 S，左边界经过公共边 1 的左端点 a。设 b 是公共边 2 的左端点，b 在这条边界的左侧还是右侧？',
        ),
        blanks: [
          { label: 'cross(S, a, b)', answer: product },
          {
            label: say('Left or right', '左侧还是右侧'),
            answer: product > 0 ? say('right', '右侧') : say('left', '左侧'),
          },
        ],
      },
      {
        text: say(
          'Run the funnel algorithm, and draw the shortest path on the map. List the points between S and G at which it turns, in order.',
          '运行漏斗算法，在图上画出最短路径，并依次写出 S 与 G 之间的各个拐点。',
        ),
        blanks: [{ label: say('Turning points', '拐点'), answer: pointsIn(turns), isLong: true }],
      },
      {
        text: say(
          'Compare the lengths of three paths: the shortest one that goes from cell to cell by moves up, right, down and left; the one through the middle of each portal; and the funnel’s. Round only at the end, to two decimals.',
          '比较三条路径的长度：只能上下左右逐格走的最短路径；依次经过各公共边中点的折线；漏斗算法的路径。只对最后结果四舍五入，保留两位小数。',
        ),
        blanks: [
          { label: say('By cells', '逐格走'), answer: moves },
          {
            label: say('By middles', '经过中点'),
            answer: lengthOf([start, ...middles, goal]).toFixed(2),
          },
          { label: say('By the funnel', '漏斗算法'), answer: lengthOf(path).toFixed(2) },
        ],
      },
    ],
  };
}
