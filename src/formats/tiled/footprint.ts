// A tile is drawn from the bottom left of its cell, so a large one grows up and to the right.
import type { Point } from '../../queries/index.js';
import type { CellBudget } from '../levels/cells.js';
import { checkShape } from '../levels/shape.js';
import type { Footprint } from '../levels/types.js';
import { add, rotate } from './projection.js';
import { type RawMap, objectSchema } from './schema.js';
import { type Outline, edgesOf, outlineOf, rectangle, spansAt } from './shapes.js';
import type { TileArt } from './tilesets.js';

/** The top bits of a gid, shifted down. */
const [FLIPS_X, FLIPS_Y, SWAPS_AXES] = [8, 4, 2];
/** Keeps a shape that ends on a cell's edge out of the next cell. */
const ROUNDING = 1e-6;
const STEPS_FOR_A_SHAPE = 16;

/** The cells from `left` and `top` up to, but not including, `right` and `bottom`. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Undefined for a tile that keeps to its own cell, as nearly all do. */
export function footprintOf(budget: CellBudget, map: RawMap, art: TileArt): Footprint | undefined {
  const { width = map.tilewidth, height = map.tileheight } = art;
  if (map.orientation !== 'orthogonal') {
    // Here a picture's height is the height of what it shows, and says nothing about the ground.
    return !art.fitsGrid && width >= 2 * map.tilewidth ? {} : undefined;
  }
  const scale = art.fitsGrid ? { x: map.tilewidth / width, y: map.tileheight / height } : undefined;
  const { x: scaleX, y: scaleY } = scale ?? { x: 1, y: 1 };

  /** From the picture's pixels to cells, counted from the tile's own. */
  const place = ({ corners, isClosed }: Outline, flips: number): Outline => ({
    isClosed,
    corners: corners.map((corner) => {
      const sides = [
        [corner.x * scaleX, width * scaleX],
        [corner.y * scaleY, height * scaleY],
      ];
      const [[x, across], [y, down]] = flips & SWAPS_AXES ? sides.reverse() : sides;
      return {
        x: ((flips & FLIPS_X ? across - x : x) + art.offset.x * scaleX) / map.tilewidth,
        y: ((flips & FLIPS_Y ? -y : y - down) + art.offset.y * scaleY) / map.tileheight + 1,
      };
    }),
  });
  const boxOf = (flips: number): Box => centresIn(place(rectangle(width, height), flips));

  const { left, top, right, bottom } = boxOf(0);
  if (right <= left || bottom <= top) return undefined;
  if (left === 0 && top === 0 && right === 1 && bottom === 1) return undefined;
  const picture = (flips: number): Point[] => cellsIn(budget, boxOf(flips));
  if (art.shapes.length === 0) return { picture };
  const shapes = (flips: number): Point[] => {
    budget.spendOnTile(art.shapes.length * STEPS_FOR_A_SHAPE);
    const outlines = art.shapes.map((data) => {
      const shape = checkShape(budget.source, 'a collision shape', objectSchema, data);
      const { x = 0, y = 0, rotation = 0 } = shape;
      const { corners, isClosed } = outlineOf(shape);
      const moved = corners.map((corner) => add({ x, y }, rotate(corner, rotation)));
      return place({ corners: moved, isClosed }, flips);
    });
    return cellsTouched(budget, boxOf(flips), outlines);
  };
  return { picture, shapes };
}

/** The cells whose centres lie in an upright rectangle, by more than a hair. */
function centresIn({ corners }: Outline): Box {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const first = (values: number[]): number => Math.ceil(Math.min(...values) - 0.5 + ROUNDING) + 0;
  const end = (values: number[]): number => Math.ceil(Math.max(...values) - 0.5 - ROUNDING) + 0;
  return { left: first(xs), top: first(ys), right: end(xs), bottom: end(ys) };
}

function cellsIn(budget: CellBudget, { left, top, right, bottom }: Box): Point[] {
  const [width, height] = [right - left, bottom - top];
  budget.spendOnTile(width * height);
  return Array.from({ length: width * height }, (_, index) => ({
    x: left + (index % width),
    y: top + Math.floor(index / width),
  }));
}

/** The cells of the box that a shape's outline crosses, or that lie inside it. */
function cellsTouched(budget: CellBudget, box: Box, outlines: readonly Outline[]): Point[] {
  const cells = cellsIn(budget, box);
  const width = box.right - box.left;
  const touched = new Uint8Array(cells.length);
  const touch = (row: number, xs: readonly number[]): void => {
    const first = Math.max(box.left, Math.floor(Math.min(...xs) + ROUNDING));
    const end = Math.min(box.right, Math.ceil(Math.max(...xs) - ROUNDING));
    const start = (row - box.top) * width - box.left;
    if (first < end) touched.fill(1, start + first, start + end);
  };
  for (const outline of outlines) {
    const edges = edgesOf(outline);
    budget.spendOnTile(edges.length * (box.bottom - box.top));
    for (let row = box.top; row < box.bottom; row++) {
      if (outline.isClosed) for (const span of spansAt(edges, row + 0.5)) touch(row, span);
      for (const [from, to] of edges) {
        const high = Math.max(row + ROUNDING, Math.min(from.y, to.y));
        const low = Math.min(row + 1 - ROUNDING, Math.max(from.y, to.y));
        if (high > low) continue;
        const xAt = (y: number): number =>
          from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
        touch(row, from.y === to.y ? [from.x, to.x] : [xAt(high), xAt(low)]);
      }
    }
  }
  return cells.filter((_, index) => touched[index] === 1);
}
