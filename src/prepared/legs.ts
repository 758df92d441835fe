// A leg is a sweep and then a probe, from one place to another.
import { SQRT2 } from '../grid/floats.js';
import { type Outcome, found } from '../kernels/outcome.js';
import type { Corners } from './corners.js';

export function isLegOpen(corners: Corners, from: number, to: number): boolean {
  const bend = bendOf(corners, from, to);
  return isLineOpen(corners, from, bend) && isLineOpen(corners, bend, to);
}

export function outcomeAlong(
  corners: Corners,
  places: readonly number[],
  settled: number,
): Outcome {
  const { costs, movement } = corners.board;
  const trail = [corners.cellAt(places[0])];
  let straight = 0;
  let diagonal = 0;
  for (let index = 1; index < places.length; index++) {
    const from = places[index - 1];
    const to = places[index];
    const bend = bendOf(corners, from, to);
    if (bend !== from && bend !== to) trail.push(corners.cellAt(bend));
    if (to !== from) trail.push(corners.cellAt(to));
    const swept = Math.abs((bend & 0xffff) - (from & 0xffff));
    straight += Math.abs((to & 0xffff) - (bend & 0xffff)) + Math.abs((to >> 16) - (bend >> 16));
    if (movement.moves === 8) diagonal += swept;
    else straight += swept;
  }
  const cost = straight * costs.cheapest + diagonal * costs.cheapest * SQRT2;
  return found(trail, cost, settled);
}

/** The place at which the sweep ends and the probe starts. */
function bendOf({ board }: Corners, from: number, to: number): number {
  const dx = (to & 0xffff) - (from & 0xffff);
  const dy = (to >> 16) - (from >> 16);
  if (board.movement.moves === 4) return from + dx;
  const length = Math.min(Math.abs(dx), Math.abs(dy));
  return from + (dx < 0 ? -length : length) + ((dy < 0 ? -length : length) << 16);
}

/** The move for each pair of signs, by `3 * dy + dx + 4`. */
const MOVE_BY_SIGNS = Int8Array.of(7, 0, 4, 3, 0, 1, 6, 2, 5);

function isLineOpen(corners: Corners, from: number, to: number): boolean {
  const { legalMoves, layout } = corners.board;
  const move =
    MOVE_BY_SIGNS[
      3 * Math.sign((to >> 16) - (from >> 16)) + Math.sign((to & 0xffff) - (from & 0xffff)) + 4
    ];
  const offset = layout.offsets[move];
  for (let cell = corners.cellAt(from), end = corners.cellAt(to); cell !== end; cell += offset) {
    if ((legalMoves[cell] & (1 << move)) === 0) return false;
  }
  return true;
}
