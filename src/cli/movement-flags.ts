// The flags for a grid's movement, which generate and every command that reads a map share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SQRT2 } from '../grid/floats.js';
import {
  CORNER_RULES,
  HEX_LAYOUTS,
  MOVEMENT_NAMES,
  SQUARE_MOVE_NAMES,
  WRAPS,
} from '../grid/validate.js';
import type { Grid, Movement } from '../queries/index.js';
import { formatNumber } from '../render/text-table.js';

export function addMovementFlags(command: Command): Command {
  return command
    .optionsGroup('Moving:')
    .option('--moves <4|8>', 'moves from a cell (default: 4, or 8 for Moving AI)', parseMoves)
    .addOption(
      new Option('--cut-corners <rule>', 'walls that a diagonal may brush').choices(CORNER_RULES),
    )
    .option('--diagonal-cost <n>', 'the length of a diagonal, 1 to 2 (default: √2)', parseDiagonal)
    .addOption(
      new Option('--hex <kind>', 'hexagons, with these rows (r) or columns (q) shifted').choices(
        HEX_LAYOUTS,
      ),
    )
    .addOption(new Option('--wrap <axes>', 'join opposite edges').choices(WRAPS));
}

/** Only what the flags gave, so that a file's own movement stands for the rest. */
export function movementBy(flags: Movement): Movement {
  const square = SQUARE_MOVE_NAMES.find((name) => flags[name] !== undefined);
  if (flags.hex && square) {
    throw new RangeError(
      `${flagOf(square)} is for square cells, but with --hex a cell has six equal moves; leave one out`,
    );
  }
  const given = MOVEMENT_NAMES.filter((name) => flags[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, flags[name]]));
}

/** The flags that give `movement` to a map that is otherwise read with `assumed`. */
export function flagsFor(movement: Movement, assumed: Movement = {}): string[] {
  const usual: Movement = { moves: 4, cutCorners: 'never', diagonalCost: SQRT2, ...assumed };
  return [...SQUARE_MOVE_NAMES, 'hex' as const, 'wrap' as const]
    .filter((name) => movement[name] !== undefined && movement[name] !== usual[name])
    .map((name) => `${flagOf(name)} ${String(movement[name])}`);
}

/** Notes on the flags that were given in vain. */
export function idleFlags(flags: Movement, grid: Grid): string[] {
  const notes = (['cutCorners', 'diagonalCost'] as const)
    .filter((name) => flags[name] !== undefined && grid.moves === 4)
    .map((name) => `${flagOf(name)} has no effect without --moves 8.`);
  if (flags.vertical && grid.floors === 1) notes.push('--vertical has no effect on one floor.');
  return notes;
}

/** Such as "6 moves" and then "odd-r hexagons" and "wrapping in x". */
export function describeMovement(grid: Grid): { moves: number; traits: string[] } {
  const { hex, wrap, moves, diagonalCost, floors, vertical } = grid;
  const traits = [
    hex && `${hex} hexagons`,
    moves === 8 && diagonalCost !== SQRT2 && `diagonals cost ${formatNumber(diagonalCost)}`,
    wrap && `wrapping in ${wrap === 'both' ? 'x and y' : wrap}`,
    floors > 1 && (vertical ? 'with steps between floors' : 'no steps between floors'),
  ];
  return { moves: hex ? 6 : moves, traits: traits.filter((trait) => typeof trait === 'string') };
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function parseMoves(text: string): 4 | 8 {
  if (text === '4' || text === '8') return text === '4' ? 4 : 8;
  throw new InvalidArgumentError(`Use 4 or 8${text === '6' ? ', or --hex for hexagons' : ''}.`);
}

function parseDiagonal(text: string): number {
  if (/^\d(\.\d+)?$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= 2)
    return Number(text);
  throw new InvalidArgumentError('Use a number from 1 to 2, such as 1 or 1.5.');
}
