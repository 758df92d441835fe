import { FormatError, type LoadedMap } from '../formats/index.js';
import { type Grid, type Point, WALL } from '../queries/index.js';
import { type Axes, type Coordinates, pointsOn } from './points.js';

export interface Endpoints {
  points: Point[];
  /** The points and where they came from, such as "(1,1), the first open cell". */
  description: string;
}

const MAX_LISTED = 6;

/** The starts or goals: from the flag, else the map's markers, else the first or last open cell. */
export function chooseEndpoints(
  flag: '--from' | '--to',
  typed: readonly Coordinates[] | undefined,
  { grid, starts, goals, format, reading, whyNoMarkers }: LoadedMap,
  axes: Axes,
  file: string,
): Endpoints {
  const describe = (points: Point[], origin: string): Endpoints => {
    const isWalled = points.some((point) => grid.costAt(point) === WALL);
    const warning = isWalled ? `, ${points.length > 1 ? 'not all open' : 'which is a wall'}` : '';
    return { points, description: `${axes.list(points, MAX_LISTED)}, ${origin}${warning}` };
  };

  if (typed) return describe(pointsOn(grid, axes, flag, typed), `given by ${flag}`);

  const isStart = flag === '--from';
  const markers = isStart ? starts : goals;
  if (markers.length > 0) return describe(markers, 'marked on the map');
  if (whyNoMarkers) throw new FormatError(`${whyNoMarkers}; use --from and --to`, { file });
  const open = firstOpenCell(grid, isStart);
  if (open) return describe([open], `the ${isStart ? 'first' : 'last'} open cell`);
  const fix = ['text', 'csv', 'array'].includes(format) ? '; --wall says which numbers are' : '';
  throw new FormatError(`every cell is a wall (${reading})${fix}`, { file });
}

function firstOpenCell(grid: Grid, isFromTop: boolean): Point | undefined {
  const { width, height, floors } = grid;
  const count = width * height * floors;
  for (let step = 0; step < count; step++) {
    const index = isFromTop ? step : count - 1 - step;
    const row = Math.floor(index / width);
    const [x, y, z] = [index % width, row % height, Math.floor(row / height)];
    if (grid.isOpen({ x, y, z })) return floors > 1 ? { x, y, z } : { x, y };
  }
  return undefined;
}
