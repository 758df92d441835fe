import type { Command } from 'commander';
import { counted } from '../formats/wording.js';
import { type Point, WALL, flood } from '../queries/index.js';
import { drawNumbers } from '../render/text-table.js';
import { chooseEndpoints } from './endpoints.js';
import { nameOf } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { EXIT_NO_ROUTE, note, print } from './output.js';
import { type PageFlags, addPageFlags, pageFor } from './page.js';
import { PICTURE_EXTENSIONS, savePicture } from './picture.js';
import { Axes, type PointFlags, addPointFlags } from './points.js';
import { checkExtension, checkNotInput, saveFile } from './save.js';
import { type Table, asInEditor } from './staggered.js';
import { type TravelFlags, addTravelFlags, travelOptions } from './travel-flags.js';

interface FieldFlags extends MapFlags, PointFlags, TravelFlags, PageFlags {
  out?: string;
}

export function addField(program: Command): void {
  addPointFlags(addPageFlags(addTravelFlags(addMapCommand(program, 'field'))))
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
  const map = await loadMapBy(path, flags);
  checkNotInput(out, path);
  const axes = new Axes(flags.rowCol, map);
  const from = chooseEndpoints('--from', flags.from, map, axes, nameOf(path));
  const page = pageFor(map.grid, flags);
  const field = flood(map.grid, from.points, travelOptions(flags, map.grid, axes));
  const table = asInEditor(map, field);
  if (out !== undefined) {
    await (extension === '.csv'
      ? saveFile(out, csvOf(table))
      : savePicture(out, map, { field, starts: from.points, floor: page.floor }));
  }

  noteReading(path, map, flags);
  const reached = `${counted(field.settled, 'cell')} reached`;
  note(`From ${from.description}: ${reached}. Points are ${axes.names}.`);
  if (field.settled === 0) process.exitCode = EXIT_NO_ROUTE;
  if (flags.json) await print(jsonLines(table, axes.inFile(from.points)));
  else if (out === undefined)
    await print(drawNumbers(table.grid, (point) => table.field.distanceAt(point), page));
}

/**
 * Exact numbers, `#` for a wall and nothing for a cell not reached. With floors, each row begins with
 * its z and y, under a heading. Bytes can outgrow a string.
 */
function csvOf({ grid, field }: Table): Uint8Array {
  const { width, height, floors } = grid;
  const spell = (point: Point): string | number => {
    const distance = field.distanceAt(point);
    return distance < Infinity ? distance : grid.costAt(point) === WALL ? '#' : '';
  };
  const lineOf = (heads: unknown[], valueAt: (x: number) => unknown): Buffer => {
    const values = Array.from({ length: width }, (_, x) => valueAt(x));
    return Buffer.from(`${(floors > 1 ? [...heads, ...values] : values).join(',')}\n`);
  };
  const lines = floors > 1 ? [lineOf(['z', 'y'], (x) => x)] : [];
  for (let z = 0; z < floors; z++) {
    for (let y = 0; y < height; y++) lines.push(lineOf([z, y], (x) => spell({ x, y, z })));
  }
  return Buffer.concat(lines);
}

/** One JSON object, a row to a line, because a large field would not fit in one string. */
function* jsonLines({ grid, field, origin }: Table, sources: Point[]): Generator<string> {
  const { width, height, settled } = field;
  const floors = grid.floors > 1 ? grid.floors : undefined;
  const head = JSON.stringify({ width, height, floors, origin, sources, settled });
  yield `${head.slice(0, -1)},"distances":${floors ? '[[' : '['}`;
  for (let z = 0; z < grid.floors; z++) {
    if (z > 0) yield '],[';
    for (let y = 0; y < height; y++) {
      // JSON.stringify writes Infinity as null.
      const row = Array.from({ length: width }, (_, x) => field.distanceAt({ x, y, z }));
      yield JSON.stringify(row) + (y + 1 < height ? ',' : '');
    }
  }
  yield floors ? ']]}' : ']}';
}
