import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import { type World, everyCell, openCells, pointOf } from '../../model/world.js';
import { ifReachable } from '../reference.js';
import type { MeshEvidence } from './evidence.js';
import {
  type Place,
  apart,
  areaWithin,
  clearLegs,
  endsOf,
  gridLength,
  isClose,
  isConvex,
  isWallAt,
  jutsOut,
  measure,
  ringsOver,
  survey,
  turnOf,
} from './reference.js';

/** A spot in a cell that no line between two crossings of the grid can pass through. */
const OFF_CENTRE = { x: Math.SQRT1_2, y: 1 / Math.PI };

function joinsEnds(world: World, route: readonly Place[]): boolean {
  const [start, goal] = endsOf(world);
  return (
    route.length > 1 &&
    apart(route[0], start) === 0 &&
    apart(route[route.length - 1], goal) === 0 &&
    clearLegs(world, route) === route.length - 1
  );
}

function isAtMost(a: number, b: number): boolean {
  return a < b || isClose(a, b);
}

export const MESH_CHECKS: readonly Check<MeshEvidence>[] = [
  {
    id: 'convex',
    claim: () => say('Every polygon is convex.', '每个多边形都是凸的。'),
    holds: ({ polygons }) => polygons.every(({ points }) => isConvex(points)),
  },
  {
    id: 'cover',
    claim: () =>
      say(
        'The polygons cover every open cell once and no wall, and their areas add up.',
        '多边形不重不漏地盖住所有可走的格子，不盖住任何墙，总面积也对得上。',
      ),
    holds: ({ world, polygons }): boolean => {
      const rings = polygons.map(({ points }) => points);
      const area = rings.reduce((sum, ring) => sum + areaWithin(ring), 0);
      return (
        area === openCells(world).length &&
        rings.every((ring) => clearLegs(world, [...ring, ring[0]]) === ring.length) &&
        everyCell(world).every((cell) => {
          const { x, y } = pointOf(world, cell);
          const layers = ringsOver(rings, { x: x + OFF_CENTRE.x, y: y + OFF_CENTRE.y });
          return layers === (isWallAt(world, x, y) ? 0 : 1);
        })
      );
    },
  },
  {
    id: 'clear',
    claim: () =>
      say(
        'The mesh path and the smoothed one join start to goal. No leg enters a wall, or slips between two that touch.',
        '导航网格上的路径和平滑的路径都从起点连到终点，没有哪一段穿墙，或从两面相接的墙之间挤过。',
      ),
    holds: ({ world, routes }) =>
      ifReachable(
        world,
        () => joinsEnds(world, routes.shortest) && joinsEnds(world, routes.smoothed),
      ),
  },
  {
    id: 'taut',
    claim: () =>
      say(
        'The mesh path turns only at corners that jut out, and always round the wall.',
        '导航网格上的路径只在凸出的墙角转弯，而且总是绕着墙转。',
      ),
    holds: ({ world, routes: { shortest } }) =>
      ifReachable(world, () =>
        shortest.slice(1, -1).every((bend, at) => {
          const [before, after] = [shortest[at], shortest[at + 2]];
          // A short step towards each neighbour, added together, lands inside the bend.
          const inside = (axis: keyof Place): number =>
            [before, after].reduce(
              (sum, end) => sum + (0.1 * (end[axis] - bend[axis])) / apart(bend, end),
              bend[axis],
            );
          return (
            jutsOut(world, bend) &&
            turnOf(before, bend, after) !== 0 &&
            isWallAt(world, inside('x'), inside('y'))
          );
        }),
      ),
  },
  {
    id: 'shortest',
    claim: () =>
      say(
        'The mesh path is as long as the best found by trying every line between corners, or ∞ if that finds no path.',
        '导航网格上的路径，长度与穷举墙角之间所有连线的结果相同；穷举也找不到路时，长度就是 ∞。',
      ),
    holds: ({ world, search, routes }) =>
      [search.route.cost, measure(routes.shortest)].every((length) =>
        isClose(length, survey(world).shortest),
      ),
  },
  {
    id: 'numbers',
    claim: () =>
      say(
        'Every expanded corner’s g is the shortest length from the start to it.',
        '每个已扩展的墙角，g 都是从起点到它的最短长度。',
      ),
    holds: ({ world, search }) =>
      ifReachable(world, () =>
        search.settled.every(
          ({ view, root, distance }) =>
            view !== null || isClose(distance, survey(world).lengthTo(root)),
        ),
      ),
  },
  {
    id: 'totals',
    claim: () =>
      say(
        'At every step, the least f in the open list is no more than the shortest length.',
        '每一步里，开放列表中最小的 f 都不超过最短长度。',
      ),
    holds: ({ world, search }) =>
      ifReachable(world, () =>
        search.waiting
          .slice(0, -1)
          .every((nodes) => nodes.some(({ total }) => isAtMost(total, survey(world).shortest))),
      ),
  },
  {
    id: 'funnel',
    claim: () =>
      say(
        'In Polyanya’s corridor, funnel.js finds a path of the shortest length. In the other corridor its path is no shorter. Neither enters a wall.',
        '在 Polyanya 的通道里，funnel.js 求出的路径长度就是最短长度；在另一条通道里不会更短。两条路径都不穿墙。',
      ),
    holds: ({ world, funnels: { polyanya, middles } }) =>
      ifReachable(
        world,
        () =>
          [polyanya, middles].every(
            ({ path, cost }) => joinsEnds(world, path) && isClose(cost, measure(path)),
          ) &&
          isClose(polyanya.cost, survey(world).shortest) &&
          isAtMost(polyanya.cost, middles.cost),
      ),
  },
  {
    id: 'order',
    claim: () =>
      say(
        'The grid paths are the shortest of their kinds, and lengths never rise from 4 moves to 8, to smoothed, to the mesh.',
        '两条网格路径在各自的走法下都是最短的；从四方向、八方向、平滑到导航网格，长度只减不增。',
      ),
    holds: ({ world, routes: { four, eight, smoothed, shortest } }) =>
      ifReachable(world, () => {
        const lengths = [four, eight, smoothed, shortest].map(measure);
        return (
          isClose(lengths[0], gridLength(world, 4)) &&
          isClose(lengths[1], gridLength(world, 8)) &&
          lengths.slice(1).every((length, before) => isAtMost(length, lengths[before]))
        );
      }),
  },
];
