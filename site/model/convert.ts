// Between the site's worlds and the library's grids.
import { Grid, type Movement, type Point, WALL } from 'floodpath';
import { BLOCKED, type World, cellCountOf, cellOf, floorsOf, pointOf } from './world.js';

/** Hexagons have six moves, whatever `moves` says. */
export function gridOf(
  world: World,
  moves?: Pick<Movement, 'moves' | 'cutCorners' | 'diagonalCost'>,
): Grid {
  const { width, height, costs, barriers, hex, wrap } = world;
  const costsWithWalls = new Float64Array(costs).map((cost) => (cost === BLOCKED ? WALL : cost));
  const floors = Array.from({ length: floorsOf(world) }, (_, z) =>
    Array.from({ length: height }, (_, y) => {
      const rowStart = cellOf(world, { x: 0, y, z });
      return costsWithWalls.subarray(rowStart, rowStart + width);
    }),
  );
  const grid = Grid.fromFloors(floors, {
    ...(hex ? { hex } : moves),
    wrap,
    vertical: floors.length > 1,
  });
  for (const { from, to, passage } of barriers) grid.setPassage(from, to, passage);
  return grid;
}

/** A map without markers gets its first and last open cells, as on the command line. */
export function worldOf(map: { grid: Grid; starts: Point[]; goals: Point[] }): World {
  const { grid } = map;
  const exact = new Float64Array(cellCountOf(grid)).map((_, cell) => {
    const cost = grid.costAt(pointOf(grid, cell));
    return cost === WALL ? BLOCKED : cost;
  });
  const bytes = new Uint8Array(exact);
  const costs = bytes.every((byte, cell) => byte === exact[cell]) ? bytes : exact;
  const isOpenCost = (cost: number): boolean => cost !== BLOCKED;
  if (!exact.some(isOpenCost)) throw new RangeError('Every cell of this map is a wall.');
  return {
    width: grid.width,
    height: grid.height,
    ...(grid.floors > 1 && { floors: grid.floors }),
    ...(grid.hex && { hex: grid.hex }),
    ...(grid.wrap && { wrap: grid.wrap }),
    costs,
    barriers: grid.barriers(),
    starts: map.starts.length > 0 ? map.starts : [pointOf(grid, exact.findIndex(isOpenCost))],
    goals: map.goals.length > 0 ? map.goals : [pointOf(grid, exact.findLastIndex(isOpenCost))],
  };
}
