import type { Playable } from '../../figure/timeline.js';
import type { Trial } from './evidence.js';

/** Keeps a total that is whole but for rounding in its own ring. */
const LEEWAY = 1e-6;

/** As the flood's ring is a run of one number, A*'s is a run of one total, to the whole unit. */
export function inRingsOfTotal(
  { settled, numbers }: Trial,
  estimates: readonly number[],
  scale: number,
): Playable {
  const rings = settled.map((cell) => Math.floor(numbers[cell] + scale * estimates[cell] + LEEWAY));
  const ends = rings.flatMap((ring, turn) => (ring === rings[turn + 1] ? [] : [turn + 1]));
  return { stepCount: settled.length, layerEnds: Int32Array.from(ends) };
}
