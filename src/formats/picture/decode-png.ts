import { decode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { Source } from '../source.js';
import { orientationOf, turnUpright } from './orientation.js';
import { type PngChunks, barePng, readChunks } from './png-chunks.js';
import { paintPass } from './png-colours.js';
import { type PngHeader, headerOfPass, readHeader } from './png-header.js';
import { inflateExactly } from './png-inflate.js';
import type { Raster } from './raster.js';
import { bytesOf, damaged } from './signatures.js';

export function decodePng(source: Source): { raster: Raster; isExact: boolean } {
  const chunks = readChunks(source, bytesOf(source, 'PNG'));
  const header = readHeader(source, chunks.header);
  const { width, height, passes } = header;
  try {
    const streams = streamsOfPasses(chunks, header);
    const pixels = new Uint8Array(3 * width * height);
    passes.forEach((pass, index) => {
      const { data } = decode(barePng(headerOfPass(chunks.header, pass), streams[index]));
      paintPass(pixels, data, pass, header, chunks);
    });
    const orientation = (chunks.exif && orientationOf(chunks.exif)) ?? 1;
    return { raster: turnUpright({ width, height, pixels }, orientation), isExact: chunks.isExact };
  } catch (error) {
    throw damaged(source, (error as Error).message);
  }
}

/** fast-png misreads interlacing below 8 bits, so it is given each pass as a picture of its own. */
function streamsOfPasses({ compressed }: PngChunks, header: PngHeader): Uint8Array[] {
  // Each row starts with a byte that names its filter.
  const sizes = header.passes.map(({ height, rowBytes }) => height * (1 + rowBytes));
  const total = sizes.reduce((sum, size) => sum + size);
  if (!header.isInterlaced) {
    inflateExactly(compressed, total);
    return [compressed];
  }
  const rows = new Uint8Array(total);
  inflateExactly(compressed, total, (piece, offset) => {
    rows.set(piece, offset);
  });
  let end = 0;
  return sizes.map((size) => zlibSync(rows.subarray(end, (end += size)), { level: 0 }));
}
