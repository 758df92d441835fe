/*
 * The form in which work is shared and stored: a version, a dot and then, deflated and in base64url,
 * a line of JSON followed by the costs. A cost takes one byte, or eight if any needs them; 0 is a
 * wall. Version 2 adds hexagons, seams, floors and the cost of a diagonal. Work with none of those is
 * still written as version 1, which older copies of the site open.
 *
 * Links live for ever in other people's pages. A change to this form needs a new version number,
 * and this reader must stay. Only a key that readers can do without, as `buried`, needs none.
 */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Point } from 'floodpath';
import * as z from 'zod/mini';
import { barrier, floors, hex, point, side, wrap } from '../model/schema.js';
import { badSeamOf } from '../model/seams.js';
import {
  BLOCKED,
  MOST_CELLS,
  type World,
  cellCountOf,
  contains,
  floorsOf,
  isPlain,
} from '../model/world.js';

const NEWEST_VERSION = 2;
/** Browsers drop addresses of about twice this length. */
export const LONGEST_LINK = 1_000_000;
const MOST_BYTES = 8 * MOST_CELLS + 2 ** 20;
const NEWLINE = 10;

export interface Work<Settings = unknown> {
  world: World;
  settings: Settings;
}

export class LinkError extends Error {
  constructor(readonly reason: 'damaged' | 'too big' | 'newer') {
    super(reason);
  }
}

const points = z.array(point);
const Header = z.object({
  width: side,
  height: side,
  floors: z.optional(floors),
  hex: z.optional(hex),
  wrap: z.optional(wrap),
  starts: points.check(z.minLength(1)),
  goals: points,
  barriers: z._default(z.array(barrier), []),
  buried: z.optional(z.array(z.tuple([z.int(), z.number().check(z.positive())]))),
  settings: z.unknown(),
});

/** Settings under which a reader of version 1 would give other costs. */
const PricedDiagonals = z.object({ moves: z.literal(8), diagonalCost: z.number() });

export async function encodeWork({ world, settings }: Work): Promise<string> {
  const { width, height, floors, hex, wrap, starts, goals, barriers, costs } = world;
  const underWalls = world.buried?.filter(([cell]) => costs[cell] === BLOCKED);
  const buried = underWalls?.length ? underWalls : undefined;
  const header = JSON.stringify({
    width,
    height,
    floors,
    hex,
    wrap,
    starts,
    goals,
    barriers,
    buried,
    settings,
  });
  const plain = new Blob([header, '\n', costs.slice()]);
  if (plain.size > MOST_BYTES) throw new LinkError('too big');
  const packed = await bytesOf(plain.stream().pipeThrough(new CompressionStream('deflate')));
  const version = isPlain(world) && !PricedDiagonals.safeParse(settings).success ? 1 : 2;
  return `${version}.${toBase64url(packed)}`;
}

export async function decodeWork(text: string): Promise<Work> {
  const version = /^(\d{1,4})\./.exec(text);
  if (version && Number(version[1]) > NEWEST_VERSION) throw new LinkError('newer');
  if (!version || !/^[1-9]/.test(text)) throw new LinkError('damaged');
  try {
    // The deflate stream ends in a checksum, so a changed or missing character is noticed here.
    const packed = new Blob([fromBase64url(text.slice(version[0].length)).slice()]);
    return parse(await bytesOf(packed.stream().pipeThrough(new DecompressionStream('deflate'))));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}

function parse(bytes: Uint8Array): Work {
  const headerEnd = bytes.indexOf(NEWLINE);
  const header: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerEnd)));
  const { settings, ...shape } = Header.parse(header);
  const cellCount = cellCountOf(shape);
  if (cellCount > MOST_CELLS) throw new LinkError('too big');
  const body = bytes.slice(headerEnd + 1);
  const costs = body.length === 8 * cellCount ? new Float64Array(body.buffer) : body;
  const isCell = (point: Point): boolean =>
    contains(shape, point) && (point.z !== undefined) === floorsOf(shape) > 1;
  const isWhole =
    costs.length === cellCount &&
    (costs === body || costs.every((cost) => cost >= 0 && cost < Infinity)) &&
    (shape.buried ?? []).every(
      ([cell, cost]) => costs[cell] === BLOCKED && (costs !== body || cost === (cost & 0xff)),
    ) &&
    [...shape.starts, ...shape.goals].every(isCell) &&
    badSeamOf(shape) === null &&
    shape.barriers.every(
      ({ from, to }) => !shape.hex && isCell(from) && isCell(to) && isRightOrBelow(from, to),
    );
  if (!isWhole) throw new LinkError('damaged');
  return { world: { ...shape, costs }, settings };
}

function isRightOrBelow(from: Point, to: Point): boolean {
  return to.z === from.z && to.x >= from.x && to.y >= from.y && to.x - from.x + to.y - from.y === 1;
}

/** Counts as it reads, because a short link can inflate to any size. */
async function bytesOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new LinkError('too big');
    }
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
