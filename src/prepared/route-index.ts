import type { Board } from '../grid/board.js';
import { BucketAStar } from '../kernels/bucket-astar.js';
import { GAVE_UP, type KernelFactory, leastStepOf } from '../kernels/kernel.js';
import type { Outcome } from '../kernels/outcome.js';
import type { Workspace } from '../kernels/workspace.js';
import { plainQuery } from '../search/query.js';
import { CornerSearch, NOTE_BYTES } from './corner-search.js';
import { Corners, canUseCorners } from './corners.js';
import { findGates } from './gates.js';
import { canGuideBuckets, guidedAStar } from './guided-astar.js';
import { HEADER_BYTES } from './index-file.js';
import { buildJumps } from './jump-graph.js';
import { LandmarkBound } from './landmark-bound.js';
import type { IndexData } from './landmarks.js';
import { type Lists, gatherLists } from './lists.js';
import { cellSpace, cornerSpace, isReversible } from './spaces.js';
import { survey } from './survey.js';
import { TileBound } from './tile-bound.js';

const MOST_LANDMARKS = 24;
const MOST_BYTES_PER_CELL = 64;
/** A huge grid gets fewer landmarks, so that its index still fits in memory and in a file. */
export const MOST_INDEX_BYTES = 2 ** 30;
/** With fewer, the jumps have left too little room, and the cells' landmarks do better. */
const FEWEST_CORNER_LANDMARKS = 8;

export interface RouteIndex {
  data: IndexData;
  byteLength: number;
  /** The kernel for one source and one goal. Null where an index cannot help. */
  search: KernelFactory | null;
  /** The same search, where it needs nothing but its two ends. */
  direct?: (source: number, goal: number) => Outcome;
}

type Progress = (done: number, total: number) => void;

export function buildIndex(board: Board, onProgress?: Progress): RouteIndex {
  const { layout } = board;
  // The readable search serves extreme costs, and takes no bound.
  const budget =
    leastStepOf(plainQuery(board, 'astar', [], [])) === null
      ? 0
      : Math.min(
          MOST_BYTES_PER_CELL * layout.width * layout.height * layout.floors,
          MOST_INDEX_BYTES,
        ) - HEADER_BYTES;
  const index =
    budget > 0 && canUseCorners(board) ? buildOnCorners(board, budget, onProgress) : null;
  return (
    index ??
    onCells(board, {
      ...survey(cellSpace(board), landmarksFor(layout.size, budget), onProgress),
      isOnCorners: false,
    })
  );
}

/** `data` must have come from an equal grid. */
export function restoreIndex(board: Board, data: IndexData): RouteIndex {
  const corners = data.isOnCorners ? new Corners(board) : null;
  const jumps = corners && buildJumps(corners, Infinity);
  return corners && jumps ? onCorners(corners, jumps, data) : onCells(board, data);
}

function buildOnCorners(board: Board, budget: number, onProgress?: Progress): RouteIndex | null {
  const corners = new Corners(board);
  const { places } = corners;
  const mostItems = budget / Int32Array.BYTES_PER_ELEMENT;
  const jumps = buildJumps(corners, mostItems);
  const count = jumps ? landmarksFor(places.length, budget - bytesOf(corners, jumps)) : 0;
  if (!jumps || count < FEWEST_CORNER_LANDMARKS) return null;
  const gates = gatherLists(places.length, mostItems, (corner, found) => {
    findGates(corners, corners.cellAt(places[corner]), found);
  });
  return (
    gates &&
    onCorners(corners, jumps, {
      ...survey(cornerSpace(corners, gates), count, onProgress),
      isOnCorners: true,
    })
  );
}

function landmarksFor(places: number, bytes: number): number {
  return Math.min(Math.max(Math.floor(bytes / (2 * places || 1)), 0), MOST_LANDMARKS);
}

function bytesOf(corners: Corners, { starts, items }: Lists): number {
  return (
    corners.byteLength + NOTE_BYTES * corners.places.length + starts.byteLength + items.byteLength
  );
}

function onCorners(corners: Corners, jumps: Lists, data: IndexData): RouteIndex {
  const search = new CornerSearch(corners, jumps, data);
  const byteLength = HEADER_BYTES + data.heights.byteLength + bytesOf(corners, jumps);
  const direct = (source: number, goal: number): Outcome => search.find(source, goal);
  return { data, byteLength, search: inOneGo(direct), direct };
}

function onCells(board: Board, data: IndexData): RouteIndex {
  const byteLength = HEADER_BYTES + data.heights.byteLength;
  if (data.count === 0) return { data, byteLength, search: null };
  if (!canGuideBuckets(board)) return { data, byteLength, search: landmarkSearch(board, data) };
  const tiles = new TileBound(board, data);
  return {
    data,
    byteLength,
    search: inOneGo((source, goal, workspace) =>
      guidedAStar(board, source, goal, tiles.aim(goal), workspace),
    ),
  };
}

/** The kernel for a search that cannot pause. */
function inOneGo(
  search: (source: number, goal: number, workspace: Workspace) => Outcome & { gaveUp?: true },
): KernelFactory {
  return ({ sources: [source], goals: [goal] }, workspace) => {
    const outcome = search(source, goal, workspace);
    return {
      settled: outcome.settled,
      advance: () => (outcome.gaveUp ? GAVE_UP : outcome),
    };
  };
}

/** A* with the better of the plain heuristic and the landmarks' bound. */
function landmarkSearch(board: Board, data: IndexData): KernelFactory {
  const { costs, layout } = board;
  const isLevel = isReversible(board);
  const bound = new LandmarkBound(data, isLevel);
  return (task, workspace) => {
    const [goal] = task.goals;
    bound.aim(task.sources[0], goal);
    const at = (x: number, y: number): number => {
      const cell = layout.cellAt(x, y);
      // Level heights run from middle to middle, but a route pays for all of its goal and none of its start.
      const ends = isLevel ? (costs.of(goal) - costs.of(cell)) / 2 : 0;
      return Math.max(bound.at(cell) + ends, task.heuristic.at(x, y));
    };
    return new BucketAStar({ ...task, heuristic: { at } }, workspace, Infinity);
  };
}
