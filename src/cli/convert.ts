import { extname } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import {
  type LoadedMap,
  writeCsv,
  writeMicromouse,
  writeMovingAi,
  writePng,
  writeText,
} from '../formats/index.js';
import { type Capacity, type WritableMap, fitTo } from './losses.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { flagsFor } from './movement-flags.js';
import { note } from './output.js';
import { STANDARD_OUTPUT, checkExtension, checkNotInput, saveFile } from './save.js';

interface Target extends Capacity {
  write: (map: WritableMap) => string | Uint8Array;
  /** The moves that a reader of the format assumes. */
  moves: 4 | 8;
}

const TARGETS = {
  text: {
    costs: 'digits',
    hasMarkers: true,
    hasFloors: true,
    moves: 4,
    write: ({ grid, ...markers }) => writeText(grid, markers),
  },
  csv: {
    costs: 'any',
    hasMarkers: true,
    moves: 4,
    write: ({ grid, ...markers }) => writeCsv(grid, markers),
  },
  movingai: {
    costs: 'none',
    hasMarkers: false,
    moves: 8,
    write: ({ grid }) => writeMovingAi(grid),
  },
  png: {
    costs: 'none',
    hasMarkers: true,
    moves: 4,
    write: ({ grid, ...markers }) => writePng(grid, markers),
  },
  micromouse: {
    costs: 'none',
    hasMarkers: true,
    hasBarriers: true,
    moves: 4,
    write: ({ grid, ...markers }) => writeMicromouse(grid, markers),
  },
} as const satisfies Record<string, Target>;
type TargetName = keyof typeof TARGETS;

const BY_EXTENSION = { '.txt': 'text', '.csv': 'csv', '.map': 'movingai', '.png': 'png' } as const;

/** The names that sway how text is read. */
const TELLING_EXTENSION = /^\.([ct]sv|tm[xj]|ldtkl?)$/i;

interface ConvertFlags extends MapFlags {
  out?: string;
  as?: TargetName;
  lossy?: boolean;
}

export function addConvert(program: Command): void {
  addMapCommand(program, 'convert')
    .description('write a map in another format')
    .addArgument(new Argument('[file]', 'the same as --out'))
    .option('--out <file>', 'a .txt, .csv, .map or .png file (default: standard output)')
    .addOption(
      new Option('--as <format>', 'what to write, whatever the extension').choices(
        Object.keys(TARGETS),
      ),
    )
    .option('--lossy', 'drop what the format cannot hold, and say what that was')
    .addHelpText(
      'after',
      `
Examples:
  floodpath convert maze.png --out maze.txt
  floodpath convert town.tmx --layer Walls --as csv
  floodpath convert maze.txt --out maze.map --lossy`,
    )
    .action(convert);
}

async function convert(path: string, file: string | undefined, flags: ConvertFlags): Promise<void> {
  if (file !== undefined && flags.out !== undefined)
    throw new RangeError('name one file to write, not two');
  const out = file ?? flags.out ?? STANDARD_OUTPUT;
  const name = flags.as ?? targetFor(out);
  const map = await loadMapBy(path, flags);
  const keepsBarriers = name === 'text' && flags.as === undefined && map.grid.barriers().length > 0;
  const target: Target = TARGETS[keepsBarriers ? 'micromouse' : name];
  const { fitted, losses } = fitTo(target, map);
  if (losses.length > 0 && !flags.lossy) {
    throw new RangeError(
      `as ${name}, ${losses.join('; ')}. Add --lossy to accept that, or choose another format`,
    );
  }
  // A map may be rewritten in place, as long as nothing of it is lost.
  if (losses.length > 0) checkNotInput(out, path);
  await saveFile(out, target.write(fitted));
  noteReading(path, map, flags);
  for (const loss of [...losses, ...unrecorded(map, target)]) note(`As ${name}, ${loss}.`);
  const extension = extname(out).toLowerCase();
  if (name !== 'png' && extension !== `.${name}` && TELLING_EXTENSION.test(extension)) {
    note(`Its name suggests another format, so read it with --format ${name}.`);
  }
}

function targetFor(out: string): TargetName {
  if (out === STANDARD_OUTPUT) return 'text';
  return BY_EXTENSION[
    checkExtension(out, Object.keys(BY_EXTENSION) as (keyof typeof BY_EXTENSION)[])
  ];
}

/** No format records these, and a flag or a sum brings them back, so they get only a note. */
function* unrecorded(map: LoadedMap, target: Target): Generator<string> {
  const { grid, origin, tiles, whyNoMarkers } = map;
  const flags = flagsFor(grid.movement, { moves: target.moves });
  if (flags.length > 0) yield `it needs ${flags.join(' ')} to be solved the same way`;
  if (whyNoMarkers) yield `it needs --from and --to, or its ends will be guessed: ${whyNoMarkers}`;
  if (origin) yield `the cell (${origin.x},${origin.y}) becomes (0,0)`;
  if (tiles) yield "it is turned by 45°, so its points are not the editor's";
}
