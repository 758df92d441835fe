import { fromBase64 } from '@exodus/bytes/base64.js';
import { cellsFromList, checkCell, checkCellCount } from '../levels/cells.js';
import type { Source } from '../source.js';
import { quote } from '../wording.js';
import { inflate } from './inflate.js';
import type { RawLayer } from './schema.js';

/** The top four bits say how a tile is flipped and turned. */
export const GID_BITS = 0x0fffffff;
export const FLIP_SHIFT = 28;

/** The gids of a layer or a chunk, with their flags. `owner` is as "layer 'Ground'". */
export function decodeGids(
  source: Source,
  owner: string,
  { encoding = 'csv', compression }: RawLayer,
  data: string | unknown[],
  size: number,
): Uint32Array {
  if (typeof data !== 'string') return cellsFromList(source, owner, data, size);
  if (encoding === 'csv') return fromCsv(source, owner, data, size);
  if (encoding !== 'base64') {
    throw source.error(`${owner} has the encoding ${quote(encoding)}; use csv or base64`);
  }
  const packed = decodeBase64(source, owner, data);
  const bytes = compression ? inflate(source, owner, compression, packed, size * 4) : packed;
  checkCellCount(source, owner, bytes.length / 4, size);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(size).map((_, index) => view.getUint32(index * 4, true));
}

function decodeBase64(source: Source, owner: string, text: string): Uint8Array {
  try {
    return fromBase64(text.replace(/\s+/g, ''));
  } catch {
    throw source.error(`the data of ${owner} is not valid Base64`);
  }
}

/** Walks the text, because splitting it would make a string for each of millions of cells. */
function fromCsv(source: Source, owner: string, data: string, size: number): Uint32Array {
  const text = data.trim();
  const gids = new Uint32Array(size);
  let count = 0;
  for (let start = 0; start < text.length; count++) {
    const comma = text.indexOf(',', start);
    const end = comma === -1 ? text.length : comma;
    const field = text.slice(start, end).trim();
    const gid = checkCell(source, owner, /^\d+$/.test(field) ? Number(field) : field, count);
    if (count < size) gids[count] = gid;
    start = end + 1;
  }
  checkCellCount(source, owner, count, size);
  return gids;
}
