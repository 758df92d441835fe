import { DARK, type Inks, LIGHT } from './inks.js';
import type { Spot } from './coloured-spots.js';
import { type Box, sizeOf } from './raster.js';

/** A picture as cells, each a rectangle of pixels. */
export interface Cells extends Inks {
  columnEdges: Int32Array;
  rowEdges: Int32Array;
}

/** A line with fewer changes than this share of the busiest is noise, not the edge of a wall. */
const LEAST_CHANGES = 0.08;
/** The share of a cell's pixels that may disagree. A thin cell is all edge, so it gets more. */
const STRAYS = 0.02;
const STRAYS_WHEN_THIN = 0.25;

function everyEdge(first: number, last: number): Int32Array {
  return Int32Array.from({ length: last - first + 2 }, (_, index) => first + index);
}

export function pixelCells(picture: Inks): Cells {
  const { width, height } = picture;
  return { ...picture, columnEdges: everyEdge(0, width - 1), rowEdges: everyEdge(0, height - 1) };
}

/** The edges of a cell for each corridor and wall in `box`, if they are evenly spaced. */
export function findLattice(
  { width, inks }: Inks,
  box: Box,
): Pick<Cells, 'columnEdges' | 'rowEdges'> | undefined {
  const size = sizeOf(box);
  const [columnChanges, rowChanges] = [new Int32Array(size.width), new Int32Array(size.height)];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0, pixel = (box.top + y) * width + box.left; x < size.width; x++, pixel++) {
      const isDark = inks[pixel] === DARK;
      if (x > 0) columnChanges[x] += +(isDark !== (inks[pixel - 1] === DARK));
      if (y > 0) rowChanges[y] += +(isDark !== (inks[pixel - width] === DARK));
    }
  }
  const columnEdges = regularEdges(columnChanges, box.left);
  const rowEdges = regularEdges(rowChanges, box.top);
  return columnEdges && rowEdges && { columnEdges, rowEdges };
}

function regularEdges(changes: Int32Array, first: number): Int32Array | undefined {
  const least = LEAST_CHANGES * changes.reduce((most, count) => Math.max(most, count));
  const inner = [...changes.keys()].filter((index) => changes[index] > least);
  if (inner.length < 2) return undefined;
  // The two outermost bands are left out, because an outer wall is often thicker.
  const widths = inner.slice(1).map((edge, index) => edge - inner[index]);
  const kinds = [0, 1].map((parity) => widths.filter((_, index) => index % 2 === parity));
  const usual = kinds.map((kind) => kind.toSorted((a, b) => a - b).at(kind.length >> 1) ?? 1);
  if (Math.max(...usual) === 1) return everyEdge(first, first + changes.length - 1);
  // Scaling by a fraction makes some bands a pixel wider than others.
  const isRegular = widths.every(
    (width, index) => Math.abs(width - usual[index % 2]) <= Math.max(1, usual[index % 2] / 8),
  );
  return isRegular
    ? Int32Array.from([0, ...inner, changes.length], (edge) => first + edge)
    : undefined;
}

/** Gives each cell the ink of its pixels, or returns the first cell that is part wall, part floor. */
export function collapse(
  picture: Inks,
  edges: Pick<Cells, 'columnEdges' | 'rowEdges'>,
): Cells | { mixedAt: string } {
  const { columnEdges, rowEdges } = edges;
  const [width, height] = [columnEdges.length - 1, rowEdges.length - 1];
  const inks = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    // A cell's own edge may be ragged, so it is judged by its middle where it has one.
    const insetY = +(rowEdges[row + 1] - rowEdges[row] > 2);
    for (let column = 0; column < width; column++) {
      const insetX = +(columnEdges[column + 1] - columnEdges[column] > 2);
      let [dark, light] = [0, 0];
      for (let y = rowEdges[row] + insetY; y < rowEdges[row + 1] - insetY; y++) {
        for (let x = columnEdges[column] + insetX; x < columnEdges[column + 1] - insetX; x++) {
          const ink = picture.inks[y * picture.width + x];
          if (ink === DARK) dark++;
          else if (ink === LIGHT) light++;
        }
      }
      const allowed = insetX && insetY ? STRAYS : STRAYS_WHEN_THIN;
      if (Math.min(dark, light) > allowed * (dark + light)) {
        return { mixedAt: `(${columnEdges[column]}, ${rowEdges[row]})` };
      }
      inks[row * width + column] = dark > light ? DARK : LIGHT;
    }
  }
  return { width, height, inks, ...edges };
}

/** The open cells that spots cover, in reading order, less those that a spot only grazes. */
export function cellsUnder(spots: readonly Spot[], pictureWidth: number, cells: Cells): number[] {
  const { width, inks, columnEdges, rowEdges } = cells;
  const [columns, rows] = [bandsOf(columnEdges), bandsOf(rowEdges)];
  const found = new Set<number>();
  for (const spot of spots) {
    const shares = new Map<number, number>();
    let most = 0;
    for (const pixel of spot) {
      const column = columns.at(pixel % pictureWidth) ?? -1;
      const row = rows.at(Math.floor(pixel / pictureWidth)) ?? -1;
      const cell = row * width + column;
      if (column < 0 || row < 0 || inks[cell] === DARK) continue;
      const area =
        (columnEdges[column + 1] - columnEdges[column]) * (rowEdges[row + 1] - rowEdges[row]);
      const share = (shares.get(cell) ?? 0) + 1 / area;
      shares.set(cell, share);
      most = Math.max(most, share);
    }
    for (const [cell, share] of shares) if (share > most / 2) found.add(cell);
  }
  return [...found].sort((a, b) => a - b);
}

/** The column or row that each pixel is in, or -1. */
function bandsOf(edges: Int32Array): Int32Array {
  const bands = new Int32Array(edges[edges.length - 1]).fill(-1);
  for (let band = 0; band + 1 < edges.length; band++)
    bands.fill(band, edges[band], edges[band + 1]);
  return bands;
}
