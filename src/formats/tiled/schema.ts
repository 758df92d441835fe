// The parts of Tiled's JSON that matter here.
import * as z from 'zod/mini';
import { list, positive, side } from '../levels/shape.js';

const text = z.optional(z.string());
const number = z.optional(z.number());
const byName = z.record(z.string(), z.unknown());
const cells = z.union([z.string(), list]);
const outline = z.optional(z.array(z.object({ x: z.number(), y: z.number() })));

/** Before Tiled 1.2, an object of values by name. */
const properties = z.nullish(
  z.union([z.array(z.object({ name: z.string(), value: z.optional(z.unknown()) })), byName]),
);
export type RawProperties = z.output<typeof properties>;

export const kindSchema = z.object({ type: text });

export const mapSchema = z.object({
  orientation: z.string(),
  infinite: z.optional(z.boolean()),
  width: z.int(),
  height: z.int(),
  tilewidth: positive,
  tileheight: positive,
  hexsidelength: z.optional(z.number().check(z.nonnegative())),
  staggeraxis: z.optional(z.enum(['x', 'y'])),
  staggerindex: z.optional(z.enum(['odd', 'even'])),
  layers: list,
  tilesets: z.optional(list),
});
export type RawMap = z.output<typeof mapSchema>;

export const layerSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  visible: z.optional(z.boolean()),
  x: number,
  y: number,
  width: number,
  height: number,
  offsetx: number,
  offsety: number,
  properties,
  encoding: text,
  compression: text,
  data: z.optional(cells),
  chunks: z.optional(list),
  layers: z.optional(list),
  objects: z.optional(list),
});
export type RawLayer = z.output<typeof layerSchema>;

export const chunkSchema = z.object({
  x: z.int32(),
  y: z.int32(),
  width: side,
  height: side,
  data: cells,
});

export const objectSchema = z.object({
  name: text,
  type: text,
  class: text,
  template: text,
  gid: z.optional(z.uint32()),
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  polygon: outline,
  polyline: outline,
  ellipse: z.optional(z.boolean()),
  properties,
});
export type RawObject = z.output<typeof objectSchema>;

export const referenceSchema = z.object({ firstgid: side, source: text });
export const templateSchema = z.object({
  object: objectSchema,
  tileset: z.optional(referenceSchema),
});

export const tileSchema = z.object({
  id: z.optional(z.int()),
  type: text,
  class: text,
  /** Of a tile with a picture of its own, the part that is used, and else the whole. */
  width: number,
  height: number,
  imagewidth: number,
  imageheight: number,
  properties,
  objectgroup: z.nullish(z.object({ objects: z.optional(list) })),
});

export const tilesetSchema = z.object({
  objectalignment: text,
  tilerendersize: text,
  tileoffset: z.optional(z.object({ x: number, y: number })),
  tilewidth: number,
  tileheight: number,
  /** Before Tiled 1.2, an object of tiles by id, with their properties apart. */
  tiles: z.optional(z.union([list, byName])),
  tileproperties: z.optional(z.record(z.string(), byName)),
});
