import { randomInt } from 'node:crypto';
import { Argument, type Command, InvalidArgumentError } from 'commander';
import { writeText } from '../formats/index.js';
import { MAP_KINDS, type MapKind, generate } from '../mazes/index.js';
import type { Movement } from '../queries/index.js';
import { plainCopy } from './losses.js';
import { addMovementFlags, flagsFor, idleFlags, movementBy } from './movement-flags.js';
import { note } from './output.js';
import { STANDARD_OUTPUT, checkExtension, saveFile } from './save.js';
import { parseWholeNumber } from './whole-number.js';

interface GenerateFlags extends Movement {
  size: { width: number; height: number };
  seed?: number;
  out?: string;
}

export function addGenerate(program: Command): void {
  addMovementFlags(program.command('generate'))
    .optionsGroup('Options:')
    .description('make a maze or a map')
    .addArgument(new Argument('<kind>', 'what to make').choices(MAP_KINDS))
    .requiredOption('--size <WxH>', 'width and height in cells, walls included', parseSize)
    .option('--seed <n>', 'the same seed gives the same map (default: random)', parseWholeNumber)
    .option('--out <file>', 'write to a .txt file, not to standard output')
    .addHelpText(
      'after',
      `
Examples:
  floodpath generate backtracker --size 41x21
  floodpath generate terrain --size 200x120 --seed 7 --out hills.txt
  floodpath generate rooms --size 60x30 --wrap x | floodpath solve - --wrap x
  floodpath generate caves --size 70x30 | floodpath solve -`,
    )
    .action(run);
}

async function run(kind: MapKind, flags: GenerateFlags): Promise<void> {
  const { size, seed = randomInt(1_000_000), out = STANDARD_OUTPUT } = flags;
  if (out !== STANDARD_OUTPUT) checkExtension(out, ['.txt']);
  const { grid, starts, goals } = generate(kind, { ...size, seed, ...movementBy(flags) });
  const text = writeText((grid.hex ?? grid.wrap) ? plainCopy(grid) : grid, { starts, goals });
  await saveFile(out, text);
  if (flags.seed === undefined) note(`Made with --seed ${seed}.`);
  idleFlags(flags, grid).forEach(note);
  const needed = flagsFor(grid.movement);
  if (needed.length > 0)
    note(`The text holds only the cells, so read it with ${needed.join(' ')}.`);
}

function parseSize(text: string): GenerateFlags['size'] {
  const match = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text);
  if (match) return { width: Number(match[1]), height: Number(match[2]) };
  throw new InvalidArgumentError('Use width x height, such as 41x21.');
}
