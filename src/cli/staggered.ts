import type { LoadedMap } from '../formats/index.js';
import { type Field, Grid, type Point } from '../queries/index.js';

export interface Table {
  grid: Grid;
  field: Pick<Field, 'width' | 'height' | 'settled' | 'distanceAt'>;
  origin?: Point;
}

/** A field in the editor's rows and columns, which a staggered map's turned grid does not have. */
export function asInEditor({ grid, origin, tiles }: LoadedMap, field: Field): Table {
  if (!tiles) return { grid, field, origin };
  const { x: left, y: top, width, height } = tiles;
  const cellOf = ({ x, y }: Point): Point => tiles.cellOf({ x: left + x, y: top + y });
  const distanceAt = (point: Point): number => field.distanceAt(cellOf(point));
  return {
    grid: new Grid(width, height, {}, (x, y) => grid.costAt(cellOf({ x, y }))),
    field: { width, height, settled: field.settled, distanceAt },
    origin: { x: left, y: top },
  };
}
