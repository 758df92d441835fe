import { type Point, WALL } from '../../queries/index.js';
import type { Doubt } from '../doubts.js';
import { doubtInFlags } from '../flags.js';
import type { Source } from '../source.js';
import type { FinishedMap } from './cells.js';
import type { Endpoints } from './size-line.js';

/** One way to take the four numbers. */
interface Placing {
  base: number;
  isRowFirst: boolean;
  start: Point;
  goal: Point;
}

/**
 * The map with an online judge's endpoints as its markers, and a note or a doubt about them.
 * `withOneOpen` reads the grid again with 0 as the wall.
 */
export function placeEndpoints(
  source: Source,
  map: FinishedMap,
  { numbers, line }: Endpoints,
  isRowFirst: boolean,
  withOneOpen: () => FinishedMap,
): [FinishedMap, string | Doubt] {
  const subject = `the start and goal from line ${line.number}`;
  if (map.starts.length + map.goals.length > 0) {
    return [map, `ignored ${subject}, because the grid has markers`];
  }
  const { grid } = map;
  const isInside = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  const inside = (order: boolean): Placing[] =>
    [0, 1]
      .map((base) => placingOf(numbers, base, order))
      .filter(({ start, goal }) => isInside(start) && isInside(goal));
  const countWalls = ({ start, goal }: Placing): number =>
    [start, goal].filter((point) => grid.costAt(point) === WALL).length;
  const placed = (on: FinishedMap, placing: Placing, why: string): [FinishedMap, string] => [
    { ...on, starts: [placing.start], goals: [placing.goal] },
    `took ${subject} as ${placing.isRowFirst ? 'row and column' : 'column and row'}, ` +
      `counted from ${placing.base} because ${why}`,
  ];

  const placings = inside(isRowFirst).length > 0 ? inside(isRowFirst) : inside(!isRowFirst);
  if (placings.length === 0) {
    throw source.error(`the start or goal in '${numbers.join(' ')}' is outside the grid`, line);
  }
  if (placings.length === 1) {
    const [only] = placings;
    const why = 'only that fits the grid';
    if (!map.assumesOneIsWall || countWalls(only) < 2) return placed(map, only, why);
    return placed(withOneOpen(), only, `${why}; both are on a 1, so 1 is floor`);
  }
  const open = placings.filter((placing) => countWalls(placing) === 0);
  if (open.length === 1) return placed(map, open[0], 'only then are both open');

  const message = `${subject} may count from 0 or from 1, so are unused`;
  const choices = placings.map(({ start, goal, base }) => ({
    label: `counted from ${base}`,
    options: { starts: [start], goals: [goal] },
  }));
  const doubt: Doubt = { kind: 'endpoint-base', facts: { line: line.number }, message, choices };
  return [{ ...map, whyNoMarkers: doubtInFlags(doubt) }, doubt];
}

function placingOf(numbers: readonly number[], base: number, isRowFirst: boolean): Placing {
  const [start, goal] = [0, 2].map((index) => {
    const [first, second] = [numbers[index] - base, numbers[index + 1] - base];
    return isRowFirst ? { x: second, y: first } : { x: first, y: second };
  });
  return { base, isRowFirst, start, goal };
}
