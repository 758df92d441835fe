import { FormatError } from '../format-error.js';
import { CellBudget } from '../levels/cells.js';
import { checkShape } from '../levels/shape.js';
import type { Layer, Level, Meaning } from '../levels/types.js';
import type { Source } from '../source.js';
import type { LevelOptions } from '../options.js';
import { quote } from '../wording.js';
import { parseDocument } from './document.js';
import { footprintOf } from './footprint.js';
import { flattenLayers } from './layers.js';
import { ObjectReader } from './objects.js';
import { chunksOf, filledBounds, unpack } from './patches.js';
import { type RawMap, kindSchema, mapSchema } from './schema.js';
import { readStagger } from './stagger.js';
import { Tilesets } from './tilesets.js';

const ORIENTATIONS = ['orthogonal', 'isometric', 'oblique', 'hexagonal', 'staggered'];
const MAX_OBJECTS = 200_000;

export interface TiledLevel extends Level {
  map: RawMap;
  layers: (Layer & { flipped: number })[];
}

export function parseTiled(source: Source, options: LevelOptions): TiledLevel {
  const map = parseMap(source);
  if (!map.infinite) source.checkSize(map.width, map.height);
  const all = flattenLayers(source, map);
  const tilesets = new Tilesets(source, options, map.tilesets ?? []);
  const budget = new CellBudget(source);
  // Every size is checked before any layer is unpacked.
  const unpacked = all
    .filter(({ raw }) => raw.type === 'tilelayer')
    .map((layer) => ({ layer, chunks: chunksOf(budget, map, layer) }))
    .map(({ layer, chunks }) => ({ ...layer, ...unpack(source, layer, chunks) }));
  const extent = map.infinite
    ? filledBounds(
        source,
        unpacked.flatMap(({ patches }) => patches),
      )
    : { x: 0, y: 0, width: map.width, height: map.height };
  const meaningOf = (gid: number): Meaning => {
    const tile = tilesets.tileOf(gid);
    if (tile instanceof FormatError) return { unknown: tile };
    return tile ? { ...tile.meaning, footprint: footprintOf(budget, map, tile.art) } : {};
  };
  const layers = unpacked.map(({ name, labels, hidden, offset, properties, patches, flipped }) => {
    const counts = budget.countValues(patches);
    const meanings = new Map([...counts.keys()].map((gid) => [gid, meaningOf(gid)]));
    const cells = { patches, flipped, counts, meanings, extent, cellSize: 1 };
    return { name, labels, hidden, offset, properties, ...cells };
  });

  const others = all.filter(({ raw }) => raw.type !== 'tilelayer');
  if (others.reduce((count, { raw }) => count + (raw.objects?.length ?? 0), 0) > MAX_OBJECTS) {
    throw source.error(`the map has too many objects; the limit is ${MAX_OBJECTS}`);
  }
  const objects = new ObjectReader(map, tilesets);
  return {
    format: 'tiled',
    title: `Tiled map, ${map.orientation}${map.infinite ? ' and infinite' : ''}`,
    map,
    isInfinite: map.infinite,
    stagger: readStagger(source, map),
    layers,
    otherLayers: others.map(({ name, labels, raw }) => ({
      name,
      labels,
      kind: raw.type === 'objectgroup' ? 'an object layer' : 'an image layer',
    })),
    things: others.flatMap((layer) =>
      (layer.raw.objects ?? []).map((object) => objects.read(layer, object)),
    ),
  };
}

function parseMap(source: Source): RawMap {
  const document = parseDocument(source);
  const { type = 'map' } = checkShape(source, 'the map', kindSchema, document);
  if (type === 'tileset' || type === 'template') {
    throw source.error(`this is a Tiled ${type}, not a map; open the map that uses it`);
  }
  if (type !== 'map') throw source.error(`this is not a Tiled map, but ${quote(type)}`);
  const map = checkShape(source, 'the map', mapSchema, document);
  if (ORIENTATIONS.includes(map.orientation)) return map;
  throw source.error(
    `the orientation ${quote(map.orientation)} is not one of ${ORIENTATIONS.join(', ')}`,
  );
}
