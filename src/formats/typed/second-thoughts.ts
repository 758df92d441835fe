// What speaks against the usual reading of a typed grid. It is reported, and never acted on.
import type { Grid, Point } from '../../queries/index.js';
import type { Doubt, DoubtFacts, ReadingChoice } from '../doubts.js';
import type { LoadedMap, Markers } from '../types.js';

type MarkedGrid = Markers & { grid: Grid };
type Sign = DoubtFacts['one-may-be-open']['sign'];

const FLIP: ReadingChoice = { label: '0 is a wall and 1 is floor', options: { wall: [0] } };
const SIGNS: Record<Sign, string> = {
  corners: 'the first and last cells are both 1',
  markers: 'a marker has only 1s around it',
  border: 'the whole border is 0',
};
/** A border with more of its cells open than this is no outer wall. */
const MOST_OPEN_SHARE = 1 / 4;
/** Corridors fill more of a maze than this, and obstacles seldom so much of a field. */
const LEAST_CORRIDOR_SHARE = 1 / 3;
/** Enough markers, rows or columns to judge by. */
const SAMPLE = 256;

export function secondThoughts(
  map: MarkedGrid,
  isOneWallByCustom: boolean,
): Pick<LoadedMap, 'doubts' | 'alternatives'> {
  const sign = isOneWallByCustom && signThatOneIsOpen(map);
  if (sign) {
    const message = `1 may be the floor, since ${SIGNS[sign]}`;
    return { doubts: [{ kind: 'one-may-be-open', facts: { sign }, message, choices: [FLIP] }] };
  }
  return { doubts: gapDoubts(map), ...(isOneWallByCustom && { alternatives: [FLIP] }) };
}

function signThatOneIsOpen({ grid, starts, goals }: MarkedGrid): Sign | undefined {
  const isWall = (point: Point): boolean => !grid.isOpen(point);
  const markers = [starts, goals].flatMap((points) => points.slice(0, SAMPLE));
  const sidesOf = (point: Point): Point[] =>
    [-1, 1]
      .flatMap((step) => [
        { ...point, x: point.x + step },
        { ...point, y: point.y + step },
        ...(point.z === undefined ? [] : [{ ...point, z: point.z + step }]),
      ])
      .filter((side) => grid.contains(side));
  const isShutIn = (point: Point): boolean => sidesOf(point).every(isWall);
  if (markers.some(isShutIn) && markers.every((point) => sidesOf(point).some(isWall)))
    return 'markers';

  const { width, height, floors } = grid;
  const border = borderOf(grid);
  const corners = [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1, z: floors - 1 },
  ];
  if (markers.length === 0 && corners.every(isWall) && !isOuterWall(grid, border)) return 'corners';
  if (border.length === 0 || border.some(isWall)) return undefined;
  const [right, bottom] = [width, height].map((side) => Math.min(side - 2, SAMPLE));
  let walls = 0;
  for (let y = 1; y <= bottom; y++) for (let x = 1; x <= right; x++) walls += +isWall({ x, y });
  return walls > right * bottom * LEAST_CORRIDOR_SHARE ? 'border' : undefined;
}

/** Offers the gaps in an outer wall, if there is one for each end that has no marker. */
function gapDoubts({ grid, starts, goals }: MarkedGrid): Doubt[] {
  const missing = [starts, goals].filter(({ length }) => length === 0).length;
  if (missing === 0 || grid.wrap || grid.floors > 1) return [];
  const border = borderOf(grid);
  if (!isOuterWall(grid, border)) return [];
  const indexOf = ({ x, y }: Point): number => y * grid.width + x;
  const marked = new Set([...starts, ...goals].map(indexOf));
  const runs: Point[][] = [];
  const wall = border.findIndex((point) => !grid.isOpen(point));
  [...border.slice(wall), ...border.slice(0, wall)].forEach((point, at, ring) => {
    if (!grid.isOpen(point)) return;
    if (!grid.isOpen(ring[at - 1])) runs.push([]);
    runs.at(-1)?.push(point);
  });
  const unmarked = runs
    .map((run) => run.sort((a, b) => indexOf(a) - indexOf(b)))
    .filter((run) => !run.some((point) => marked.has(indexOf(point))))
    .sort(([a], [b]) => indexOf(a) - indexOf(b));
  if (unmarked.length !== missing) return [];

  // Without markers, the ends are the first and last open cells, which may be these very gaps.
  const cells = unmarked.flat();
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const isOutermost = (point: Point, step: number): boolean => {
    let at = indexOf(point) + step;
    const cell = (): Point => ({ x: at % grid.width, y: Math.floor(at / grid.width) });
    while (grid.contains(cell()) && !grid.isOpen(cell())) at += step;
    return !grid.contains(cell());
  };
  if ((starts.length > 0 || isOutermost(first, -1)) && (goals.length > 0 || isOutermost(last, 1)))
    return [];
  const options = {
    ...(starts.length === 0 && { starts: [first] }),
    ...(goals.length === 0 && { goals: [last] }),
  };
  const [message, label] =
    missing === 2
      ? ['the border has two gaps', 'the gaps are the start and the goal']
      : ['the border has an unmarked gap', `the gap is the ${options.starts ? 'start' : 'goal'}`];
  const facts = { gaps: Object.values(options).flat() };
  return [{ kind: 'border-gaps', facts, message, choices: [{ label, options }] }];
}

/** The outermost cells of the first floor, clockwise from the top left. None without an inside. */
function borderOf({ width, height }: Grid): Point[] {
  if (width < 3 || height < 3) return [];
  const side = (length: number, pointAt: (step: number) => Point): Point[] =>
    Array.from({ length: length - 1 }, (_, step) => pointAt(step));
  return [
    side(width, (step) => ({ x: step, y: 0 })),
    side(height, (step) => ({ x: width - 1, y: step })),
    side(width, (step) => ({ x: width - 1 - step, y: height - 1 })),
    side(height, (step) => ({ x: 0, y: height - 1 - step })),
  ].flat();
}

function isOuterWall(grid: Grid, border: readonly Point[]): boolean {
  const open = border.filter((point) => grid.isOpen(point));
  return border.length > 0 && open.length <= border.length * MOST_OPEN_SHARE;
}
