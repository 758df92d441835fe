// Every call, in every kind of world and under edits, against an oracle with its own neighbour rule.
import { describe, expect, test } from 'vitest';
import {
  Scheduler,
  WALL,
  cellsInRange,
  findPath,
  flood,
  flowField,
  fromSnapshot,
  isReachable,
  loadPrepared,
  prepare,
  shortestPaths,
  smooth,
  startSearch,
  toSnapshot,
  wouldBlock,
} from '../../src/queries/index.js';
import {
  WORLD_KINDS,
  cellsUnder,
  costAlong,
  distancesFrom,
  editBoth,
  everyPoint,
  folded,
  gapBetween,
  gridOf,
  nameOf,
  otherWorlds,
  seenBy,
  wayOf,
  withoutJump,
} from '../support/other-worlds.js';
import { forAll } from '../support/worlds.js';

const rounded = (number) => Number(number.toFixed(7));
const isAmong = (points, point) => points.some((each) => nameOf(each) === nameOf(point));

function unitOptions(world) {
  const { below, point, movement } = world;
  return {
    ...(below(4) === 0 && !movement.hex && { unitSize: 2 + below(2) }),
    ...(below(4) === 0 && { avoid: [point(), point(), point()] }),
    ...(below(6) === 0 && { portals: [{ from: point(), to: point(), cost: 2 }] }),
    ...(below(8) === 0 && {
      cost: (to, cost) => cost + ((to.x + 2 * to.y + (to.z ?? 0)) % 3),
      leastCost: 0.3,
    }),
  };
}

function pathOptions(world) {
  const { below, pick } = world;
  const options = {
    ...unitOptions(world),
    ...(below(4) === 0 && { within: pick([1, 1.5, 2, 3]) }),
    ...(below(4) === 0 && { nearest: true }),
    ...(below(5) === 0 && { maxCost: 2.05 + below(12) }),
    ...(below(8) === 0 && { turnCost: pick([0.5, 3]) }),
    ...(below(4) === 0 && { algorithm: pick(['astar', 'dijkstra']) }),
  };
  const isSimpleUnit = !options.unitSize && !options.avoid;
  if (isSimpleUnit && below(4) === 0)
    Object.assign(options, { allowBlockedStart: true, allowBlockedGoal: true });
  return options;
}

function expectRoute(world, route, starts, goals, options = {}) {
  const { within = 0, nearest, maxCost = Infinity, turnCost } = options;
  const seen = seenBy(world, options, starts, goals);
  const distanceAt = distancesFrom(seen, starts, turnCost);
  const reached = everyPoint(world).filter(
    (point) => distanceAt(point) < Infinity && distanceAt(point) <= maxCost,
  );
  const gapOf = (point) => Math.min(...goals.map((goal) => gapBetween(world, point, goal)));
  const isGoal = (point) =>
    gapOf(point) <= within && (within > 0 || nearest || seen.canEnter(point));
  const closest = Math.min(...reached.map(gapOf));
  const isFound = reached.some(isGoal);
  const ends = reached.filter(isFound ? isGoal : (point) => nearest && gapOf(point) === closest);
  const status = isFound ? 'found' : ends.length > 0 ? 'partial' : 'unreachable';
  const least = rounded(Math.min(...ends.map(distanceAt)));
  expect([route.status, rounded(route.cost)]).toEqual([status, least]);
  const { path } = route;
  if (status === 'unreachable') return expect(path).toEqual([]);
  expect([isAmong(starts, path[0]), isAmong(ends, path.at(-1))]).toEqual([true, true]);
  expect(rounded(costAlong(seen, path, turnCost))).toBe(least);
  expect(path.map(withoutJump)).toEqual(path.map((point) => folded(world, point)));

  // A waypoint is an end, a turn, or either side of a portal, a seam or a change of floor.
  const headingInto = (index) => {
    const [from, to] = [path[index - 1], path[index]];
    if (!from || !to || to.jump || from.z !== to.z) return NaN;
    const isSeam = Math.abs(to.x - from.x) > 1 || Math.abs(to.y - from.y) > 1;
    return isSeam ? NaN : wayOf(seen, withoutJump(from), to).heading;
  };
  expect(route.waypoints).toEqual(
    path.filter((_, index) => headingInto(index) !== headingInto(index + 1)),
  );
}

/** Runs `check` on a new grid, and again after each of some rounds of edits. */
function underEdits(kind, runs, check, longestSide) {
  forAll(otherWorlds(kind, longestSide), runs, (world) => {
    const grid = gridOf(world);
    const again = check(world, grid);
    for (let round = 0; round < 3; round++) {
      editBoth(world, grid);
      (again ?? check)(world, grid);
    }
  });
}

describe.each(Object.keys(WORLD_KINDS))('%s', (kind) => {
  test('neighbours, costs, copies and snapshots', () => {
    underEdits(kind, 9, (world, grid) => {
      const seen = seenBy(world);
      const labels = (points) =>
        [...new Set(points.map((point) => nameOf(point) + point.jump))].sort();
      const copies = [grid.clone(), fromSnapshot(structuredClone(toSnapshot(grid)))];
      for (const each of [grid, ...copies]) {
        expect(each).toEqual(grid);
        const points = everyPoint(world);
        expect(points.map((point) => each.costAt(point))).toEqual(world.floors.flat(2));
        expect(points.map((point) => labels(each.neighbours(point)))).toEqual(
          points.map((point) =>
            labels(seen.waysFrom(point).map(({ to, isJump }) => ({ ...to, jump: isJump }))),
          ),
        );
      }
    });
  });

  test('findPath and startSearch, with any options', () => {
    underEdits(kind, 42, (world, grid) => {
      const [starts, goals, options] = [world.points(), world.points(), pathOptions(world)];
      expectRoute(world, findPath(grid, starts, goals, options), starts, goals, options);
      const search = startSearch(grid, starts, goals, options);
      search.step(Infinity);
      expectRoute(world, search.route(), starts, goals, options);
    });
  });

  test('long routes, on maps where a search can jump', () => {
    const check = (world, grid) => {
      for (let query = 0; query < 2; query++) {
        const [starts, goals] = [[world.point()], [world.point()]];
        const options = query === 0 ? {} : { avoid: world.points(), nearest: true };
        expectRoute(world, findPath(grid, starts, goals, options), starts, goals, options);
      }
    };
    underEdits(kind, 4, check, 28);
  });

  test('breadth first takes the fewest steps, and depth first gets there', () => {
    underEdits(kind, 9, (world, grid) => {
      const [start, goal, seen] = [world.point(), world.point(), seenBy(world)];
      const counting = {
        ...seen,
        waysFrom: (from) => seen.waysFrom(from).map((way) => ({ ...way, cost: 1 })),
      };
      const fewest = distancesFrom(counting, [start])(goal);
      const [wide, deep] = ['bfs', 'dfs'].map(
        (algorithm) => findPath(grid, start, goal, { algorithm }).path,
      );
      expect([wide.length - 1, deep.length > 0]).toEqual(
        fewest < Infinity ? [fewest, true] : [-1, false],
      );
      expect(costAlong(seen, wide) + costAlong(seen, deep)).toBeLessThan(Infinity);
    });
  });

  test('flood', () => {
    underEdits(kind, 18, (world, grid) => {
      const options = { ...unitOptions(world), ...(world.below(3) === 0 && { maxCost: 4.05 }) };
      const [sources, goal] = [world.points(), world.point()];
      const distanceAt = distancesFrom(seenBy(world, options, sources), sources);
      const limited = (point) =>
        distanceAt(point) > options.maxCost ? Infinity : distanceAt(point);
      const field = flood(grid, sources, options);
      expect([...field.distances()].map(rounded)).toEqual(
        everyPoint(world).map(limited).map(rounded),
      );
      expect(field.cells()).toEqual(everyPoint(world).filter((point) => limited(point) < Infinity));
      expectRoute(world, field.routeTo(goal), sources, [goal], options);
    });
  });

  test('a flow field that is repaired', () => {
    underEdits(kind, 9, (world, grid) => {
      const [goals, options, points] = [world.points(), unitOptions(world), everyPoint(world)];
      const flow = flowField(grid, goals, options);
      const stateOf = (field) =>
        points.map((point) => JSON.stringify([field.distanceAt(point), field.next(point)]));
      let before = stateOf(flow);
      flow.update();
      return () => {
        const seen = seenBy(world, options);
        const into = Object.fromEntries(points.map((point) => [nameOf(point), []]));
        for (const from of points)
          for (const { to, cost } of seen.waysFrom(from)) into[nameOf(to)].push({ to: from, cost });
        const distanceAt = distancesFrom({ ...seen, waysFrom: (to) => into[nameOf(to)] }, goals);
        const changed = flow.update();
        expect([...flow.distances()].map(rounded)).toEqual(points.map(distanceAt).map(rounded));
        for (const point of points.filter(
          (each) => distanceAt(each) > 0 && distanceAt(each) < Infinity,
        )) {
          const next = flow.next(point);
          expect(rounded(costAlong(seen, [point, next]) + distanceAt(next))).toBe(
            rounded(distanceAt(point)),
          );
        }
        const now = stateOf(flow);
        expect(now).toEqual(stateOf(flowField(grid, goals, options)));
        expect(changed.map(nameOf).sort()).toEqual(
          points
            .filter((_, index) => now[index] !== before[index])
            .map(nameOf)
            .sort(),
        );
        before = now;
      };
    });
  });

  test('isReachable and wouldBlock', () => {
    underEdits(kind, 21, (world, grid) => {
      for (let query = 0; query < 3; query++) {
        const [start, goal, wall] = [world.point(), world.point(), world.point()];
        expect(isReachable(grid, start, goal)).toBe(
          distancesFrom(seenBy(world), [start])(goal) < Infinity,
        );
        const blocked = distancesFrom(seenBy(world, { avoid: [wall] }), [start])(goal) === Infinity;
        expect(wouldBlock(grid, wall, start, goal)).toBe(blocked);
      }
    });
  });

  test('shortestPaths', () => {
    const check = (world, grid) => {
      const [start, goal, seen] = [world.point(), world.point(), seenBy(world)];
      const distanceAt = distancesFrom(seen, [start]);
      const label = (path) =>
        path.map((point) => nameOf(point) + (point.jump ? '!' : '')).join(' ');
      const expected = new Set();
      const walk = (path, cost) => {
        const here = withoutJump(path.at(-1));
        if (cost > Math.min(distanceAt(here), distanceAt(goal)) + 1e-9) return;
        if (nameOf(here) === nameOf(goal)) expected.add(label(path));
        for (const { to, isJump, cost: more } of seen.waysFrom(here))
          walk([...path, { ...to, jump: isJump }], cost + more);
      };
      if (distanceAt(goal) < Infinity) walk([start], 0);
      const ties = shortestPaths(grid, start, goal);
      expect(ties.count).toBe(BigInt(expected.size));
      expect([...ties].map(label).sort()).toEqual([...expected].sort());
    };
    underEdits(kind, 14, check, 5);
  });

  test('an index, new or loaded', () => {
    underEdits(
      kind,
      4,
      (world, grid) => {
        const prepared = prepare(grid);
        for (const index of [prepared, loadPrepared(grid.clone(), prepared.toBytes())]) {
          for (let query = 0; query < 3; query++) {
            const [start, goal] = [world.point(), world.point()];
            expectRoute(world, index.findPath(start, goal), [start], [goal]);
          }
        }
      },
      14,
    );
  });

  test('a view', () => {
    underEdits(kind, 10, (world, grid) => {
      const unitSize = world.movement.hex ? 1 : 1 + world.below(3);
      const costOf = (cost, { x, y, z = 0 }) =>
        (x + 3 * y + 5 * z) % 11 === 0 ? WALL : Math.min(cost, 5);
      const view = grid.view({ unitSize, costOf });
      return () => {
        const floors = world.floors.map((rows, z) =>
          rows.map((row, y) => row.map((cost, x) => costOf(cost, { x, y, z }))),
        );
        const [starts, goals] = [world.points(), world.points()];
        expectRoute({ ...world, floors }, findPath(view, starts, goals), starts, goals, {
          unitSize,
        });
      };
    });
  });

  test('the scheduler, with edits between its ticks', () => {
    const check = (world, grid) => {
      const [starts, goals, options] = [[world.point()], [world.point()], pathOptions(world)];
      const scheduler = new Scheduler();
      const request = scheduler.request(grid, starts, goals, options);
      const budget = world.pick([7, { ms: 0 }]);
      for (let tick = 0; request.status === 'running'; tick++) {
        if (tick === 1 || tick === 2) editBoth(world, grid);
        scheduler.tick(budget);
      }
      expectRoute(world, request.route, starts, goals, options);
    };
    underEdits(kind, 5, check, 22);
  });

  test('cellsInRange', () => {
    underEdits(kind, 10, (world, grid) => {
      const [target, range] = [world.point(), world.pick([0, 1, 1.5, 3, 40])];
      const metric = world.pick(['straight', 'moves']);
      const unitSize = world.movement.hex ? 1 : 1 + world.below(2);
      const isInRange = (cell) => gapBetween(world, folded(world, cell), target, metric) <= range;
      expect(cellsInRange(grid, target, range, { metric, unitSize })).toEqual(
        everyPoint(world).filter(
          (point) =>
            seenBy(world, { unitSize }).fits(point) && cellsUnder(point, unitSize).some(isInRange),
        ),
      );
    });
  });

  test('smooth keeps the ends, and both sides of each portal, seam and change of floor', () => {
    underEdits(kind, 9, (world, grid) => {
      const route = findPath(grid, world.point(), world.point());
      const { path } = route;
      const isBreak = (a, b) =>
        !a || !b || b.jump || a.z !== b.z || Math.abs(a.x - b.x) > 1 || Math.abs(a.y - b.y) > 1;
      const kept = smooth(route);
      expect(path.filter((point) => isAmong(kept, point))).toEqual(kept);
      expect(kept).toEqual(
        expect.arrayContaining(
          path.filter((point, at) => isBreak(path[at - 1], point) || isBreak(point, path[at + 1])),
        ),
      );
    });
  });
});
