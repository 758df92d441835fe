// The chunks are vetted here, because fast-png inflates whatever it meets without a limit.
import type { Source } from '../source.js';
import { damaged, viewOf } from './signatures.js';

/** The text chunk by which `writePng` says that its pixels are to be taken as they are. */
export const EXACT_TAG = { keyword: 'floodpath', text: 'a pixel a cell' };

export interface PngChunks {
  header: Uint8Array;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  exif?: Uint8Array;
  compressed: Uint8Array;
  isExact: boolean;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A length, a type and a checksum. */
const CHUNK_OVERHEAD = 12;
const HEADER_LENGTH = 13;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crcOf(bytes: Uint8Array, start: number, end: number): number {
  let crc = -1;
  for (let at = start; at < end; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

export function readChunks(source: Source, bytes: Uint8Array): PngChunks {
  const view = viewOf(bytes);
  const tag = `${EXACT_TAG.keyword}\0${EXACT_TAG.text}`;
  const found: Partial<PngChunks> = {};
  const compressed = new Uint8Array(bytes.length);
  let compressedLength = 0;
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) break;
    if (crcOf(bytes, at + 4, end) !== view.getInt32(end)) {
      throw damaged(source, 'a checksum is wrong');
    }
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    const data = bytes.subarray(at + 8, end);
    if (type === 'IHDR') found.header ??= data;
    else if (type === 'PLTE') found.palette = data;
    else if (type === 'tRNS') found.transparency = data;
    else if (type === 'eXIf') found.exif ??= data;
    else if (type === 'tEXt' && data.length === tag.length) {
      found.isExact ||= String.fromCharCode(...data) === tag;
    } else if (type === 'IDAT') {
      compressed.set(data, compressedLength);
      compressedLength += data.length;
    } else if (type === 'IEND') {
      const { header, isExact = false } = found;
      if (header?.length !== HEADER_LENGTH) throw damaged(source, 'it has no header');
      return { ...found, header, isExact, compressed: compressed.subarray(0, compressedLength) };
    }
    at = end + 4;
  }
  throw damaged(source, 'the file is cut short');
}

/** A file of nothing but a header and pixels, without checksums. */
export function barePng(header: Uint8Array, compressed: Uint8Array): Uint8Array {
  const chunks = Object.entries({ IHDR: header, IDAT: compressed, IEND: new Uint8Array(0) });
  const file = new Uint8Array(
    SIGNATURE.length + chunks.length * CHUNK_OVERHEAD + header.length + compressed.length,
  );
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, data] of chunks) {
    viewOf(file).setUint32(at, data.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(data, at + 8);
    at += CHUNK_OVERHEAD + data.length;
  }
  return file;
}
