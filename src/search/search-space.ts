import { perOwner } from '../collections/memo.js';
import type { Board } from '../grid/board.js';
import { ONE_CELL } from '../grid/layout.js';
import { type Link, Links } from '../grid/links.js';
import type { Ground } from '../grid/move-set.js';
import type { Size } from '../grid/types.js';
import { Footprint } from './footprint.js';

/** A query's own rules, already checked. */
export interface Rules {
  unit: Size;
  /** Cells that are walls for this query. */
  avoided: ReadonlySet<number>;
  /** Cells that may be left, and cells that may be entered, even if they are blocked. */
  freeStarts: ReadonlySet<number>;
  freeGoals: ReadonlySet<number>;
  links: readonly Link[];
  /** The user's cost function, and the least that it returns. */
  price: { of: (from: number, to: number, cost: number) => number; least: number } | null;
}

export const NO_CELLS: ReadonlySet<number> = new Set();

const NO_RULES: Rules = {
  unit: ONE_CELL,
  avoided: NO_CELLS,
  freeStarts: NO_CELLS,
  freeGoals: NO_CELLS,
  links: [],
  price: null,
};

/**
 * The map as one query sees it: where its unit may step, and at what cost. A cell stands for the
 * unit whose top left is there. It works each step out when asked, and changes nothing.
 */
export class SearchSpace implements Ground {
  readonly hasBigUnit: boolean;
  /** Whether the query has no rules of its own. */
  readonly isPlain: boolean;
  /** Null where the board's own masks and costs hold. */
  private readonly footprint: Footprint | null;
  private readonly ownLinks: Links | null = null;

  constructor(
    readonly board: Board,
    readonly rules = NO_RULES,
  ) {
    const { unit, avoided, freeStarts, freeGoals, links, price } = rules;
    this.hasBigUnit = unit.width * unit.height > 1;
    const changesSteps = this.hasBigUnit || avoided.size + freeStarts.size + freeGoals.size > 0;
    this.footprint = changesSteps ? new Footprint(board, unit, avoided) : null;
    this.isPlain = !changesSteps && links.length === 0 && price === null;
    for (const link of links) (this.ownLinks ??= new Links()).set(link, true);
  }

  /** No cell costs less to enter. */
  get cheapest(): number {
    const { price, freeGoals } = this.rules;
    if (price) return price.least;
    const { cheapest } = this.board.costs;
    return freeGoals.size > 0 ? Math.min(cheapest, 1) : cheapest;
  }

  /** The board's and the query's own. */
  get links(): readonly Link[] {
    return joined(this.board.links.all, this.rules.links);
  }

  /** Whether the unit lies on the map, with no wall, avoided cell or thin wall under it. */
  fits(cell: number): boolean {
    return (this.footprint ?? this.board).isOpen(cell);
  }

  canLeave(cell: number): boolean {
    return this.fits(cell) || this.rules.freeStarts.has(cell);
  }

  canEnter(cell: number): boolean {
    return this.fits(cell) || this.rules.freeGoals.has(cell);
  }

  allows(cell: number, move: number): boolean {
    const { board, footprint } = this;
    if (footprint === null) return board.allows(cell, move);
    return (
      this.canLeave(cell) &&
      this.canEnter(board.layout.step(cell, move)) &&
      board.moveSet.passes(footprint, cell, move)
    );
  }

  /** The cost of a step into `to`, before its length. Infinity forbids the step. */
  costOf(from: number, to: number): number {
    const cost = this.footprint ? this.footprint.dearest(to) : this.board.costs.of(to);
    const { price } = this.rules;
    return price ? price.of(from, to, cost) : cost;
  }

  /** The portals from the cell or, backwards, to it. */
  linksAt(cell: number, isBackward = false): readonly Link[] {
    const links = this.board.links.at(cell, isBackward);
    return this.ownLinks ? joined(links, this.ownLinks.at(cell, isBackward)) : links;
  }

  /** Frees what a search measured, since a route keeps its space. */
  forget(): void {
    this.footprint?.forget();
  }
}

function joined(first: readonly Link[], second: readonly Link[]): readonly Link[] {
  return second.length === 0 ? first : [...first, ...second];
}

/** The grid as it is. */
export const plainSpace = perOwner((board: Board) => new SearchSpace(board));
