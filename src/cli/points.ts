import { type Command, InvalidArgumentError } from 'commander';
import type { StaggeredTiles } from '../formats/index.js';
import type { Grid, Point, RoutePoint } from '../queries/index.js';

/** Two numbers as typed. Their order is unknown until every flag has been read. */
export type Pair = readonly [number, number];

export function collectPair(text: string, earlier: Pair[] = []): Pair[] {
  const match = /^\(?(-?\d+),(-?\d+)\)?$/.exec(text.normalize('NFKC').replace(/ ?, ?/, ',').trim());
  if (!match) throw new InvalidArgumentError('Use two whole numbers and a comma, such as 3,4.');
  return [...earlier, [Number(match[1]), Number(match[2])]];
}

export interface PointFlags {
  from?: Pair[];
  rowCol?: boolean;
  json?: boolean;
}

export function addPointFlags(command: Command): Command {
  return command
    .option('--row-col', 'read and print points as (row, column)')
    .option('--json', 'print JSON, in which points always have x and y')
    .option('--from <x,y>', 'a start, counted from 0; repeat for several', collectPair);
}

/** How the user reads and writes points: (x, y) or (row, column), from their editor's origin. */
export class Axes {
  constructor(
    private readonly isRowFirst = false,
    private readonly origin: Point = { x: 0, y: 0 },
    readonly tiles?: StaggeredTiles,
  ) {}

  get names(): string {
    return this.isRowFirst ? '(row, column)' : '(x, y)';
  }

  pointOf([first, second]: Pair): Point {
    const [x, y] = this.isRowFirst ? [second, first] : [first, second];
    return this.tiles?.cellOf({ x, y }) ?? { x: x - this.origin.x, y: y - this.origin.y };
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
    const [{ x, y }] = this.inFile([point]);
    return this.isRowFirst ? `(${y},${x})` : `(${x},${y})`;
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
export function pointsOn(grid: Grid, axes: Axes, flag: string, pairs: readonly Pair[]): Point[] {
  const points = pairs.map((pair) => axes.pointOf(pair));
  const { tiles } = axes;
  const corners = tiles
    ? [tiles, { x: tiles.x + tiles.width - 1, y: tiles.y + tiles.height - 1 }].map(tiles.cellOf)
    : [
        { x: 0, y: 0 },
        { x: grid.width - 1, y: grid.height - 1 },
      ];
  const [low, high] = axes.inFile(corners);
  const outside = points.find((point) => {
    const [{ x, y }] = axes.inFile([point]);
    return x < low.x || y < low.y || x > high.x || y > high.y;
  });
  if (!outside) return points;
  const [first, last] = corners.map((corner) => axes.show(corner));
  throw new RangeError(
    `${flag} ${axes.show(outside)} is outside the map; ${axes.names} runs from ${first} to ${last}`,
  );
}
