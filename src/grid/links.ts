import { file } from '../collections/lists-by-key.js';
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
  readonly #outgoing = new Map<number, Link[]>();
  readonly #incoming = new Map<number, Link[]>();
  /** 1 for a cell that has any, so that the others never look in a Map. Made on first use. */
  #isLinked: Uint8Array | null = null;

  /** Without `cellCount` there is no table, which suits a few links that are soon dropped. */
  constructor(private readonly cellCount = 0) {}

  touch(cell: number): boolean {
    return this.all.length > 0 && this.#isLinked?.[cell] !== 0;
  }

  from(cell: number): readonly Link[] {
    return (this.touch(cell) ? this.#outgoing.get(cell) : null) ?? NO_LINKS;
  }

  to(cell: number): readonly Link[] {
    return (this.touch(cell) ? this.#incoming.get(cell) : null) ?? NO_LINKS;
  }

  /** Those from the cell, and those to it. */
  at(cell: number): readonly Link[] {
    return this.touch(cell) ? [...this.from(cell), ...this.to(cell)] : NO_LINKS;
  }

  add(link: Link): void {
    this.all.push(link);
    file(this.#outgoing, link.from, link);
    file(this.#incoming, link.to, link);
    this.#mark(link);
  }

  /** Quickest for the link added last. */
  remove(link: Link): void {
    this.all.splice(this.all.lastIndexOf(link), 1);
    unfile(this.#outgoing, link.from, link);
    unfile(this.#incoming, link.to, link);
    this.#mark(link);
  }

  #mark({ from, to }: Link): void {
    if (this.cellCount === 0) return;
    this.#isLinked ??= new Uint8Array(this.cellCount);
    for (const cell of [from, to]) {
      this.#isLinked[cell] = +(this.#outgoing.has(cell) || this.#incoming.has(cell));
    }
  }
}

function unfile(lists: Map<number, Link[]>, cell: number, link: Link): void {
  const list = lists.get(cell) ?? [];
  list.splice(list.lastIndexOf(link), 1);
  if (list.length === 0) lists.delete(cell);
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
  const there = { from, to, cost, isStep: false };
  return checkSwitch('twoWay', portal.twoWay) ? [there, { ...there, from: to, to: from }] : [there];
}
