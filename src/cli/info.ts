import type { Command } from 'commander';
import type { LoadedMap } from '../formats/index.js';
import { printable } from '../formats/wording.js';
import { type Point, WALL } from '../queries/index.js';
import { nameOf } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy } from './map-command.js';
import { print } from './output.js';
import { Axes } from './points.js';

const MAX_LISTED = 12;

interface Tally {
  open: number;
  walls: number;
  /** Null when every cell is a wall. */
  cheapest: number | null;
  dearest: number | null;
  thinWalls: number;
  oneWays: number;
}

export function addInfo(program: Command): void {
  addMapCommand(program, 'info')
    .description('say how a file is read, and what it holds')
    .option('--row-col', 'print points as (row, column)')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      '\nExamples:\n  floodpath info maze.png\n  floodpath info town.tmx --layer Walls --json',
    )
    .action(printInfo);
}

async function printInfo(
  path: string,
  flags: MapFlags & { json?: boolean; rowCol?: boolean },
): Promise<void> {
  const map = await loadMapBy(path, flags);
  const axes = new Axes(flags.rowCol, map.origin, map.tiles);
  await print(flags.json ? [toJson(map, axes)] : describe(nameOf(path), map, axes).map(printable));
}

function toJson(map: LoadedMap, axes: Axes): string {
  const { format, reading, grid, contents = [], origin = { x: 0, y: 0 } } = map;
  const { width, height, moves, cutCorners } = grid;
  const [starts, goals] = [map.starts, map.goals].map((points) => axes.inFile(points));
  return JSON.stringify({
    format,
    reading,
    width,
    height,
    origin,
    moves,
    cutCorners,
    ...tally(map),
    starts,
    goals,
    contents,
  });
}

function describe(file: string, map: LoadedMap, axes: Axes): string[] {
  const { grid, origin, whyNoMarkers, contents = [] } = map;
  const { open, walls, cheapest, dearest, thinWalls, oneWays } = tally(map);
  const listed = (points: Point[]): string =>
    points.length > 0
      ? axes.list(points, MAX_LISTED)
      : `none${whyNoMarkers ? `: ${whyNoMarkers}` : ''}`;
  const rows: [string, string | false | undefined][] = [
    ['File', file],
    ['Format', map.format],
    ['Reading', map.reading],
    ['Size', `${grid.width} wide, ${grid.height} high`],
    ['Top left', origin && axes.show({ x: 0, y: 0 })],
    ['Moves', grid.moves === 4 ? '4' : `8, cutting corners: ${grid.cutCorners}`],
    ['Cells', `${open} open, ${walls} walls`],
    [
      'Costs',
      open > 0 &&
        (cheapest === dearest
          ? `all ${String(cheapest)}`
          : `${String(cheapest)} to ${String(dearest)}`),
    ],
    [
      'Barriers',
      thinWalls + oneWays > 0 && `${thinWalls} thin walls inside the border, ${oneWays} one-way`,
    ],
    ['Starts', listed(map.starts)],
    ['Goals', listed(map.goals)],
    ['Points', axes.names],
    ...contents.map((line, index): [string, string] => [index === 0 ? 'Contents' : '', line]),
  ];
  return rows.flatMap(([name, text]) => (text ? [`${name.padEnd(10)}${text}`] : []));
}

function tally({ grid }: LoadedMap): Tally {
  let [open, cheapest, dearest] = [0, Infinity, 0];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.costAt({ x, y });
      if (cost === WALL) continue;
      open++;
      cheapest = Math.min(cheapest, cost);
      dearest = Math.max(dearest, cost);
    }
  }
  const barriers = grid.barriers();
  const thinWalls = barriers.filter(({ passage }) => passage === 'wall').length;
  return {
    open,
    walls: grid.width * grid.height - open,
    cheapest: open > 0 ? cheapest : null,
    dearest: open > 0 ? dearest : null,
    thinWalls,
    oneWays: barriers.length - thinWalls,
  };
}
