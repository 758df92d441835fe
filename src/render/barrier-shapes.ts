import { boardOf } from '../grid/grid.js';
import type { Barrier, Grid, Point } from '../queries/index.js';
import { INK, RULE, SEAM, WALL_COLOUR, WHITE } from './colours.js';
import type { Geometry } from './geometry.js';
import { areApart, beside } from './seams.js';
import { type Outline, type Shape, closed, triangle } from './shapes.js';

/**
 * A thin wall is a line, and a one-way passage is an arrowhead that points the way through. One on a
 * seam shows at both edges.
 */
export function barrierShapes(
  grid: Grid,
  barriers: readonly Barrier[],
  geometry: Geometry,
): { walls: Shape[]; arrows: Shape[] } {
  const { unit } = geometry;
  const reach = Math.max((grid.hex ? 0.12 : 0.15) * unit, 1.5);
  const lines: Outline[] = [];
  const outlines: Outline[] = [];
  for (const { from, to, passage } of barriers) {
    const pairs = [[from, beside(from, to)]];
    if (areApart(from, to)) pairs.push([beside(to, from), to]);
    for (const pair of pairs) {
      const side = geometry.sideBetween(pair[0], pair[1]);
      if (passage === 'wall') {
        lines.push(side);
        continue;
      }
      const [tail, head] = pair.map((cell) => geometry.centreOf(cell));
      const [dx, dy] = [head.x - tail.x, head.y - tail.y];
      const share = (passage === 'forward' ? reach : -reach) / Math.hypot(dx, dy);
      const [x, y] = within([(side[0] + side[2]) / 2, (side[1] + side[3]) / 2], reach, geometry);
      outlines.push(triangle(x, y, share * dx, share * dy));
    }
  }

  const width = unit < 8 ? 1 : 2 * Math.max(1, Math.round(0.05 * unit));
  // Without its edge, a maze of thin walls would look open on every side.
  const edge = lines.length > 0 ? edgeSides(grid, geometry, false) : [];
  const walls = [...lines, ...edge].map((line) => within(line, width / 2, geometry));
  return {
    walls: [{ kind: 'strokes', lines: walls, width, colour: WALL_COLOUR }],
    arrows: [
      { kind: 'strokes', lines: outlines.map(closed), width: 0.07 * unit, colour: WHITE },
      { kind: 'polygons', outlines, colour: INK },
    ],
  };
}

/** Dashes along the edges that are joined. */
export function seamShapes(grid: Grid, geometry: Geometry): Shape[] {
  if (!grid.wrap) return [];
  const width = Math.max(2, geometry.unit / 14);
  const lines = edgeSides(grid, geometry, true).map(([left, top, right, bottom]) => {
    const [dx, dy] = [0.3 * (right - left), 0.3 * (bottom - top)];
    return within([left + dx, top + dy, right - dx, bottom - dy], width / 2, geometry);
  });
  return [{ kind: 'strokes', lines, width, colour: SEAM }];
}

/** Sets an open floor apart from the paper round it. */
export function frameShapes(grid: Grid, geometry: Geometry): Shape[] {
  const lines = edgeSides(grid, geometry, false).map((line) => within(line, 0.5, geometry));
  return [{ kind: 'strokes', lines, width: 1, colour: RULE, opacity: 0.4 }];
}

/** The sides of cells along the map's edge: either those on a seam, or the rest. */
function edgeSides(grid: Grid, geometry: Geometry, wantsSeams: boolean): Outline[] {
  const { layout } = boardOf(grid);
  const { width, height, wrapsX, wrapsY } = layout;
  const isOnSeam = ({ x, y }: Point): boolean => layout.contains(wrapsX ? 0 : x, wrapsY ? 0 : y);
  const sides: Outline[] = [];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(width - 1, 1);
    for (let x = 0; x < width; x += step) {
      for (const other of geometry.around({ x, y })) {
        if (!layout.contains(other.x, other.y) && isOnSeam(other) === wantsSeams)
          sides.push(geometry.sideBetween({ x, y }, other));
      }
    }
  }
  return sides;
}

/** Moves points in from the edge, where half of what is drawn at them would be cut off. */
function within(outline: Outline, inset: number, { width, height }: Geometry): Outline {
  return outline.map((at, index) =>
    Math.min(Math.max(at, inset), (index % 2 === 0 ? width : height) - inset),
  );
}
