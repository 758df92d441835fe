// Mazes that list the walls of each cell. Their conventions vary, so they are named and not read.
import type { Doubt } from '../doubts.js';
import { MAX_HEAD_LINES } from '../limits.js';
import { type Source, hasCells } from '../source.js';

const DRAW_IT = "a maze with thin walls is read only from a drawing, as in 'o---o'";

export const WALL_BITS: Doubt = {
  kind: 'not-a-grid',
  facts: { seems: 'wall bits' },
  message: `this looks like a micromouse maze that lists wall bits for each cell; ${DRAW_IT}`,
  choices: [],
};

const ALL_WALLS = 15;
const BITS = [1, 2, 4, 8];
/** Two coordinates, and then a 0 or 1 for each side. */
const CELL_ROW = /^\W{0,9}(\d{1,4})\W{1,9}\d{1,4}((?:\W{1,9}[01]){4})\W{0,9}$/;
const SIDE_NAMES = [/\bn(orth)?\b/i, /\be(ast)?\b/i, /\bs(outh)?\b/i, /\bw(est)?\b/i];

/** Whether four bits of each value are its walls: closed at the border, and agreed by neighbours. */
export function areWallBits(count: number, valueAt: (at: number) => number, width = 0): boolean {
  /** Whether two bits are the walls before and after each cell, along lines of this length. */
  const agree = (before: number, after: number, step: number, length: number): boolean => {
    for (let at = 0; at < count; at++) {
      const place = Math.floor(at / step) % length;
      if (place === 0 && !(valueAt(at) & before)) return false;
      const isShut = place === length - 1 || (valueAt(at + step) & before) !== 0;
      if (isShut !== ((valueAt(at) & after) !== 0)) return false;
    }
    return true;
  };
  const pairsFor = (step: number, length: number): number[] =>
    BITS.flatMap((a) => BITS.filter((b) => a !== b && agree(a, b, step, length)).map((b) => a | b));
  const fits = (side: number): boolean => {
    if (side < 2 || side === count || !Number.isInteger(side) || count % side !== 0) return false;
    const down = pairsFor(side, count / side);
    return pairsFor(1, side).some((across) => down.includes(ALL_WALLS - across));
  };
  if (![width, Math.sqrt(count)].some(fits)) return false;
  let hasOpening = false;
  for (let at = 0; at < count; at++) {
    if (valueAt(at) !== (valueAt(at) & ALL_WALLS)) return false;
    hasOpening ||= valueAt(at) !== ALL_WALLS;
  }
  return hasOpening;
}

/** Refuses a `.maz` file, which has a byte for each cell. */
export function refuseWallBytes(source: Source): void {
  const { input } = source;
  if (typeof input !== 'string' && areWallBits(input.length, (at) => input[at]))
    throw source.ask(WALL_BITS);
}

/** Refuses a table with a row for each cell, such as a `.num` file. */
export function refuseWallTable(source: Source): void {
  const lines = source.lines.filter(hasCells).map(({ text }) => text);
  const first = lines.slice(0, MAX_HEAD_LINES).findIndex((text) => CELL_ROW.test(text));
  if (first < 0 || !lines.slice(first).every((text) => CELL_ROW.test(text))) return;
  const rows = lines.slice(first).map((text) => CELL_ROW.exec(text) ?? []);
  const walls = rows.map(([, , sides]) => parseInt(sides.replace(/\W/g, ''), 2));
  const side = rows.filter(([, line]) => line === rows[0][1]).length;
  const isNamed = first > 0 && SIDE_NAMES.every((name) => name.test(lines[first - 1]));
  if (
    !isNamed &&
    source.extension !== '.num' &&
    !areWallBits(walls.length, (at) => walls[at], side)
  )
    return;
  const message = `this is a table with a row for each cell, as in a micromouse .num file; ${DRAW_IT}`;
  throw source.ask({ ...WALL_BITS, message });
}
