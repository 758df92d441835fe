import type { Point } from '../../queries/index.js';
import { checkShape } from '../levels/shape.js';
import type { Thing } from '../levels/types.js';
import type { Source } from '../source.js';
import { quote } from '../wording.js';
import { type Definitions, type RawLayer, entitySchema } from './schema.js';

/** Places come from `px`, because `__grid` counts in the cells of the entity's own layer. */
export function readEntities(
  source: Source,
  definitions: Definitions,
  layer: RawLayer,
  offset: Point,
): Thing[] {
  const owner = `an entity of layer ${quote(layer.__identifier)}`;
  return (layer.entityInstances ?? []).map((data) => {
    const entity = checkShape(source, owner, entitySchema, data);
    // Old files keep the size and the pivot in the definition only.
    const usual = definitions.entities?.find(
      ({ identifier }) => identifier === entity.__identifier,
    );
    const [pivotX, pivotY] = entity.__pivot ?? [usual?.pivotX ?? 0, usual?.pivotY ?? 0];
    const x = inward(pivotX, entity.width ?? usual?.width ?? 0, layer.__gridSize);
    const y = inward(pivotY, entity.height ?? usual?.height ?? 0, layer.__gridSize);
    const place = { x: offset.x + entity.px[0] + x, y: offset.y + entity.px[1] + y };
    const properties = new Map(entity.__tags?.map((tag) => [tag, 'true']));
    return { names: [entity.__identifier].filter(Boolean), properties, place };
  });
}

/** How far to step in from the pivot. One at a figure's feet is on the edge of the cell below. */
function inward(pivot: number, size: number, cellSize: number): number {
  const margin = Math.min(size, cellSize) / 2;
  const position = pivot * size;
  return Math.min(Math.max(position, margin), size - margin) - position;
}
