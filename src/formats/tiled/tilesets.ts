import type { Point } from '../../queries/index.js';
import { FormatError } from '../format-error.js';
import { attempt, openExternal, resolvePath } from '../levels/external.js';
import { HAS_SHAPE } from '../levels/properties.js';
import { checkShape } from '../levels/shape.js';
import type { Meaning } from '../levels/types.js';
import type { Source } from '../source.js';
import type { LevelOptions } from '../options.js';
import { parseDocument } from './document.js';
import { readProperties } from './properties.js';
import { kindSchema, referenceSchema, tileSchema, tilesetSchema } from './schema.js';

/** How a tile is drawn. Sizes are in pixels. */
export interface TileArt {
  width?: number;
  height?: number;
  offset: Point;
  /** Whether a layer shrinks or stretches it to a cell. */
  fitsGrid: boolean;
  alignment?: string;
  /** From the collision editor, not yet checked: few tiles need more than to know of them. */
  shapes: unknown[];
}

export interface Tile {
  meaning: Meaning;
  art: TileArt;
}

export interface Tileset {
  /** By local id. Only tiles with something to say are listed. */
  tiles: Map<number, Tile>;
  /** Any other tile. */
  plain: Tile;
}

export function tileOf(tileset: Tileset | FormatError, id: number): Tile | FormatError {
  return tileset instanceof FormatError ? tileset : (tileset.tiles.get(id) ?? tileset.plain);
}

/** A map's tilesets. A file is opened when one of its tiles is first asked about. */
export class Tilesets {
  /** In order of `firstgid`. */
  readonly #entries: { firstgid: number; open: () => Tileset | FormatError }[];
  readonly #files = new Map<string, Tileset | FormatError>();

  constructor(
    readonly source: Source,
    readonly options: LevelOptions,
    references: readonly unknown[],
  ) {
    this.#entries = references
      .map((raw) => {
        const { firstgid, source: path } = checkShape(source, 'a tileset', referenceSchema, raw);
        if (path !== undefined)
          return { firstgid, open: (): Tileset | FormatError => this.open(resolvePath(path)) };
        const embedded = readTileset(source, raw);
        return { firstgid, open: (): Tileset => embedded };
      })
      .sort((a, b) => a.firstgid - b.firstgid);
  }

  open(path: string): Tileset | FormatError {
    const tileset = this.#files.get(path) ?? attempt(() => this.#read(path));
    this.#files.set(path, tileset);
    return tileset;
  }

  /** Undefined if no tileset holds the gid. */
  tileOf(gid: number): Tile | FormatError | undefined {
    const entry = this.#entries.findLast(({ firstgid }) => firstgid <= gid);
    return entry && tileOf(entry.open(), gid - entry.firstgid);
  }

  #read(path: string): Tileset {
    const file = openExternal(this.source, this.options, 'tileset', path);
    const document = parseDocument(file);
    const { type = 'tileset' } = checkShape(file, 'the tileset', kindSchema, document);
    const { tilewidth } = checkShape(file, 'a tileset', tilesetSchema, document);
    // Any JSON object would pass for a tileset without properties.
    if (type === 'tileset' && tilewidth !== undefined) return readTileset(file, document);
    throw file.error('this is not a Tiled tileset');
  }
}

function readTileset(source: Source, data: unknown): Tileset {
  const raw = checkShape(source, 'a tileset', tilesetSchema, data);
  const art: TileArt = {
    width: sizeAmong(raw.tilewidth),
    height: sizeAmong(raw.tileheight),
    offset: { x: raw.tileoffset?.x ?? 0, y: raw.tileoffset?.y ?? 0 },
    fitsGrid: raw.tilerendersize === 'grid',
    alignment: raw.objectalignment,
    shapes: [],
  };
  const tiles = new Map<number, Tile>();
  for (const [id, properties] of Object.entries(raw.tileproperties ?? {})) {
    tiles.set(Number(id), { meaning: { properties: readProperties(properties) }, art });
  }
  for (const [key, item] of Object.entries(raw.tiles ?? {})) {
    const tile = checkShape(source, 'a tile', tileSchema, item);
    const id = Array.isArray(raw.tiles) ? tile.id : Number(key);
    if (id === undefined) throw source.error('a tile has no id');
    const properties = new Map([
      ...(tiles.get(id)?.meaning.properties ?? []),
      ...readProperties(tile.properties),
    ]);
    const shapes = tile.objectgroup?.objects ?? [];
    if (shapes.length > 0) properties.set(HAS_SHAPE, 'true');
    const width = sizeAmong(tile.width, tile.imagewidth, art.width);
    const height = sizeAmong(tile.height, tile.imageheight, art.height);
    tiles.set(id, {
      // Tiled 1.9 wrote `class`; the versions before and after it write `type`.
      meaning: { name: [tile.type, tile.class].find(Boolean), properties },
      art: { ...art, width, height, shapes },
    });
  }
  return { tiles, plain: { meaning: {}, art } };
}

/** The first that is given. Old files write 0 for a size that they leave out. */
export function sizeAmong(...sizes: (number | undefined)[]): number | undefined {
  return sizes.find((size) => size !== undefined && size > 0);
}
