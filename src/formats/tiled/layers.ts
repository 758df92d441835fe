import type { Point } from '../../queries/index.js';
import { checkShape } from '../levels/shape.js';
import type { Properties } from '../levels/types.js';
import type { Source } from '../source.js';
import { add, screenToCells } from './projection.js';
import { readProperties } from './properties.js';
import { type RawLayer, type RawMap, layerSchema } from './schema.js';

/** A layer, with what it inherits from its groups. */
export interface FlatLayer {
  raw: RawLayer;
  name: string;
  labels: string[];
  hidden: boolean;
  /** In cells. */
  offset: Point;
  properties: Properties;
}

/** The layers in file order, without the groups. The parsers have limited how deep those nest. */
export function flattenLayers(source: Source, map: RawMap, group?: FlatLayer): FlatLayer[] {
  return (group ? (group.raw.layers ?? []) : map.layers).flatMap((data) => {
    const raw = checkShape(source, 'a layer', layerSchema, data);
    const { name = '', x = 0, y = 0, offsetx = 0, offsety = 0 } = raw;
    // Early versions of Tiled moved a layer by whole cells, with `x` and `y`.
    const offset = add({ x, y }, screenToCells(map, { x: offsetx, y: offsety }));
    const layer: FlatLayer = {
      raw,
      name: group ? `${group.name}/${name}` : name,
      labels: [...(group?.labels ?? []), name, raw.class ?? ''],
      hidden: raw.visible === false || group?.hidden === true,
      offset: group ? add(group.offset, offset) : offset,
      properties: new Map([...(group?.properties ?? []), ...readProperties(raw.properties)]),
    };
    return raw.type === 'group' ? flattenLayers(source, map, layer) : [layer];
  });
}
