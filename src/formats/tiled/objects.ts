import type { Point } from '../../queries/index.js';
import { FormatError } from '../format-error.js';
import { attempt, openExternal, resolvePath } from '../levels/external.js';
import { checkShape } from '../levels/shape.js';
import type { Thing } from '../levels/types.js';
import { quote } from '../wording.js';
import { parseDocument } from './document.js';
import { GID_BITS } from './gids.js';
import type { FlatLayer } from './layers.js';
import { add, cellsToScreen, objectToCells, rotate, screenToCells } from './projection.js';
import { readProperties } from './properties.js';
import { type RawMap, type RawObject, objectSchema, templateSchema } from './schema.js';
import { middleOf } from './shapes.js';
import { type Tile, type TileArt, type Tilesets, sizeAmong, tileOf } from './tilesets.js';

/** Tilesets are often offset by half a cell to line their art up. That moves no figure over an edge. */
const JUST_SHORT = 1 - 1e-6;

interface Template {
  object: RawObject;
  tile?: Tile | FormatError;
}

/** Reads the objects of one map, opening each template once. */
export class ObjectReader {
  readonly #templates = new Map<string, Template | FormatError>();

  constructor(
    readonly map: RawMap,
    readonly tilesets: Tilesets,
  ) {}

  read({ name, offset, properties: inherited }: FlatLayer, data: unknown): Thing {
    const owner = `layer ${quote(name)}`;
    const own = checkShape(this.tilesets.source, `an object of ${owner}`, objectSchema, data);
    const template = own.template ? this.#template(resolvePath(own.template)) : undefined;
    if (template instanceof FormatError) return { names: namesOf(own), place: template };
    const stated = Object.entries(own).filter(
      ([, value]: [string, unknown]) => value !== undefined,
    );
    const object: RawObject = { ...template?.object, ...Object.fromEntries(stated) };
    const tile = own.gid ? this.tilesets.tileOf(own.gid & GID_BITS) : template?.tile;
    if (tile instanceof FormatError) return { names: namesOf(object), place: tile };
    const { x = 0, y = 0, rotation = 0 } = object;
    const reach = object.gid
      ? footOf(this.map, object, tile?.art)
      : cellsToScreen(this.map, objectToCells(this.map, middleOf(object)));
    const anchor = add(objectToCells(this.map, { x, y }), offset);
    return {
      names: namesOf(object, tile),
      properties: new Map([
        ...inherited,
        ...(tile?.meaning.properties ?? []),
        ...readProperties(template?.object.properties),
        ...readProperties(own.properties),
      ]),
      place: add(anchor, screenToCells(this.map, rotate(reach, rotation))),
    };
  }

  #template(path: string): Template | FormatError {
    const template = this.#templates.get(path) ?? attempt(() => this.#readTemplate(path));
    this.#templates.set(path, template);
    return template;
  }

  #readTemplate(path: string): Template {
    const file = openExternal(this.tilesets.source, this.tilesets.options, 'template', path);
    const { object, tileset: reference } = checkShape(
      file,
      'the template',
      templateSchema,
      parseDocument(file),
    );
    if (!object.gid || reference?.source === undefined) return { object };
    // A template numbers its tile by a tileset of its own, not by the map's.
    const tileset = this.tilesets.open(resolvePath(reference.source, path));
    return { object, tile: tileOf(tileset, (object.gid & GID_BITS) - reference.firstgid) };
  }
}

/** An object without a class has its tile's. */
function namesOf(object: RawObject, tile?: Tile): string[] {
  const className = [object.type, object.class, tile?.meaning.name].find(Boolean);
  return [object.name ?? '', className ?? ''].filter(Boolean);
}

/** On the screen, from a tile object's anchor to where it stands: a tall figure is at its feet. */
function footOf(map: RawMap, object: RawObject, art: TileArt | undefined): Point {
  const width = sizeAmong(object.width, art?.width) ?? map.tilewidth;
  const height = sizeAmong(object.height, art?.height) ?? map.tileheight;
  // The tileset's offset is stretched with the picture.
  const offsetX = ((art?.offset.x ?? 0) * JUST_SHORT * width) / (art?.width ?? width);
  const offsetY = ((art?.offset.y ?? 0) * JUST_SHORT * height) / (art?.height ?? height);
  const usual = map.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const stated = art?.alignment ?? 'unspecified';
  const alignment = stated === 'unspecified' ? usual : stated;
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return {
    x: offsetX + width * (0.5 - share('left', 'right')),
    y: offsetY + height * (1 - share('top', 'bottom')) - Math.min(height, map.tileheight) / 2,
  };
}
