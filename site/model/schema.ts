// The parts of a world as JSON holds them, in links and in saved files.
import * as z from 'zod/mini';
import { MOST_FLOORS } from './world.js';

export const side = z.int().check(z.minimum(1));
export const floors = side.check(z.maximum(MOST_FLOORS));
export const hex = z.enum(['odd-r', 'even-r', 'odd-q', 'even-q']);
export const wrap = z.enum(['x', 'y', 'both']);
export const point = z.object({ x: z.int(), y: z.int(), z: z.optional(z.int()) });
export const barrier = z.object({
  from: point,
  to: point,
  passage: z.enum(['wall', 'forward', 'backward']),
});
