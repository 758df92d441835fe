import type { Command } from 'commander';
import type { LoadedMap } from '../formats/index.js';
import { printable } from '../formats/wording.js';
import { boardOf } from '../grid/grid.js';
import { type Point, WALL } from '../queries/index.js';
import { nameOf } from './input.js';
import { type MapFlags, addMapCommand, describeSize, loadMapBy } from './map-command.js';
import { describeMovement } from './movement-flags.js';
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
  const axes = new Axes(flags.rowCol, map);
  await print(flags.json ? [toJson(map, axes)] : describe(nameOf(path), map, axes).map(printable));
}

function toJson(map: LoadedMap, axes: Axes): string {
  const { format, reading, grid, contents = [], origin = { x: 0, y: 0 } } = map;
  const { width, height, floors } = grid;
  const [starts, goals] = [map.starts, map.goals].map((points) => axes.inFile(points));
  return JSON.stringify({
    format,
    reading,
    width,
    height,
    floors,
    origin,
    ...grid.movement,
    moves: describeMovement(grid).moves,
    ...tally(map),
    starts,
    goals,
    contents,
  });
}

function describe(file: string, map: LoadedMap, axes: Axes): string[] {
  const { grid, origin, whyNoMarkers, contents = [] } = map;
  const { open, walls, cheapest, dearest, thinWalls, oneWays } = tally(map);
  const { moves, traits } = describeMovement(grid);
  const listed = (points: Point[]): string =>
    points.length > 0
      ? axes.list(points, MAX_LISTED)
      : `none${whyNoMarkers ? `: ${whyNoMarkers}` : ''}`;
  const rows: [string, string | false | undefined][] = [
    ['File', file],
    ['Format', map.format],
    ['Reading', map.reading],
    ['Size', describeSize(grid)],
    ['Top left', origin && axes.show({ x: 0, y: 0 })],
    [
      'Moves',
      [moves === 8 ? `8, cutting corners: ${grid.cutCorners}` : moves, ...traits].join(', '),
    ],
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
  const { layout, costs } = boardOf(grid);
  layout.forEachCell(layout.whole, (cell) => {
    const cost = costs.of(cell);
    if (cost === WALL) return;
    open++;
    cheapest = Math.min(cheapest, cost);
    dearest = Math.max(dearest, cost);
  });
  const barriers = grid.barriers();
  const thinWalls = barriers.filter(({ passage }) => passage === 'wall').length;
  return {
    open,
    walls: grid.width * grid.height * grid.floors - open,
    cheapest: open > 0 ? cheapest : null,
    dearest: open > 0 ? dearest : null,
    thinWalls,
    oneWays: barriers.length - thinWalls,
  };
}
