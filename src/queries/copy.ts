import type { Point, Size } from '../grid/types.js';
import { checkUnitSize } from '../grid/validate.js';

/** Copies points and options for use later, since games move their units' points in place. */
export function copyOf<Value>(value: Value, depth = 3, name = ''): Value {
  if (typeof value !== 'object' || value === null || depth < 0) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => copyOf(item, depth - 1)) as Value;
  // A game may pass its unit itself as a point, and as a size too.
  if (name === 'unitSize') return checkUnitSize(value as unknown as Size) as Value;
  if ('x' in value && 'y' in value) {
    const { x, y, z } = value as Point;
    return (typeof z === 'number' || typeof z === 'string' ? { x, y, z } : { x, y }) as Value;
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, copyOf(item, depth - 1, key)]),
  ) as Value;
}
