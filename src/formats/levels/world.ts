import { type HexLayout, type Movement, type Point, WALL } from '../../queries/index.js';
import { makeGrid, movementOf } from '../make-grid.js';
import type { Source } from '../source.js';
import type { LoadedMap } from '../types.js';
import type { Frame } from './frame.js';
import type { Costs } from './paint.js';
import type { Request } from './request.js';
import { turnTiles } from './turn.js';
import type { Stagger } from './types.js';

/** The grid that gives a level's tiles their neighbours. */
export interface World {
  map: Pick<LoadedMap, 'grid' | 'origin' | 'tiles'>;
  /** The grid's cell for a cell of the frame. */
  cellOf: (point: Point) => Point;
  notes: string[];
}

export function buildWorld(request: Request, frame: Frame, costs: Costs): World {
  const { stagger } = frame;
  if (!stagger) return plainWorld(request.source, frame, request.options, costs);
  return (stagger.isHexagonal ? hexagonalWorld : turnedWorld)(request, frame, stagger, costs);
}

function plainWorld(source: Source, frame: Frame, movement: Movement, costs: Costs): World {
  const { x, y, width, height } = frame.layer.extent;
  const grid = makeGrid(source, movement, { width, height }, costs);
  const isMoved = x !== 0 || y !== 0;
  return {
    map: { grid, ...(isMoved && { origin: { x, y } }) },
    cellOf: (point) => point,
    notes: isMoved ? [`cell (0, 0) is the editor's (${x}, ${y})`] : [],
  };
}

function hexagonalWorld(
  { source, options }: Request,
  frame: Frame,
  { layout }: Stagger,
  costs: Costs,
): World {
  const { moves, cutCorners, diagonalCost, hex = layout, ...others } = movementOf(options);
  if (hex !== layout) {
    throw source.error(`the map's hexagons are laid out as ${layout}, not ${hex}`);
  }
  const movement = { ...others, hex: layoutFrom(frame.layer.extent, layout) };
  const world = plainWorld(source, frame, movement, costs);
  // Not an error, because a program may pass the same moves for every file that it opens.
  const isIgnored = [moves, cutCorners, diagonalCost].some((option) => option !== undefined);
  const ignored = isIgnored
    ? ['a hexagon has six moves, so those given for squares are unused']
    : [];
  return { ...world, notes: [...world.notes, ...ignored] };
}

/** A grid that starts on one of the editor's odd lines counts its odd lines as even. */
function layoutFrom(origin: Point, layout: HexLayout): HexLayout {
  const shiftsRows = layout.endsWith('r');
  if ((shiftsRows ? origin.y : origin.x) % 2 === 0) return layout;
  return `${layout.startsWith('odd') ? 'even' : 'odd'}-${shiftsRows ? 'r' : 'q'}`;
}

function turnedWorld(
  { source, options }: Request,
  frame: Frame,
  { layout }: Stagger,
  costs: Costs,
): World {
  if (options.hex !== undefined) {
    throw source.error("a staggered map's tiles are diamonds, so it cannot be read as hexagons");
  }
  if (options.wrap !== undefined) {
    throw source.error('a staggered map cannot wrap, because its grid is turned by 45°');
  }
  const { extent } = frame.layer;
  const { width, height, tiles } = turnTiles(layout, extent);
  source.checkSize(width, height);
  const grid = makeGrid(source, options, { width, height }, (column, row) => {
    const tile = tiles.tileOf({ x: column, y: row });
    const [x, y] = [tile.x - extent.x, tile.y - extent.y];
    return x >= 0 && x < extent.width && y >= 0 && y < extent.height ? costs(x, y) : WALL;
  });
  return {
    map: { grid, tiles },
    cellOf: ({ x, y }) => tiles.cellOf({ x: x + extent.x, y: y + extent.y }),
    notes: [
      `its ${extent.width}×${extent.height} tiles are turned by 45° into a square grid, with walls around them`,
    ],
  };
}
