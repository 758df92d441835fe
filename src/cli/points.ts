import { type Command, InvalidArgumentError } from 'commander';
import type { LoadedMap, StaggeredTiles } from '../formats/index.js';
import type { Grid, Point, RoutePoint } from '../queries/index.js';

/** A point as typed. The order of the first two is unknown until every flag has been read. */
export type Coordinates = readonly [number, number, floor: number];

export function collectPoint(text: string, earlier: Coordinates[] = []): Coordinates[] {
  const tidy = text.normalize('NFKC').replace(/ ?, ?/g, ',').trim();
  const [, first = '', second = '', floor = '0'] =
    /^\(?(-?\d+),(-?\d+)(?:,(-?\d+))?\)?$/.exec(tidy) ?? [];
  if (first) return [...earlier, [Number(first), Number(second), Number(floor)]];
  throw new InvalidArgumentError(
    'Use two whole numbers and a comma, such as 3,4, or three on a map with floors.',
  );
}

export interface PointFlags {
  from?: Coordinates[];
  rowCol?: boolean;
  json?: boolean;
}

export function addPointFlags(command: Command): Command {
  return command
    .option('--row-col', 'read and print points as (row, column)')
    .option('--json', 'print JSON, in which points always have x and y')
    .option('--from <x,y[,z]>', 'a start, counted from 0; repeat for several', collectPoint);
}

/** How the user reads and writes points: (x, y) or (row, column), from their editor's origin. */
export class Axes {
  readonly tiles: StaggeredTiles | undefined;
  private readonly origin: Point;
  private readonly hasFloors: boolean;

  constructor(
    private readonly isRowFirst = false,
    { grid, tiles, origin = { x: 0, y: 0 } }: Partial<LoadedMap> = {},
  ) {
    this.tiles = tiles;
    this.origin = origin;
    this.hasFloors = (grid?.floors ?? 1) > 1;
  }

  get names(): string {
    const names = this.isRowFirst ? ['row', 'column', 'floor'] : ['x', 'y', 'z'];
    return `(${names.slice(0, this.hasFloors ? 3 : 2).join(', ')})`;
  }

  pointOf([first, second, z]: Coordinates): Point {
    const [x, y] = this.isRowFirst ? [second, first] : [first, second];
    const point = this.tiles?.cellOf({ x, y }) ?? { x: x - this.origin.x, y: y - this.origin.y };
    return this.hasFloors || z !== 0 ? { ...point, z } : point;
  }

  /** Points of the grid in the file's own coordinates, for JSON. */
  inFile<Item extends Point>(points: readonly Item[]): Item[] {
    return points.map((point) => ({
      ...point,
      x: point.x + this.origin.x,
      y: point.y + this.origin.y,
      ...this.tiles?.tileOf(point),
    }));
  }

  show(point: Point): string {
    const [{ x, y, z = 0 }] = this.inFile([point]);
    const floor = this.hasFloors || z !== 0 ? `,${z}` : '';
    return this.isRowFirst ? `(${y},${x}${floor})` : `(${x},${y}${floor})`;
  }

  /** Up to `most` points, leaving out the middle of a longer list. */
  list(points: readonly RoutePoint[], most: number): string {
    const showAll = (some: readonly RoutePoint[]): string =>
      some.map((p) => (p.jump ? '⇒' : '') + this.show(p)).join(' ');
    if (points.length <= most) return showAll(points);
    const half = Math.floor(most / 2);
    const hidden = `… ${points.length - 2 * half} more …`;
    return `${showAll(points.slice(0, half))} ${hidden} ${showAll(points.slice(-half))}`;
  }
}

/** The cells that a flag names, which must be on the map. */
export function pointsOn(
  grid: Grid,
  axes: Axes,
  flag: string,
  typed: readonly Coordinates[],
): Point[] {
  const points = typed.map((each) => axes.pointOf(each));
  const { tiles } = axes;
  const corners = tiles
    ? [tiles, { x: tiles.x + tiles.width - 1, y: tiles.y + tiles.height - 1 }].map(tiles.cellOf)
    : [
        { x: 0, y: 0 },
        { x: grid.width - 1, y: grid.height - 1, z: grid.floors - 1 },
      ];
  const [low, high] = axes.inFile(corners);
  const outside = points.find((point) => {
    const [{ x, y, z = 0 }] = axes.inFile([point]);
    return x < low.x || y < low.y || z < 0 || x > high.x || y > high.y || z >= grid.floors;
  });
  if (!outside) return points;
  const [first, last] = corners.map((corner) => axes.show(corner));
  throw new RangeError(
    `${flag} ${axes.show(outside)} is outside the map; ${axes.names} runs from ${first} to ${last}`,
  );
}
