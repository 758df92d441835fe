import type { Command } from 'commander';
import { counted } from '../formats/wording.js';
import { type Grid, type Point, WALL, flood } from '../queries/index.js';
import { drawNumbers } from '../render/text-table.js';
import { chooseEndpoints } from './endpoints.js';
import { nameOf } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { EXIT_NO_ROUTE, note, print } from './output.js';
import { PICTURE_EXTENSIONS, savePicture } from './picture.js';
import { Axes, type PointFlags, addPointFlags } from './points.js';
import { checkExtension, checkNotInput, saveFile } from './save.js';
import { type Distances, asInEditor } from './staggered.js';
import { type TravelFlags, addTravelFlags, travelOptions } from './travel-flags.js';

interface FieldFlags extends MapFlags, PointFlags, TravelFlags {
  out?: string;
}

export function addField(program: Command): void {
  addPointFlags(addTravelFlags(addMapCommand(program, 'field')))
    .description("print every cell's distance from the nearest start")
    .option('--out <file>', 'write a .csv table, or a .png or .svg heat map, instead')
    .addHelpText(
      'after',
      `
In the table, # is a wall and . is a cell that no start reaches.

Examples:
  floodpath field maze.txt
  floodpath field maze.txt --from 1,1 --from 8,8
  floodpath field arena.map --json
  floodpath field terrain.csv --out heat.png`,
    )
    .action(printField);
}

async function printField(path: string, flags: FieldFlags): Promise<void> {
  const { out } = flags;
  const extension =
    out === undefined ? undefined : checkExtension(out, ['.csv', ...PICTURE_EXTENSIONS]);
  checkNotInput(out, path);
  const map = await loadMapBy(path, flags);
  const axes = new Axes(flags.rowCol, map.origin, map.tiles);
  const from = chooseEndpoints('--from', flags.from, map, axes, nameOf(path));
  const field = flood(map.grid, from.points, travelOptions(flags, map.grid, axes));
  const table = asInEditor(map, field);
  if (out !== undefined) {
    await (extension === '.csv'
      ? saveFile(out, csvOf(table.grid, table.field))
      : savePicture(out, map, { field, starts: from.points }));
  }

  noteReading(path, map, flags);
  const reached = `${counted(field.settled, 'cell')} reached`;
  note(`From ${from.description}: ${reached}. Points are ${axes.names}.`);
  if (field.settled === 0) process.exitCode = EXIT_NO_ROUTE;
  if (flags.json) await print(jsonLines(table.field, axes.inFile(from.points), table.origin));
  else if (out === undefined)
    await print(drawNumbers(table.grid, (point) => table.field.distanceAt(point)));
}

/** Exact numbers, `#` for a wall and nothing for a cell not reached. Bytes can outgrow a string. */
function csvOf(grid: Grid, field: Distances): Uint8Array {
  const spell = (point: Point): string | number => {
    const distance = field.distanceAt(point);
    return distance < Infinity ? distance : grid.costAt(point) === WALL ? '#' : '';
  };
  const rowOf = (y: number): string =>
    Array.from({ length: grid.width }, (_, x) => spell({ x, y })).join(',');
  return Buffer.concat(Array.from({ length: grid.height }, (_, y) => Buffer.from(`${rowOf(y)}\n`)));
}

/** One JSON object, a row to a line, because a large field would not fit in one string. */
function* jsonLines(field: Distances, sources: Point[], origin?: Point): Generator<string> {
  const { width, height, settled } = field;
  yield `${JSON.stringify({ width, height, origin, sources, settled }).slice(0, -1)},"distances":[`;
  for (let y = 0; y < height; y++) {
    // JSON.stringify writes Infinity as null.
    const row = Array.from({ length: width }, (_, x) => field.distanceAt({ x, y }));
    yield JSON.stringify(row) + (y + 1 < height ? ',' : '');
  }
  yield ']}';
}
