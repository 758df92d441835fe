import { decode } from 'jpeg-js';
import type { Source } from '../source.js';
import { orientationOf, turnUpright } from './orientation.js';
import type { Raster } from './raster.js';
import { bytesOf, damaged, startsWith, viewOf } from './signatures.js';

/** The decoder needs some 30 bytes a pixel, so this is below the limit of a grid. */
const MAX_PIXELS = 4096 * 4096;
/** A scan of a few bytes can cost a pass over every pixel. Real files have about ten. */
const MAX_SCANS = 64;

const MARKER = 0xff;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const JFIF = 0xe0;
const EXIF = 0xe1;
const ADOBE = 0xee;
/** Baseline, extended and progressive. */
const READABLE_FRAMES = [0xc0, 0xc1, 0xc2];
/** Lossless, hierarchical and arithmetic. */
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

type Headers = Partial<Record<'jfif' | 'exif' | 'adobe' | 'frame', Uint8Array>>;

export function decodeJpeg(source: Source): Raster {
  const bytes = bytesOf(source, 'JPEG');
  const { orientation, isRgb } = vetSegments(source, bytes);
  try {
    const { width, height, data } = decode(bytes, {
      useTArray: true,
      formatAsRGBA: false,
      colorTransform: isRgb ? false : undefined,
      maxResolutionInMP: Math.ceil(MAX_PIXELS / 1e6),
    });
    return turnUpright({ width, height, pixels: data }, orientation);
  } catch {
    throw damaged(source, 'its pixels cannot be decoded');
  }
}

/** Refuses what is too big or too odd before any of it is decoded. */
function vetSegments(source: Source, bytes: Uint8Array): { orientation: number; isRgb: boolean } {
  const seen: Headers = {};
  let [frames, scans] = [0, 0];
  for (let at = 2; at + 1 < bytes.length; at++) {
    const code = bytes[at + 1];
    if (bytes[at] !== MARKER || isInsideScan(code)) continue;
    if (code === END_OF_IMAGE) {
      if (frames !== 1 || scans === 0) throw damaged(source, 'its pixels are missing');
      return { orientation: (seen.exif && orientationOf(seen.exif)) ?? 1, isRgb: holdsRgb(seen) };
    }
    const length = (bytes[at + 2] << 8) | bytes[at + 3];
    const data = bytes.subarray(at + 4, at + 2 + length);
    if (code === JFIF && startsWith(data, 'JFIF')) seen.jfif ??= data;
    if (code === EXIF && startsWith(data, 'Exif')) seen.exif ??= data;
    if (code === ADOBE && startsWith(data, 'Adobe')) seen.adobe ??= data;
    if (code === START_OF_SCAN && ++scans > MAX_SCANS) {
      throw source.error(`the JPEG has more than ${MAX_SCANS} scans; save it as PNG`);
    }
    if (OTHER_FRAMES.includes(code) || (READABLE_FRAMES.includes(code) && data[0] > 8)) {
      throw source.error('this rare kind of JPEG cannot be read; save it as PNG');
    }
    if (READABLE_FRAMES.includes(code) && data.length >= 5) {
      checkFrameSize(source, viewOf(data).getUint16(3), viewOf(data).getUint16(1));
      seen.frame = data;
      frames++;
    }
    at += 1 + length;
  }
  throw damaged(source, 'the file is cut short');
}

/** Three channels are brightness and colour, unless Adobe's marker or else their names say not. */
function holdsRgb({ jfif, adobe, frame }: Headers): boolean {
  if (jfif || frame?.[5] !== 3) return false;
  return adobe ? adobe[11] === 0 : String.fromCharCode(frame[6], frame[9], frame[12]) === 'RGB';
}

/** An escaped byte, padding or a restart: none of them starts a segment. */
function isInsideScan(code: number): boolean {
  return code === 0 || code === MARKER || (code >= 0xd0 && code <= 0xd7);
}

function checkFrameSize(source: Source, width: number, height: number): void {
  if (width * height > MAX_PIXELS) {
    throw source.error(
      `a ${width}×${height} JPEG is too big; the limit is ${MAX_PIXELS} pixels (4096×4096), ` +
        'so shrink it or save it as PNG',
    );
  }
  source.checkSize(width, height);
}
