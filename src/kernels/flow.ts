import { MinHeap } from '../collections/heap.js';
import { PagedTable } from '../collections/paged-table.js';
import { copyBoard } from '../grid/copy-board.js';
import { opposite } from '../grid/moves.js';
import { type Query, plainQuery } from '../search/query.js';
import { SearchSpace } from '../search/search-space.js';
import type { DistanceMap } from './distance-map.js';
import { hasSmallRange, tunedFlood } from './flood-search.js';
import { type FlowGoals, NOWHERE, NextStep, addStep } from './next-step.js';

type Table = PagedTable | Map<number, number>;

/** A repair may always touch this many cells. */
const SMALL_REPAIR = 64;
/** Past that, it stops at about half the price of a fresh start, which is this many repaired cells for each flooded one. */
const REPAIR_SHARE = { bytes: 1 / 500, masks: 1 / 300, buckets: 1 / 100, readable: 1 / 24 };

/**
 * Every cell's cost to the nearest goal, and its next cell: the one rule, run backwards.
 *
 * Each distance is the lowest total over the cell's neighbours, and each next cell is the first to
 * give that total. Only one set of numbers fits that, even with rounding, so a repaired flow is
 * exactly the flow that a fresh start would give.
 *
 * A tuned flood supplies the first distances, and repairs are written over them. Its next cells are
 * worked out when they are asked for, on a copy of the board as it was.
 */
export class Flow {
  /** How many cells a repair may touch. */
  readonly repairLimit: number;
  /** Every cell that has had a distance. Null after a flood of the whole map, which keeps no list. */
  readonly extent: number[] | null;
  private readonly space: SearchSpace;
  private readonly flooded: DistanceMap | null;
  private readonly distances: Table;
  private readonly nexts: Table;
  private readonly steps: NextStep;
  private readonly firstSteps: NextStep | null = null;
  private readonly heap = new MinHeap();
  /** The distances from before this repair, of the cells that it has touched. */
  private before: Map<number, number> | null = null;

  constructor(
    space: SearchSpace,
    readonly goals: FlowGoals,
  ) {
    this.space = space;
    const { board } = space;
    const { numbers, maxCost } = goals;
    const sources = [...numbers.keys()].filter((goal) => space.canEnter(goal));
    const initial = sources.some((goal) => numbers.get(goal) !== 0) ? numbers : null;
    const query: Query = { ...plainQuery(board, 'dijkstra', sources, []), space, initial, maxCost };
    const flood = tunedFlood(query, true);
    const isSmall = flood ? flood.isSparse : sources.length > 0 && hasSmallRange(query);
    this.flooded = flood?.map ?? null;
    this.distances = isSmall ? new Map() : new PagedTable(board.layout.size);
    this.nexts = isSmall ? new Map() : new PagedTable(board.layout.size);
    this.steps = new NextStep(space, goals, (cell) => this.distanceOf(cell));
    if (flood && !isSmall) {
      const { map, kind } = flood;
      this.firstSteps = new NextStep(
        new SearchSpace(copyBoard(board), space.rules),
        goals,
        (cell) => map.distanceOf(cell),
      );
      this.extent = null;
      this.repairLimit = SMALL_REPAIR + map.settledCount * REPAIR_SHARE[kind];
      return;
    }
    this.extent = Array.from(flood?.map.reachedCells() ?? []);
    if (flood === null) this.lower(sources);
    for (const cell of this.extent) this.redirect(cell);
    this.repairLimit = SMALL_REPAIR + this.extent.length * REPAIR_SHARE.readable;
  }

  distanceOf(cell: number): number {
    return this.distances.get(cell) ?? this.flooded?.distanceOf(cell) ?? Infinity;
  }

  /** NOWHERE, a cell, or `~cell` where the way is through a portal. */
  nextOf(cell: number): number {
    const known = this.nexts.get(cell);
    if (known !== undefined) return known | 0;
    if (this.firstSteps === null) return NOWHERE;
    const next = this.firstSteps.from(cell);
    this.nexts.set(cell, next);
    return next;
  }

  /**
   * `suspects` are the cells whose own steps may have changed, and `report` hears of those that differ.
   * If it gives up, which it says with false, or throws, the flow is good only for comparing with a
   * fresh one: each cell is as it was, or has been reported.
   */
  repair(suspects: readonly number[], report: (cell: number) => void): boolean {
    const before = (this.before = new Map<number, number>());
    try {
      this.raise(suspects);
      if (!this.isTooWide) this.lower([...suspects, ...before.keys()]);
      if (this.isTooWide) return false;
      this.redirectAround(suspects, before, report);
      before.clear();
      return true;
    } catch (error) {
      // A new step may be lost beside an old distance, and not beside the one that will replace it.
      if ((error as { code?: string } | null)?.code === 'COST_OVERFLOW') return false;
      throw error;
    } finally {
      for (const [cell, distance] of before) this.distances.set(cell, distance);
      this.before = null;
    }
  }

  /** Every cell that could step to this one, whatever the walls. */
  forEachBeside(cell: number, visit: (other: number) => void): void {
    const { layout, moveSet } = this.space.board;
    for (const move of moveSet.moves) visit(layout.step(cell, move));
    for (const { from } of this.space.linksAt(cell, true)) visit(from);
  }

  private get isTooWide(): boolean {
    return this.before !== null && this.before.size > this.repairLimit;
  }

  private redirectAround(
    suspects: readonly number[],
    before: ReadonlyMap<number, number>,
    report: (cell: number) => void,
  ): void {
    const doubtful = new Set(suspects);
    for (const [cell, distance] of before) {
      if (distance === this.distanceOf(cell)) continue;
      report(cell);
      doubtful.add(cell);
      this.forEachBeside(cell, (other) => doubtful.add(other));
    }
    for (const cell of doubtful) {
      const old = this.nextOf(cell);
      if (this.redirect(cell) !== old) report(cell);
    }
  }

  /** Erases each number that no neighbour supports any more. Lowest first, so support is final. */
  private raise(suspects: readonly number[]): void {
    const { heap } = this;
    for (const cell of suspects)
      if (this.distanceOf(cell) < Infinity) heap.push(cell, this.distanceOf(cell));
    for (let last = NOWHERE; heap.size > 0 && !this.isTooWide;) {
      const cell = heap.pop();
      const distance = this.distanceOf(cell);
      const isRepeat = cell === last;
      last = cell;
      if (isRepeat || distance === Infinity || this.steps.bestTotal(cell) <= distance) continue;
      this.write(cell, Infinity);
      this.forEachBeside(cell, (other) => {
        const theirs = this.distanceOf(other);
        if (theirs > distance && theirs < Infinity) heap.push(other, theirs);
      });
    }
  }

  /** Gives each of these cells its best total, and spreads whatever that lowers. */
  private lower(cells: Iterable<number>): void {
    const { space, heap } = this;
    const { layout } = space.board;
    const { moves, lengths } = space.board.moveSet;
    for (const cell of cells) this.relax(cell, this.steps.bestTotal(cell));
    while (heap.size > 0 && !this.isTooWide) {
      const distance = heap.leastKey;
      const cell = heap.pop();
      if (distance > this.distanceOf(cell)) continue;
      for (const move of moves) {
        const from = layout.step(cell, opposite(move));
        if (!space.allows(from, move) || this.distanceOf(from) <= distance) continue;
        this.relax(from, addStep(distance, space.costOf(from, cell), lengths[move]));
      }
      for (const { from, cost } of space.linksAt(cell, true)) {
        if (space.canLeave(from) && this.distanceOf(from) > distance)
          this.relax(from, addStep(distance, cost, 1));
      }
    }
  }

  private relax(cell: number, distance: number): void {
    if (distance >= this.distanceOf(cell) || distance > this.goals.maxCost) return;
    this.write(cell, distance);
    this.heap.push(cell, distance);
  }

  private write(cell: number, distance: number): void {
    if (this.before?.has(cell) === false) this.before.set(cell, this.distanceOf(cell));
    if (this.distances.get(cell) === undefined) this.extent?.push(cell);
    this.distances.set(cell, distance);
  }

  /** Returns the next cell. */
  private redirect(cell: number): number {
    const next = this.steps.from(cell);
    this.nexts.set(cell, next);
    return next;
  }
}
