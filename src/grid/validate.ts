import { type ErrorCode, rangeError, typeError } from './errors.js';
import { SQRT2 } from './floats.js';
import type {
  CornerRule,
  FullMovement,
  HexLayout,
  Movement,
  Size,
  UnitSize,
  Wrap,
} from './types.js';

/** The most cells a grid may have: 8192 × 8192. */
export const MAX_CELLS = 8192 * 8192;
/** The longest side. It keeps the padding of a long, thin grid small. */
export const MAX_SIDE = 1_000_000;

const LARGEST_UNIT = 64;

export const CORNER_RULES: readonly CornerRule[] = ['never', 'one', 'always'];
export const HEX_LAYOUTS: readonly HexLayout[] = ['odd-r', 'even-r', 'odd-q', 'even-q'];
export const WRAPS: readonly Wrap[] = ['x', 'y', 'both'];

export const SQUARE_MOVE_NAMES = ['moves', 'cutCorners', 'diagonalCost'] as const;
export const MOVEMENT_NAMES = [...SQUARE_MOVE_NAMES, 'hex', 'wrap', 'vertical'] as const;

/** A short rendering of any value, for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return isRecord(value) ? 'an object' : String(value);
}

/** The error for a value that should have been a certain kind of number. */
export function badNumber(value: unknown, message: string, code: ErrorCode = 'BAD_OPTION'): Error {
  return (typeof value === 'number' ? rangeError : typeError)(code, message);
}

/** Whether a value can have named properties, as options and points do. */
export function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkWhole(
  name: string,
  value: number,
  least: number,
  most = Infinity,
  code?: ErrorCode,
): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most < Infinity ? `${least} to ${most}` : least;
  throw badNumber(value, `${name} is ${show(value)}; use a whole number from ${range}.`, code);
}

export function checkChoice<Choice>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw rangeError(
    'BAD_OPTION',
    `${name} is ${show(value)}; use one of ${choices.map(show).join(', ')}.`,
  );
}

/** Refuses unknown names, because a misspelt option would otherwise change the answer silently. */
export function checkOptionNames(owner: string, options: unknown, names: readonly string[]): void {
  if (!isRecord(options)) {
    throw typeError(
      'BAD_ARGUMENT',
      `The options of ${owner} are ${show(options)}; pass an object or nothing.`,
    );
  }
  for (const name of Object.keys(options)) {
    if (names.includes(name) || (options as Record<string, unknown>)[name] === undefined) continue;
    const fix = names.length > 0 ? `its options are ${names.join(', ')}` : 'leave it out';
    throw typeError('UNKNOWN_OPTION', `${owner} has no option ${show(name)}; ${fix}.`);
  }
}

/** Whatever `movement` leaves out is taken from `base`. */
export function checkMovement(movement: Movement, base: Movement = {}): FullMovement {
  checkOptionNames('Grid', movement, MOVEMENT_NAMES);
  const { hex = base.hex, wrap = base.wrap, vertical = base.vertical } = movement;
  const square = hex === undefined ? base : {};
  const {
    moves = square.moves ?? 4,
    cutCorners = square.cutCorners ?? 'never',
    diagonalCost = square.diagonalCost ?? SQRT2,
  } = movement;
  if (wrap !== undefined) checkChoice('wrap', wrap, WRAPS);
  if (hex !== undefined) {
    checkChoice('hex', hex, HEX_LAYOUTS);
    for (const name of SQUARE_MOVE_NAMES) if (movement[name] !== undefined) refuseOnHexagons(name);
  }
  if (!(typeof diagonalCost === 'number' && diagonalCost >= 1 && diagonalCost <= 2))
    throw badNumber(
      diagonalCost,
      `diagonalCost is ${show(diagonalCost)}; use a number from 1 to 2.`,
    );
  return {
    moves: checkChoice('moves', moves, [4, 8] as const),
    cutCorners: checkChoice('cutCorners', cutCorners, CORNER_RULES),
    diagonalCost,
    hex,
    wrap,
    vertical: checkSwitch('vertical', vertical),
  };
}

export function refuseOnHexagons(name: string): never {
  throw rangeError('UNSUPPORTED', `${name} is for square cells, not hexagons; leave it out.`);
}

export function checkSize(width: number, height: number): void {
  checkWhole("The grid's width", width, 1, Infinity, 'BAD_SIZE');
  checkWhole("The grid's height", height, 1, Infinity, 'BAD_SIZE');
  if (width * height > MAX_CELLS || Math.max(width, height) > MAX_SIDE) {
    throw rangeError(
      'BAD_SIZE',
      `A ${width}×${height} grid is too big; the limit is ${MAX_CELLS} cells (8192×8192) and ${MAX_SIDE} on a side.`,
    );
  }
}

export function checkCost(cost: unknown, x: number, y: number): number {
  if (typeof cost === 'number' && cost > 0) return cost;
  throw badNumber(
    cost,
    `The cost at (${x}, ${y}) is ${show(cost)}; use a number above 0, or WALL (Infinity) for a wall.`,
    'BAD_COST',
  );
}

/** Checks that `rows` is a rectangle, and returns its size. */
export function checkRows(rows: unknown): Size {
  if (!Array.isArray(rows)) {
    throw typeError(
      'BAD_ARGUMENT',
      `The rows are ${show(rows)}; pass an array with one array for each row.`,
    );
  }
  if (rows.length === 0)
    throw rangeError('BAD_SIZE', 'There are 0 rows; a grid needs at least one.');
  const width = rowLength(rows[0], 0);
  if (width === 0) throw rangeError('BAD_SIZE', 'Row 0 is empty; a row needs at least one cell.');
  checkSize(width, rows.length);
  for (let y = 1; y < rows.length; y++) {
    const length = rowLength(rows[y], y);
    if (length !== width) {
      throw rangeError(
        'BAD_SIZE',
        `Row ${y} has ${length} cells but row 0 has ${width}; make every row the same length.`,
      );
    }
  }
  return { width, height: rows.length };
}

/** Checks that `floors` are rectangles of one size, and returns it. */
export function checkFloors(floors: readonly unknown[]): Size {
  if (!Array.isArray(floors) || floors.length === 0) {
    throw typeError(
      'BAD_ARGUMENT',
      `The floors are ${show(floors)}; pass an array with one array for each floor.`,
    );
  }
  const sizes = Array.from(floors, checkRows);
  const names = sizes.map(({ width, height }) => `${width}×${height}`);
  const odd = names.findIndex((name) => name !== names[0]);
  if (odd < 0) return sizes[0];
  throw rangeError(
    'BAD_SIZE',
    `Floor ${odd} is ${names[odd]} but floor 0 is ${names[0]}; make every floor the same size.`,
  );
}

/** Checks that `costs` is a flat list of whole rows, and returns how many. */
export function checkArray(costs: unknown, width: number): number {
  const { length } = Object(costs) as { length: unknown };
  if (typeof costs !== 'object' || typeof length !== 'number') {
    throw typeError(
      'BAD_ARGUMENT',
      `The costs are ${show(costs)}; pass an array or a typed array.`,
    );
  }
  checkSize(width, 1);
  if (length > 0 && length % width === 0) return length / width;
  throw rangeError('BAD_SIZE', `${length} costs do not fill rows of ${width}; check the width.`);
}

function rowLength(row: unknown, y: number): number {
  // A string is refused: each of its characters, even '0', would count as a wall.
  if (Array.isArray(row) || (ArrayBuffer.isView(row) && 'length' in row)) {
    return row.length as number;
  }
  throw typeError(
    'BAD_ARGUMENT',
    `Row ${y} is ${show(row)}; each row must be an array or a typed array.`,
  );
}

export function checkBudget(budget: number): void {
  if (budget === Infinity || (Number.isInteger(budget) && budget >= 0)) return;
  throw badNumber(
    budget,
    `The budget is ${show(budget)}; use a whole number from 0, or Infinity.`,
    'BAD_ARGUMENT',
  );
}

export function checkCallback(name: string, callback: unknown): void {
  if (callback === undefined || typeof callback === 'function') return;
  throw typeError('BAD_OPTION', `${name} is ${show(callback)}; pass a function.`);
}

export function checkSwitch(name: string, value: boolean | undefined): boolean {
  return value !== undefined && checkChoice(name, value, [true, false]);
}

/** A number from 0. Only a limit may be Infinity. */
export function checkAmount(name: string, value: number | undefined, fallback: number): number {
  if (value === undefined || value === fallback) return fallback;
  if (Number.isFinite(value) && value >= 0) return value;
  throw badNumber(value, `${name} is ${show(value)}; use a finite number from 0.`);
}

export function checkUnitSize(size: UnitSize = 1, { hex }: Movement = {}): Size {
  const sideOf = (name: 'width' | 'height'): number =>
    Object(size) === size
      ? checkWhole(`unitSize.${name}`, (size as Size)[name], 1, LARGEST_UNIT)
      : checkWhole('unitSize', size as number, 1, LARGEST_UNIT);
  const unit = { width: sideOf('width'), height: sideOf('height') };
  if (hex && unit.width * unit.height > 1) refuseOnHexagons('unitSize');
  return unit;
}
