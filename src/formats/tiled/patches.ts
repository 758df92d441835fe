import { type CellBudget, forEachFilled } from '../levels/cells.js';
import { checkShape } from '../levels/shape.js';
import type { Patch, Rectangle } from '../levels/types.js';
import type { Source } from '../source.js';
import { quote } from '../wording.js';
import { FLIP_SHIFT, GID_BITS, decodeGids } from './gids.js';
import type { FlatLayer } from './layers.js';
import { type RawMap, chunkSchema } from './schema.js';

/** A rectangle of a layer, not yet unpacked. */
export interface Chunk extends Rectangle {
  data: string | unknown[];
}

/** A finite map's layer is one chunk. */
export function chunksOf(budget: CellBudget, map: RawMap, { raw, name }: FlatLayer): Chunk[] {
  const { source } = budget;
  const owner = `layer ${quote(name)}`;
  const { width = map.width, height = map.height, data } = raw;
  if (!map.infinite && (width !== map.width || height !== map.height)) {
    throw source.error(`${owner} is ${width}×${height} but the map is ${map.width}×${map.height}`);
  }
  if (!map.infinite && raw.chunks?.length) {
    throw source.error(`${owner} has chunks but the map is not marked as infinite`);
  }
  const isBlank =
    data === undefined || (typeof data === 'string' ? data.trim() : data).length === 0;
  if (!map.infinite && isBlank) throw source.error(`${owner} has no data`);
  const chunks = isBlank
    ? (raw.chunks ?? []).map((chunk) =>
        checkShape(source, `a chunk of ${owner}`, chunkSchema, chunk),
      )
    : [{ x: 0, y: 0, width, height, data }];
  for (const chunk of chunks) budget.spend(chunk.width, chunk.height);
  return chunks;
}

/** The cells, without the flags that flip and turn their tiles, and how many had any. */
export function unpack(
  source: Source,
  { raw, name }: FlatLayer,
  chunks: readonly Chunk[],
): { patches: Patch[]; flipped: number } {
  let flipped = 0;
  const patches = chunks.map(({ data, ...area }) => {
    const owner = `${raw.chunks ? `chunk (${area.x}, ${area.y}) of ` : ''}layer ${quote(name)}`;
    const values = decodeGids(source, owner, raw, data, area.width * area.height);
    let flips: Uint8Array | undefined;
    for (let index = 0; index < values.length; index++) {
      if (values[index] <= GID_BITS) continue;
      flipped++;
      (flips ??= new Uint8Array(values.length))[index] = values[index] >>> FLIP_SHIFT;
      values[index] &= GID_BITS;
    }
    return { ...area, values, flips };
  });
  return { patches, flipped };
}

/** The rectangle around the filled cells. An infinite map's declared size means nothing. */
export function filledBounds(source: Source, patches: Patch[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachFilled({ patches }, (_, x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left === Infinity) throw source.error('this infinite map has no tiles, and so no size');
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  source.checkSize(bounds.width, bounds.height);
  return bounds;
}
