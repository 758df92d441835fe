import type { Source } from '../source.js';

/** How each kind of file starts, with a character for each byte. */
const SIGNATURES = {
  // eslint-disable-next-line no-control-regex -- the signature holds a control character
  PNG: /^\x89PNG\r\n\x1a\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  BMP: /^BM.{4}\0{4}/s,
  WebP: /^RIFF.{4}WEBP/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  'HEIC or AVIF': /^\0\0..ftyp(hei|mif|avi)/s,
};
const SIGNATURE_LENGTH = 12;

type Kind = keyof typeof SIGNATURES;

/** Goes by content alone, because pictures from the web often have the wrong extension. */
export function pictureKindOf({ input }: Source): Kind | undefined {
  if (typeof input === 'string') return undefined;
  const start = String.fromCharCode(...input.subarray(0, SIGNATURE_LENGTH));
  return (Object.keys(SIGNATURES) as Kind[]).find((kind) => SIGNATURES[kind].test(start));
}

export function bytesOf(source: Source, wanted: 'PNG' | 'JPEG'): Uint8Array {
  if (typeof source.input === 'string') {
    throw source.error(`a ${wanted} picture is read from its bytes, not from a string`);
  }
  const kind = pictureKindOf(source);
  if (kind === wanted) return source.input;
  if (kind === undefined) throw source.error(`this is not a ${wanted} picture`);
  if (kind === 'PNG' || kind === 'JPEG') {
    throw source.error(`this is a ${kind} picture, not a ${wanted}; leave out \`format\``);
  }
  throw source.error(`${kind} pictures cannot be read; save this one as PNG`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function damaged(source: Source, cause: string): Error {
  return source.error(`the picture is damaged: ${cause}; save or download it again`);
}

export function startsWith(bytes: Uint8Array, text: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, text.length)) === text;
}
