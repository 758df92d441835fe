// Functions and not methods of Grid, so that an app that never calls them does not ship them.
import type { Board } from './board.js';
import { rangeError, typeError } from './errors.js';
import { Grid, boardOf } from './grid.js';
import { type Barrier, type CornerRule, type Portal, WALL } from './types.js';
import { checkCost, checkSize, show } from './validate.js';

/** A grid as plain data, which `postMessage`, `structuredClone` and IndexedDB can carry. */
export interface GridSnapshot {
  /** 2 if the grid has portals, so that a reader of version 1 cannot lose them. */
  version: 1 | 2;
  width: number;
  height: number;
  moves: 4 | 8;
  cutCorners: CornerRule;
  /** In reading order, with 0 for a wall. Bytes, where every cost fits in one. */
  costs: Uint8Array | Float64Array;
  barriers: Barrier[];
  /** In version 2 only. */
  portals?: Required<Portal>[];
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
  const { width, height, moves, cutCorners, costs } = snapshot;
  const grid = new Grid(width, height, { moves, cutCorners }, (x, y) => {
    const cost = costs[y * width + x];
    return cost === 0 ? WALL : checkCost(cost, x, y);
  });
  for (const { from, to, passage } of snapshot.barriers) grid.setPassage(from, to, passage);
  for (const portal of snapshot.portals ?? []) grid.addPortal(portal);
  return grid;
}

function packCosts({ layout, costs }: Board): GridSnapshot['costs'] {
  const { width, height } = layout;
  const packed = new (costs.areSmallIntegers ? Uint8Array : Float64Array)(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cost = costs.of(layout.cellAt(x, y));
      packed[y * width + x] = cost === WALL ? 0 : cost;
    }
  }
  return packed;
}

/** Checks the outline. The costs, barriers and portals are checked as the grid takes them. */
function checkSnapshot(snapshot: GridSnapshot): void {
  const { version, costs, barriers, portals } = Object(snapshot) as Partial<
    Record<keyof GridSnapshot, unknown>
  >;
  if (typeof version === 'number' && version > 2) {
    throw rangeError(
      'BAD_SNAPSHOT',
      `This snapshot has version ${version}; use a newer floodpath.`,
    );
  }
  if (version === 2 && !Array.isArray(portals)) {
    throw rangeError(
      'BAD_SNAPSHOT',
      'This snapshot has version 2 but no portals; it is damaged, or from a newer floodpath.',
    );
  }
  if ((version !== 1 && version !== 2) || !ArrayBuffer.isView(costs) || !Array.isArray(barriers)) {
    throw typeError(
      'BAD_SNAPSHOT',
      `The snapshot is ${show(snapshot)}, but not one from toSnapshot. JSON cannot carry one; use structuredClone.`,
    );
  }
  const { width, height } = snapshot;
  checkSize(width, height);
  if (snapshot.costs.length !== width * height) {
    throw rangeError(
      'BAD_SNAPSHOT',
      `The snapshot has ${snapshot.costs.length} costs for ${width}×${height} cells; it is damaged, or was transferred away.`,
    );
  }
}
