// Cuts a map down to what a format can hold, and says what went.
import type { Markers } from '../formats/types.js';
import { counted } from '../formats/wording.js';
import { boardOf } from '../grid/grid.js';
import { Grid, type Point, WALL } from '../queries/index.js';
import { areApart } from '../render/seams.js';

export interface WritableMap extends Markers {
  grid: Grid;
}

export interface Capacity {
  costs: 'any' | 'digits' | 'none';
  hasMarkers: boolean;
  hasFloors?: boolean;
  /** Thin walls, in place of cells that are walls. */
  hasBarriers?: boolean;
}

const NEAREST_COST: Record<Capacity['costs'], (cost: number) => number> = {
  any: (cost) => cost,
  digits: (cost) => Math.min(9, Math.max(1, Math.round(cost))),
  none: () => 1,
};

export function fitTo(
  capacity: Capacity,
  { grid, starts, goals }: WritableMap,
): { fitted: WritableMap; losses: string[] } {
  const losses: string[] = [];
  let fitted: WritableMap = { grid, starts, goals };
  for (const fit of [fitWorld, fitBarriers, fitCosts, fitMarkers, fitWalls])
    fitted = fit(fitted, capacity, losses);
  return { fitted, losses };
}

/** The first `floors` floors as squares with no seam, and with steps between them. */
export function plainCopy(grid: Grid, floors = 1): Grid {
  const costAt = (x: number, y: number, z: number): number => grid.costAt({ x, y, z });
  const copy = new Grid(grid.width, grid.height, { vertical: true }, costAt, floors);
  for (const { from, to, passage } of grid.barriers()) {
    if (!areApart(from, to)) copy.setPassage(from, to, passage);
  }
  return copy;
}

function fitWorld(map: WritableMap, { hasFloors }: Capacity, losses: string[]): WritableMap {
  const { hex, wrap, floors, vertical } = map.grid;
  const kept = hasFloors ? floors : 1;
  const lost = [
    hex && 'hexagons become squares',
    wrap && 'opposite edges are no longer joined',
    kept < floors && `only the first of ${floors} floors is kept`,
    kept > 1 && !vertical && 'every cell gains steps between floors',
  ].filter((loss) => typeof loss === 'string');
  if (lost.length === 0) return map;
  losses.push(...lost);
  const onKept = (points: Point[]): Point[] => points.filter(({ z = 0 }) => z < kept);
  return { grid: plainCopy(map.grid, kept), starts: onKept(map.starts), goals: onKept(map.goals) };
}

/** Gives each wall, and each post, a cell of its own. */
function fitBarriers(map: WritableMap, { hasBarriers }: Capacity, losses: string[]): WritableMap {
  const { grid } = map;
  const barriers = hasBarriers ? [] : grid.barriers();
  if (barriers.length === 0) return map;
  const isInner = (at: number, side: number): boolean => at > 0 && at < 2 * side;
  const wide = new Grid(2 * grid.width + 1, 2 * grid.height + 1, {}, (x, y) =>
    isInner(x, grid.width) && isInner(y, grid.height) && (x | y) & 1
      ? grid.costAt({ x: (x - 1) >> 1, y: (y - 1) >> 1 })
      : WALL,
  );
  const walls = barriers.filter(({ passage }) => passage === 'wall');
  for (const { from, to } of walls)
    wide.setCost({ x: from.x + to.x + 1, y: from.y + to.y + 1 }, WALL);
  losses.push('thin walls become cells, which doubles every distance');
  if (walls.length < barriers.length) losses.push('one-way passages become open');
  const spread = (points: Point[]): Point[] =>
    points.map(({ x, y }) => ({ x: 2 * x + 1, y: 2 * y + 1 }));
  return { grid: wide, starts: spread(map.starts), goals: spread(map.goals) };
}

function fitCosts(map: WritableMap, { costs }: Capacity, losses: string[]): WritableMap {
  let grid = map.grid;
  let changed = 0;
  const { layout, costs: given } = boardOf(grid);
  layout.forEachCell(layout.whole, (cell) => {
    const cost = given.of(cell);
    if (cost === WALL || NEAREST_COST[costs](cost) === cost) return;
    if (changed++ === 0) grid = grid.clone();
    grid.setCost(layout.pointOf(cell), NEAREST_COST[costs](cost));
  });
  const fate = costs === 'none' ? 'set to 1' : 'rounded to a whole number from 1 to 9';
  if (changed > 0) losses.push(`the cost of ${counted(changed, 'cell')} is ${fate}`);
  return { ...map, grid };
}

function fitMarkers(map: WritableMap, { hasMarkers }: Capacity, losses: string[]): WritableMap {
  const { grid } = map;
  const taken = new Set<number>();
  const fits = (point: Point): boolean => {
    const cell = boardOf(grid).layout.cellOf(point);
    if (!hasMarkers || grid.costAt(point) !== 1 || taken.has(cell)) return false;
    taken.add(cell);
    return true;
  };
  const [starts, goals] = [map.starts.filter(fits), map.goals.filter(fits)];
  const dropped = map.starts.length + map.goals.length - taken.size;
  const reason = hasMarkers ? ', since a marker needs a cell of its own that costs 1' : '';
  if (dropped > 0) losses.push(`${counted(dropped, 'marker')} cannot be kept${reason}`);
  return { grid, starts, goals };
}

/** Fences in each wall cell, for a format that has only thin walls. */
function fitWalls(map: WritableMap, { hasBarriers }: Capacity, losses: string[]): WritableMap {
  if (!hasBarriers) return map;
  const grid = map.grid.clone();
  let count = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = { x, y };
      if (grid.costAt(cell) !== WALL) continue;
      count++;
      grid.setCost(cell, 1);
      if (x > 0) grid.setPassage(cell, { x: x - 1, y }, 'wall');
      if (y > 0) grid.setPassage(cell, { x, y: y - 1 }, 'wall');
      if (x + 1 < grid.width) grid.setPassage(cell, { x: x + 1, y }, 'wall');
      if (y + 1 < grid.height) grid.setPassage(cell, { x, y: y + 1 }, 'wall');
    }
  }
  if (count > 0)
    losses.push(`floor with thin walls round it replaces ${counted(count, 'wall cell')}`);
  return { ...map, grid };
}
