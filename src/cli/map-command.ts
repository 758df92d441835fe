import { type Command, InvalidArgumentError, Option } from 'commander';
import type { LoadedMap, ReadMapOptions, readMap } from '../formats/index.js';
import { type CellValue, MAP_FORMATS } from '../formats/options.js';
import type { Grid } from '../queries/index.js';
import { mapInFlags } from './doubts.js';
import { loadMap, nameOf } from './input.js';
import { addMovementFlags, describeMovement, idleFlags, movementBy } from './movement-flags.js';
import { note } from './output.js';
import { Axes } from './points.js';
import { checkNotInput } from './save.js';
import { parseWholeNumber } from './whole-number.js';

/** Named as the options of `readMap` are, but for `layer`. */
export interface MapFlags extends Omit<ReadMapOptions, 'layers' | 'name' | 'readFile'> {
  layer?: string[];
  rowCol?: boolean;
}

/** Adds a command that reads a map, with the flags that say how. Add its own flags after these. */
export function addMapCommand(program: Command, name: string): Command {
  return addMovementFlags(program.command(name))
    .option('--vertical', 'let any cell step to the floors above and below')
    .option('--no-vertical', 'join floors only by --portal')
    .argument(
      '<map>',
      'a typed grid, picture, or Tiled, LDtk or Moving AI map; - for standard input',
    )
    .optionsGroup('Reading the map:')
    .addOption(
      new Option('--format <name>', 'read it as this, whatever it looks like').choices(MAP_FORMATS),
    )
    .option('--wall <values>', 'the values that mean a wall, such as 0 or 1,9 or %', collectValues)
    .option('--floor <values>', 'the values that cost 1', collectValues)
    .option('--start-mark <values>', 'the values that mark a start', collectValues)
    .option('--goal-mark <values>', 'the values that mark a goal', collectValues)
    .option('--cost <value=cost>', 'the cost of a value or a layer; repeatable', collectCost)
    .option('--floors <n>', 'how many floors the rows of a typed grid make', parseWholeNumber)
    .option('--level <name>', 'the LDtk level to read, or one of several arrays or cases')
    .option('--layer <name>', 'a layer to read; alone, what it fills is wall; repeatable', collect)
    .option('--wall-property <name>', 'the tile property that marks a wall, or NAME=VALUE')
    .option('--cost-property <name>', 'the tile property that holds a cost')
    .option('--whole-tiles', 'a Tiled tile larger than the grid counts wherever it is drawn')
    .addOption(
      new Option('--grid-lines <what>', "the lines between a picture's tiles").choices([
        'erase',
        'keep',
      ]),
    )
    .option('--lattice', 'in a picture, one cell for each corridor and wall, not for each pixel')
    .optionsGroup('Options:');
}

export async function loadMapBy(
  path: string,
  flags: MapFlags,
  read?: typeof readMap,
): Promise<LoadedMap> {
  const { format, wall, floor, startMark, goalMark, cost, wholeTiles, gridLines } = flags;
  const { level, layer: layers, wallProperty, costProperty, lattice, floors } = flags;
  const options = {
    ...movementBy(flags),
    ...{ format, wall, floor, startMark, goalMark, cost, wholeTiles, gridLines },
    ...{ level, layers, wallProperty, costProperty, lattice, floors },
  };
  const map = await loadMap(path, options, read);
  const hasEnds = 'from' in flags && 'to' in flags;
  return mapInFlags(map, new Axes(flags.rowCol, map), hasEnds);
}

/** For a command whose `--out` must not replace the map, or the files that reading it turns up. */
export async function loadMapForOutput(
  path: string,
  flags: MapFlags & { out?: string },
): Promise<LoadedMap> {
  checkNotInput(flags.out, path);
  const map = await loadMapBy(path, flags);
  checkNotInput(flags.out, path);
  return map;
}

/** Called once the input has passed every check, so that a failure prints one line only. */
export function noteReading(path: string, { grid, reading }: LoadedMap, flags: MapFlags): void {
  const { moves, traits } = describeMovement(grid);
  note(
    `${nameOf(path)}: ${[describeSize(grid), `${moves} moves`, ...traits].join(', ')}; ${reading}`,
  );
  idleFlags(flags, grid).forEach(note);
}

export function describeSize({ width, height, floors }: Grid): string {
  return `${width} wide, ${height} high${floors > 1 ? `, ${floors} floors` : ''}`;
}

function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function collectValues(text: string, earlier: CellValue[] = []): CellValue[] {
  // A single character stands for itself, even a comma or a space.
  const words = text.length === 1 ? [text] : text.split(/[,，]/).map((word) => word.trim());
  if (words.includes(''))
    throw new InvalidArgumentError('Put one comma between values, as in 1,9.');
  return [...earlier, ...words.map((word) => (/^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word))];
}

function collectCost(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, value = '', cost = ''] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (Number(cost) > 0) return { ...earlier, [value]: Number(cost) };
  throw new InvalidArgumentError('Use a value, = and a cost above 0, such as Water=5.');
}
