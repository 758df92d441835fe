import { flowField } from 'floodpath';
import { say } from '../../app/language.js';
import { listed, showNumber } from '../../app/wording.js';
import type { Layer, Scene } from '../../board/scene.js';
import { type ExercisePlan, pickFor } from '../../lesson-kit/exercise.js';
import { gridOf } from '../../model/convert.js';
import { painted } from '../../model/edits.js';
import { Frame } from '../../model/frame.js';
import {
  BLOCKED,
  FLOOR,
  NO_CELL,
  type World,
  cellOf,
  markerAt,
  openCells,
  pointOf,
} from '../../model/world.js';
import { cellOptions, nextFrame } from '../moments.js';
import { around } from '../reference.js';
import { destinationsIn, pathFrom } from './field.js';
import { listsOf, repairOf } from './evidence.js';
import { explainArrow, explainFlood, explainGround } from './explain.js';
import {
  fieldLayer,
  rewrittenLayer,
  ringLayer,
  sharesLayer,
  smallGoalsLayer,
} from './field-layers.js';
import { MUD, withGoalAdded } from './map.js';
import { cheapestSteps, misleadingCells } from './reference.js';
import { evidence, judged, nameOf } from './study.js';

/** How many of a wall's changed cells a question may pick from, so that the map can zoom in. */
const NEAR_THE_WALL = 8;

function sceneOf(world: World, ringed: number, ...layers: Layer[]): Scene {
  return { world, frame: null, layers: [...layers, ringLayer(ringed)] };
}

/** Two rounds in three go to the cells that catch people out, if the map has any. */
function pickCell(round: number, tricky: number[], all: number[]): number | undefined {
  return pickFor(round, round % 3 < 2 && tricky.length > 0 ? tricky : all);
}

function optionsFor(right: number, wrong: number[]): ReturnType<typeof cellOptions> {
  return cellOptions(new Frame(judged.value), right, wrong, nameOf);
}

/** In a straight line, whatever lies between. */
function gap(from: number, to: number): number {
  const [a, b] = [from, to].map((cell) => pointOf(evidence.value.world, cell));
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function prices(): string {
  return say(
    `Plain ground costs ${FLOOR}, and striped mud ${MUD}. `,
    `平地的代价是 ${FLOOR}，带斜纹的泥地是 ${MUD}。`,
  );
}

const itsDistance: ExercisePlan = {
  id: 'number',
  title: () => say('What distance', '距离是多少'),
  ask: (round) => {
    const { world, closed } = evidence.value;
    const whenReached = (cell: number): Frame => new Frame(judged.value, judged.value.seenAt[cell]);
    const reached = closed.slice(world.goals.length);
    const atEdges = reached.filter(
      (cell) => world.costs[cell] !== world.costs[whenReached(cell).parentOf(cell)],
    );
    const cell = pickCell(round, atEdges, reached);
    if (cell === undefined) return null;
    const now = new Frame(judged.value, whenReached(cell).time - 1);
    const then = nextFrame(now);
    const predecessor = then.parentOf(cell);
    const [name, from] = [nameOf(cell), nameOf(predecessor)];
    const [theirs, cost] = [then.numberOf(predecessor), world.costs[predecessor]];
    return {
      prompt:
        prices() +
        say(
          `The flood runs backwards from the goal. Next it closes ${from}, and relaxes the circled cell, ${name}, for the first time. What distance does that cell get?`,
          `泛洪正从终点反向进行。下一步关闭 ${from}，并第一次松弛圆圈里的 ${name}。它得到的距离是多少？`,
        ),
      before: { ...sceneOf(world, cell), frame: now },
      after: { ...sceneOf(world, cell), frame: then },
      focus: [cell],
      answer: then.numberOf(cell),
      reason: say(
        `A walker on ${name} would step onto ${from}, paying ${cost}, and have a distance of ${theirs} left. The cost of ${name} itself plays no part.`,
        `站在 ${name} 的行人走进 ${from} 要付出 ${cost}，之后剩余的距离是 ${theirs}。这与 ${name} 自己的代价无关。`,
      ),
      explain: (point, { frame }) => explainFlood(world, frame ?? now, cellOf(world, point), true),
    };
  },
};

const itsArrow: ExercisePlan = {
  id: 'arrow',
  title: () => say('Which way', '箭头朝哪'),
  ask: (round) => {
    const { world, field } = evidence.value;
    const { distances, arrows } = field;
    const dearerSteps = (cell: number): number[] =>
      around(world, cell).filter((to) => distances[to] + world.costs[to] > distances[cell]);
    const choices = openCells(world).filter(
      (cell) => arrows[cell] !== NO_CELL && dearerSteps(cell).length > 0,
    );
    const cell = pickCell(round, misleadingCells(world, field), choices);
    if (cell === undefined) return null;
    const answer = optionsFor(arrows[cell], dearerSteps(cell));
    const sums = answer.map(({ cell: to, label }) => {
      const [distance, cost] = [distances[to], world.costs[to]];
      return `${label} ${say('gives', '是')} ${distance} + ${cost} = ${distance + cost}`;
    });
    const path = pathFrom(field, cell);
    return {
      prompt:
        prices() +
        say(
          `The numbers are distances to a goal. At which lettered neighbour does the arrow of the circled cell, ${nameOf(cell)}, point?`,
          `图中的数字是到终点的距离。圆圈里 ${nameOf(cell)} 的箭头指向哪个标了字母的邻格？`,
        ),
      before: sceneOf(world, cell, fieldLayer(world, field, { showsArrows: false })),
      after: {
        ...sceneOf(world, cell, fieldLayer(world, field, { showsArrows: true, path })),
        route: path,
      },
      focus: [cell],
      answer,
      reason: say(
        `Add each neighbour’s distance to the cost of entering it: ${sums.join('; ')}. The arrow points at the least sum.`,
        `把各邻格的距离加上进入它的代价：${sums.join('；')}。箭头指向和最小的那个。`,
      ),
      explain: (point) =>
        explainGround(world, cellOf(world, point), distances[cellOf(world, point)]),
    };
  },
};

const itsGoal: ExercisePlan = {
  id: 'goal',
  title: () => say('Which goal', '去哪个终点'),
  ask: (round) => {
    const own = evidence.value.world;
    const world = own.goals.length > 1 ? own : withGoalAdded(own);
    const grid = gridOf(world);
    const goals = world.goals.map((goal) => cellOf(world, goal));
    const field = listsOf(flowField(grid, world.goals));
    const destinations = destinationsIn(field);
    const costsTo = new Map(
      goals.map((goal) => [goal, flowField(grid, pointOf(world, goal))] as const),
    );
    const costOf = (cell: number, goal: number): number =>
      costsTo.get(goal)?.distanceAt(pointOf(world, cell)) ?? Infinity;
    const dearerGoals = (cell: number): number[] =>
      goals.filter((goal) => costOf(cell, goal) > field.distances[cell]);
    const choices = openCells(world).filter(
      (cell) => field.arrows[cell] !== NO_CELL && dearerGoals(cell).length > 0,
    );
    const deceptive = choices.filter((cell) =>
      dearerGoals(cell).some((goal) => gap(cell, goal) < gap(cell, destinations[cell])),
    );
    const cell = pickCell(round, deceptive, choices);
    if (cell === undefined) return null;
    const answer = optionsFor(destinations[cell], dearerGoals(cell));
    const costs = answer.map(({ cell: goal, label }) => {
      const cost = showNumber(costOf(cell, goal));
      return say(`${cost} to ${label}`, `到 ${label} 是 ${cost}`);
    });
    const path = pathFrom(field, cell);
    const layers = [
      sharesLayer(goals, destinations),
      fieldLayer(world, field, { showsArrows: true, path }),
    ];
    const bare = { ...world, goals: [] };
    const isLent = world !== own;
    return {
      prompt:
        prices() +
        (isLent ? say('Suppose there is a second goal. ', '假设再添一个终点。') : '') +
        say(
          `A walker stands on the circled cell, ${nameOf(cell)}. To which lettered goal will the arrows take it?`,
          `一个行人站在圆圈里的 ${nameOf(cell)}。箭头会把他带到哪个标了字母的终点？`,
        ),
      before: sceneOf(bare, cell, smallGoalsLayer(goals)),
      after: { ...sceneOf(bare, cell, ...layers, smallGoalsLayer(goals)), route: path },
      answer,
      reason: say(
        `From there it costs ${listed(costs)}. The arrows lead to the goal that costs least, however close another may look.`,
        `从那里出发的代价，${costs.join('，')}。哪个终点代价最小就去哪个，看上去近不算数。`,
      ),
      explain: (point, scene) =>
        scene.route
          ? explainArrow(world, field, cellOf(world, point))
          : explainGround(world, cellOf(world, point)),
    };
  },
};

const itsShadow: ExercisePlan = {
  id: 'wall',
  title: () => say('After a wall', '砌墙之后'),
  ask: (round) => {
    const { world, field } = evidence.value;
    const isSoleSupport = (cell: number): boolean =>
      around(world, cell).some(
        (from) =>
          field.arrows[from] === cell && cheapestSteps(world, field.distances, from).length === 1,
      );
    const sites = openCells(world).filter(
      (cell) => markerAt(world, pointOf(world, cell)) === undefined && isSoleSupport(cell),
    );
    const wall = pickFor(round, sites);
    if (wall === undefined) return null;
    const walled = painted(world, [pointOf(world, wall)], BLOCKED);
    const { before, after } = repairOf(world, walled);
    const others = openCells(walled).filter((cell) => before.arrows[cell] !== NO_CELL);
    const isKept = (cell: number): boolean => after.distances[cell] === before.distances[cell];
    const risen = others.filter((cell) => !isKept(cell));
    const nearest = risen.toSorted((a, b) => gap(a, wall) - gap(b, wall));
    const right = pickFor(round, nearest.slice(0, NEAR_THE_WALL));
    if (right === undefined || risen.length === others.length) return null;
    const answer = optionsFor(right, others.filter(isKept));
    const [name, site] = [nameOf(right), nameOf(wall)];
    const [old, now] = [before.distances[right], showNumber(after.distances[right])];
    return {
      prompt:
        prices() +
        say(
          `A wall is about to be built on the circled cell, ${site}. Which lettered cell’s distance will change?`,
          `圆圈里的 ${site} 马上要砌成墙。哪个标了字母的格子，距离会变？`,
        ),
      before: sceneOf(world, wall, fieldLayer(world, before, { showsArrows: false })),
      after: sceneOf(
        walled,
        wall,
        rewrittenLayer(risen),
        fieldLayer(walled, after, { showsArrows: false }),
      ),
      focus: [wall, ...answer.map(({ cell }) => cell)],
      answer,
      reason: say(
        `Every shortest path from ${name} ran through ${site}, so its distance rises from ${old} to ${now}. Each other lettered cell still has a path as short as before.`,
        `从 ${name} 出发的最短路径全都经过 ${site}，所以它的距离从 ${old} 升到 ${now}。其他标了字母的格子，都还有一条和原来一样短的路径。`,
      ),
      explain: (point, scene): string => {
        const cell = cellOf(world, point);
        const { distances } = scene.world === world ? before : after;
        return explainGround(scene.world, cell, distances[cell]);
      },
    };
  },
};

export const FLOW_EXERCISES = [itsDistance, itsArrow, itsGoal, itsShadow];
