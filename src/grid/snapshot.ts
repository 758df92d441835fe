// Functions and not methods of Grid, so that an app that never calls them does not ship them.
import type { Board } from './board.js';
import { rangeError, typeError } from './errors.js';
import { SQRT2 } from './floats.js';
import { Grid, boardOf } from './grid.js';
import { type Barrier, type CornerRule, type Movement, type Portal, WALL } from './types.js';
import { checkCost, checkSize, checkWhole, isRecord, show } from './validate.js';

/** A grid as plain data, which `postMessage`, `structuredClone` and IndexedDB can carry. */
export interface GridSnapshot {
  /** The lowest that can hold the grid, so that an older reader refuses only what it would lose. */
  version: 1 | 2 | 3;
  width: number;
  height: number;
  moves: 4 | 8;
  cutCorners: CornerRule;
  /** In reading order, with 0 for a wall. Bytes, where every cost fits in one. */
  costs: Uint8Array | Float64Array;
  barriers: Barrier[];
  /** From version 2. */
  portals?: Required<Portal>[];
  /** In version 3, which is for hexagons, wrapping, floors and other diagonal costs. */
  movement?: Movement;
  floors?: number;
}

/**
 * A copy of a grid as plain data, to send to a worker or to store.
 *
 * @param grid Any grid. A view is copied as it stands.
 * @throws `BAD_ARGUMENT` if it is not a grid.
 * @example worker.postMessage(toSnapshot(grid));
 */
export function toSnapshot(grid: Grid): GridSnapshot {
  const costs = packCosts(boardOf(grid));
  const { width, height, moves, cutCorners } = grid;
  const cells = { width, height, moves, cutCorners, costs, barriers: grid.barriers() };
  const portals = grid.portals();
  const { movement, floors, hex, wrap, vertical, diagonalCost } = grid;
  if (hex || wrap || vertical || floors > 1 || diagonalCost !== SQRT2)
    return { version: 3, ...cells, portals, movement, floors };
  return portals.length > 0 ? { version: 2, ...cells, portals } : { version: 1, ...cells };
}

/**
 * The grid that `toSnapshot` described.
 *
 * @param snapshot As `toSnapshot` made it, or a structured clone. JSON cannot carry one.
 * @throws `BAD_SNAPSHOT` if it is not one, is damaged or is from a newer floodpath.
 * @example onmessage = ({ data }) => (grid = fromSnapshot(data));
 */
export function fromSnapshot(snapshot: GridSnapshot): Grid {
  checkSnapshot(snapshot);
  const { width, height, moves, cutCorners, costs, floors } = snapshot;
  const costAt = (x: number, y: number, z: number): number => {
    const cost = costs[(z * height + y) * width + x];
    return cost === 0 ? WALL : checkCost(cost, x, y);
  };
  const grid = new Grid(width, height, snapshot.movement ?? { moves, cutCorners }, costAt, floors);
  for (const { from, to, passage } of snapshot.barriers) grid.setPassage(from, to, passage);
  for (const portal of snapshot.portals ?? []) grid.addPortal(portal);
  return grid;
}

function packCosts({ layout, costs }: Board): GridSnapshot['costs'] {
  const { width, height, floors } = layout;
  const packed = new (costs.areSmallIntegers ? Uint8Array : Float64Array)(width * height * floors);
  let index = 0;
  layout.forEachCell(layout.whole, (cell) => {
    const cost = costs.of(cell);
    packed[index++] = cost === WALL ? 0 : cost;
  });
  return packed;
}

/** Checks the outline. The costs, barriers and portals are checked as the grid takes them. */
function checkSnapshot(snapshot: GridSnapshot): void {
  const { version, costs, barriers, portals, movement } = Object(snapshot) as Partial<
    Record<keyof GridSnapshot, unknown>
  >;
  if (typeof version === 'number' && version > 3) {
    throw rangeError(
      'BAD_SNAPSHOT',
      `This snapshot has version ${version}; use a newer floodpath.`,
    );
  }
  const lacksPortals = (version === 2 || version === 3) && !Array.isArray(portals);
  if (lacksPortals || (version === 3 && !isRecord(movement))) {
    throw rangeError(
      'BAD_SNAPSHOT',
      `This snapshot has version ${version} but no ${lacksPortals ? 'portals' : 'movement'}; it is damaged, or from a newer floodpath.`,
    );
  }
  if (
    ![1, 2, 3].includes(version as number) ||
    !ArrayBuffer.isView(costs) ||
    !Array.isArray(barriers)
  ) {
    throw typeError(
      'BAD_SNAPSHOT',
      `The snapshot is ${show(snapshot)}, but not one from toSnapshot. JSON cannot carry one; use structuredClone.`,
    );
  }
  const { width, height, floors = 1 } = snapshot;
  checkSize(width, height);
  checkWhole("The snapshot's floors", floors, 1, Infinity, 'BAD_SNAPSHOT');
  if (snapshot.costs.length !== width * height * floors) {
    throw rangeError(
      'BAD_SNAPSHOT',
      `The snapshot has ${snapshot.costs.length} costs for ${width}×${height * floors} cells; it is damaged, or was transferred away.`,
    );
  }
}
