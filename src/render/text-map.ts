import { drawThinWalls } from '../formats/write/micromouse.js';
import { characterOf } from '../formats/write/text.js';
import { boardOf } from '../grid/grid.js';
import { type Grid, type Point, WALL } from '../queries/index.js';
import { stairsOf } from './floors.js';
import { type Block, type Page, cellBlock, sideBySide } from './text-layout.js';

export type Role = 'wall' | 'floor' | 'cost' | 'route' | 'endpoint';

/** Decorates a cell's character, with a terminal's colours for instance. */
export type Paint = (character: string, role: Role) => string;

export interface Overlay {
  /** The cells of one route, or of several. */
  cells: readonly Point[];
  /** The route whose changes of floor are marked. */
  route?: readonly Point[];
  starts: readonly Point[];
  goals: readonly Point[];
}

/**
 * The map in the text format, with `*` on the overlay's cells, `^` or `v` where the route leaves a
 * floor, and `+` for a cost with no digit.
 */
export function drawMap(grid: Grid, overlay: Overlay, paint: Paint, page: Page): string[] {
  const { layout, costs } = boardOf(grid);
  const marks = new Map<number, string>();
  const mark = (points: readonly Point[], character: string, role: Role): void => {
    for (const point of points) marks.set(layout.cellOf(point), paint(character, role));
  };
  mark(overlay.cells, '*', 'route');
  for (const stair of stairsOf(grid, overlay.route ?? [])) {
    if (!stair.isArrival) mark([stair], stair.isUp ? '^' : 'v', 'route');
  }
  mark(overlay.goals, 'E', 'endpoint');
  mark(overlay.starts, 'S', 'endpoint');

  const characterAt = (point: Point): string => {
    const cell = layout.cellOf(point);
    const cost = costs.of(cell);
    if (cost === 1 && hasThinWalls(grid)) return marks.get(cell) ?? ' ';
    return marks.get(cell) ?? paint(characterOf(cost) ?? '+', roleOf(cost));
  };
  // Only a micromouse maze has thin walls, and it is one floor of squares.
  if (hasThinWalls(grid)) return drawThinWalls(grid, characterAt);
  return [...sideBySide(grid, page, (z) => mapBlock(grid, (x, y) => characterAt({ x, y, z })))];
}

/** How many characters wide one floor of `drawMap` is. */
export function drawnWidth(grid: Grid): number {
  return hasThinWalls(grid) ? 4 * grid.width + 1 : mapBlock(grid, () => '').width;
}

function mapBlock(grid: Grid, characterAt: (x: number, y: number) => string): Block {
  return cellBlock(grid, characterAt, 1, '');
}

function hasThinWalls(grid: Grid): boolean {
  return boardOf(grid).barriers.count > 0;
}

function roleOf(cost: number): Role {
  if (cost === WALL) return 'wall';
  return cost === 1 ? 'floor' : 'cost';
}
