import { CellBudget } from '../levels/cells.js';
import { checkShape } from '../levels/shape.js';
import type { Layer, Level } from '../levels/types.js';
import type { Source } from '../source.js';
import type { LevelOptions } from '../types.js';
import { quote } from '../wording.js';
import { parseDocument } from './document.js';
import { flattenLayers } from './layers.js';
import { ObjectReader } from './objects.js';
import { chunksOf, filledBounds, unpack } from './patches.js';
import { type RawMap, kindSchema, mapSchema } from './schema.js';
import { readStagger } from './stagger.js';
import { Tilesets } from './tilesets.js';

const ORIENTATIONS = ['orthogonal', 'isometric', 'oblique', 'hexagonal', 'staggered'];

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
  const layers = unpacked.map(({ name, hidden, offset, properties, patches, flipped }) => {
    const counts = budget.countValues(patches);
    const meanings = new Map([...counts.keys()].map((gid) => [gid, tilesets.meaningOf(gid)]));
    return {
      name,
      hidden,
      offset,
      properties,
      patches,
      flipped,
      counts,
      meanings,
      extent,
      cellSize: 1,
    };
  });

  const others = all.filter(({ raw }) => raw.type !== 'tilelayer');
  const objects = new ObjectReader(map, tilesets);
  return {
    format: 'tiled',
    title: `Tiled map, ${map.orientation}${map.infinite ? ' and infinite' : ''}`,
    map,
    stagger: readStagger(source, map),
    layers,
    otherLayers: others.map(({ name, raw }) => ({
      name,
      kind: raw.type === 'objectgroup' ? 'an object layer' : 'an image layer',
    })),
    things: others.flatMap(({ name, raw, offset }) =>
      (raw.objects ?? []).map((object) => objects.read(`layer ${quote(name)}`, object, offset)),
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
