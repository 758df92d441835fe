// Hexagonal and staggered maps shift every other row or column by half a tile.
import type { Point } from '../../queries/index.js';
import type { Stagger } from '../levels/types.js';
import type { Source } from '../source.js';
import type { RawMap } from './schema.js';

/** Undefined for a map whose cells are in plain rows and columns. */
export function readStagger(source: Source, map: RawMap): Stagger | undefined {
  if (!['hexagonal', 'staggered'].includes(map.orientation)) return undefined;
  // Files from before Tiled 0.11 have no axis or index, and Tiled opens them with these.
  const { staggeraxis = 'y', staggerindex = 'odd', tilewidth, tileheight } = map;
  const isHexagonal = map.orientation === 'hexagonal';
  const layout = `${staggerindex}-${staggeraxis === 'y' ? 'r' : 'q'}` as const;

  // From here on, shifted columns are mirrored into shifted rows.
  const mirror = ({ x, y }: Point): Point => (staggeraxis === 'y' ? { x, y } : { x: y, y: x });
  const box = mirror({ x: tilewidth, y: tileheight });
  // A diamond is a hexagon whose upright sides have no length. Tiled rounds its slopes to pixels.
  const side = isHexagonal ? (map.hexsidelength ?? 0) : 0;
  const halfWidth = Math.floor(box.x / 2);
  const rise = Math.floor((box.y - side) / 2);
  const rowHeight = rise + side;
  if (halfWidth < 1 || rise < 0 || rowHeight < 1) {
    const sides = isHexagonal ? ` with a hexsidelength of ${side}` : '';
    throw source.error(`${map.orientation} tiles cannot be ${tilewidth}×${tileheight}${sides}`);
  }

  const isShifted = (row: number): boolean => (row % 2 !== 0) === (staggerindex === 'odd');
  const middleOf = (column: number, row: number): Point => ({
    x: (2 * column + (isShifted(row) ? 2 : 1)) * halfWidth,
    y: row * rowHeight + rise + side / 2,
  });
  const columnAt = (x: number, row: number): number =>
    Math.floor((x - (isShifted(row) ? halfWidth : 0)) / (2 * halfWidth));

  return {
    layout,
    isHexagonal,
    centreOf(tile: Point): Point {
      const { x: column, y: row } = mirror(tile);
      const { x, y } = mirror(middleOf(column, row));
      return { x: x / tilewidth, y: y / tileheight };
    },
    tileAt(place: Point): Point {
      const { x, y } = mirror({ x: place.x * tilewidth, y: place.y * tileheight });
      const lower = Math.floor(y / rowHeight);
      // The corners of a tile's box, above its two upper slopes, belong to the row before.
      const fromMiddle = Math.abs(x - middleOf(columnAt(x, lower), lower).x);
      const row = y - lower * rowHeight < (rise * fromMiddle) / halfWidth ? lower - 1 : lower;
      return mirror({ x: columnAt(x, row), y: row });
    },
  };
}
