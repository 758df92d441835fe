/*
 * An index as bytes, little-endian. Saved files must keep opening: a change to this form, or to what
 * the heights mean, needs a new version.
 *
 *      0  "FPIX"               16  height               32  unit, a double
 *      4  checksum of the rest  20  landmark count       40  how many heights
 *      8  version               24  grid fingerprint,    44  slack; 46 whether on corners
 *     12  width                     two words            48  the heights, 16 bits each
 */
import type { Board } from '../grid/board.js';
import { rangeError, typeError } from '../grid/errors.js';
import { SQRT2 } from '../grid/floats.js';
import { CORNER_RULES, HEX_LAYOUTS, WRAPS, show } from '../grid/validate.js';
import type { IndexData } from './landmarks.js';

const MAGIC = 0x58495046;
const VERSION = 1;
export const HEADER_BYTES = 48;
const AT = {
  checksum: 4,
  version: 8,
  width: 12,
  height: 16,
  count: 20,
  fingerprint: 24,
  unit: 32,
  heights: 40,
  slack: 44,
  isOnCorners: 46,
};

export function packIndex(
  board: Board,
  { heights, count, unit, slack, isOnCorners }: IndexData,
): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + heights.byteLength);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC, true);
  view.setUint32(AT.version, VERSION, true);
  view.setUint32(AT.width, board.layout.width, true);
  view.setUint32(AT.height, board.layout.height, true);
  view.setUint32(AT.count, count, true);
  view.setBigUint64(AT.fingerprint, fingerprintOf(board), true);
  view.setFloat64(AT.unit, unit, true);
  view.setUint32(AT.heights, heights.length, true);
  view.setUint16(AT.slack, slack, true);
  view.setUint16(AT.isOnCorners, +isOnCorners, true);
  for (let index = 0; index < heights.length; index++)
    view.setUint16(HEADER_BYTES + 2 * index, heights[index], true);
  view.setUint32(AT.checksum, checksumOf(view), true);
  return bytes;
}

export function unpackIndex(board: Board, bytes: Uint8Array): IndexData {
  if (!ArrayBuffer.isView(bytes))
    throw typeError(
      'BAD_INDEX',
      `The index is ${show(bytes)}; pass the Uint8Array from toBytes().`,
    );
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const refuse = (problem: string, fix = 'prepare the grid again'): RangeError =>
    rangeError('BAD_INDEX', `This ${problem}; ${fix}.`);
  const wordAt = (offset: number): number => view.getUint32(offset, true);
  if (view.byteLength < 4 || wordAt(0) !== MAGIC)
    throw refuse('is not a floodpath index', 'make one with prepare');
  if (view.byteLength < HEADER_BYTES) throw refuse('index is cut short');
  if (wordAt(AT.version) > VERSION)
    throw refuse(
      `index has version ${wordAt(AT.version)}`,
      'use a newer floodpath, or prepare the grid again',
    );

  const [width, height, count] = [AT.width, AT.height, AT.count].map(wordAt);
  const length = HEADER_BYTES + 2 * wordAt(AT.heights);
  if (view.byteLength < length)
    throw refuse(`index is cut short, at ${view.byteLength} of ${length} bytes`);
  if (view.byteLength > length || wordAt(AT.checksum) !== checksumOf(view))
    throw refuse('index is damaged');
  const { layout } = board;
  if (width !== layout.width || height !== layout.height) {
    throw refuse(`index is for a ${width}×${height} grid, not ${layout.width}×${layout.height}`);
  }
  if (view.getBigUint64(AT.fingerprint, true) !== fingerprintOf(board)) {
    throw refuse('index is for a grid with other walls, costs or moves');
  }
  const heights = new Uint16Array(wordAt(AT.heights));
  for (let index = 0; index < heights.length; index++)
    heights[index] = view.getUint16(HEADER_BYTES + 2 * index, true);
  return {
    heights,
    count,
    unit: view.getFloat64(AT.unit, true),
    slack: view.getUint16(AT.slack, true),
    isOnCorners: view.getUint16(AT.isOnCorners, true) === 1,
  };
}

// The core has no dependencies and Web Crypto is asynchronous, so the hash is written out here.
// Each turn is one-to-one, so a change within any one word always changes the result.
function stir(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return product ^ (product >>> 15);
}

const [FIRST_MULTIPLIER, SECOND_MULTIPLIER] = [0x9e3779b1, 0x85ebca6b];

function checksumOf(view: DataView): number {
  let hash = 1;
  for (let offset = AT.version; offset < view.byteLength; offset += 2)
    hash = stir(hash, view.getUint16(offset, true), FIRST_MULTIPLIER);
  return hash >>> 0;
}

/** Of everything that a route depends on: the movement rule, each cost, each legal move and each link. */
function fingerprintOf({ layout, costs, legalMoves, movement, links, barriers }: Board): bigint {
  const bits = new DataView(new ArrayBuffer(8));
  let [first, second] = [
    movement.moves as number,
    1 + (movement.moves === 8 ? CORNER_RULES.indexOf(movement.cutCorners) : 0),
  ];
  const add = (cost: number, word: number): void => {
    bits.setFloat64(0, cost);
    const [high, low] = [bits.getInt32(0), bits.getInt32(4)];
    first = stir(
      stir(stir(first, high, FIRST_MULTIPLIER), low, FIRST_MULTIPLIER),
      word,
      FIRST_MULTIPLIER,
    );
    second = stir(
      stir(stir(second, word, SECOND_MULTIPLIER), low, SECOND_MULTIPLIER),
      high,
      SECOND_MULTIPLIER,
    );
  };
  const { diagonalCost, hex, wrap } = movement;
  // Each is left out where it has its default, so that a square grid's fingerprint stays as it was saved.
  if (movement.moves === 8 && diagonalCost !== SQRT2) add(diagonalCost, 0);
  if (hex) add(HEX_LAYOUTS.indexOf(hex), 1);
  if (wrap) add(WRAPS.indexOf(wrap), 2);
  if (layout.isVertical) add(0, 3);
  for (let cell = 0; cell < layout.size; cell++) add(costs.of(cell), legalMoves[cell]);
  // The masks do not show a barrier on a seam.
  for (let cell = 0; wrap && cell < layout.size; cell++)
    if (barriers.at(cell) !== 0) add(cell, barriers.at(cell));
  for (const { from, to, cost } of links.all.toSorted(
    (a, b) => a.from - b.from || a.to - b.to || a.cost - b.cost,
  )) {
    add(cost, from);
    add(cost, to);
  }
  return (BigInt(first >>> 0) << 32n) | BigInt(second >>> 0);
}
