import type { Layout } from './layout.js';
import type { Portal } from './types.js';
import { badNumber, checkOptionNames, checkSwitch, show } from './validate.js';

/** A way from one cell to another that the masks of legal moves do not hold. */
export interface Link {
  from: number;
  to: number;
  cost: number;
  /** A step is walked like any other, and the rest are jumps. */
  isStep: boolean;
}

/** The way there and, if it is two-way, the way back. */
export type PortalLinks = readonly Link[];

const NO_LINKS: readonly Link[] = [];

/** Some links, by either end. */
export class Links {
  readonly all: Link[] = [];
  private readonly byEnd = new Map<number, Link[]>();

  has(cell: number): boolean {
    return this.all.length > 0 && this.byEnd.has(cell);
  }

  /** Those from the cell or, backwards, to it. */
  at(cell: number, isBackward = false): readonly Link[] {
    const links = this.all.length > 0 ? this.byEnd.get(cell) : null;
    return links?.filter(({ from, to }) => (isBackward ? to : from) === cell) ?? NO_LINKS;
  }

  /** Adds a link or removes it, which is quickest for the one added last. */
  set(link: Link, isPresent: boolean): void {
    const update = (list: Link[]): boolean => {
      if (isPresent) list.push(link);
      else list.splice(list.lastIndexOf(link), 1);
      return list.length > 0;
    };
    update(this.all);
    for (const cell of [link.from, link.to]) {
      const list = this.byEnd.get(cell) ?? [];
      if (update(list)) this.byEnd.set(cell, list);
      else this.byEnd.delete(cell);
    }
  }
}

/** The end of a link that is not `cell`. */
export function farEndOf({ from, to }: Link, cell: number): number {
  return from === cell ? to : from;
}

export function checkPortal(layout: Layout, portal: Portal): PortalLinks {
  checkOptionNames('A portal', portal, ['from', 'to', 'cost', 'twoWay']);
  const { cost = 1 } = portal;
  if (!(Number.isFinite(cost) && cost > 0)) {
    throw badNumber(
      cost,
      `A portal's cost is ${show(cost)}; use a finite number above 0.`,
      'BAD_COST',
    );
  }
  const [from, to] = [portal.from, portal.to].map((end) => layout.cellOf(end, "portal's end"));
  const there: Link = { from, to, cost, isStep: false };
  return checkSwitch('twoWay', portal.twoWay) ? [there, { ...there, from: to, to: from }] : [there];
}
