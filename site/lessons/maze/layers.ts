// What follows from the layers of a breadth-first search: every predecessor, and so every shortest path.
import { type World, everyCell } from '../../model/world.js';
import { around } from '../reference.js';

export class Layers {
  /** By cell: how many shortest paths lead to it. */
  readonly counts: number[];
  /** The cells that were reached, nearest first. */
  readonly cells: number[];

  /** `moves` has each cell's fewest moves from the start. */
  constructor(
    private readonly world: World,
    readonly moves: readonly number[],
  ) {
    this.cells = everyCell(world)
      .filter((cell) => moves[cell] < Infinity)
      .sort((a, b) => moves[a] - moves[b]);
    this.counts = moves.map((count) => (count === 0 ? 1 : 0));
    for (const cell of this.cells) {
      for (const predecessor of this.before(cell)) this.counts[cell] += this.counts[predecessor];
    }
  }

  /** A cell's neighbours in the layer before its own. */
  before(cell: number): number[] {
    return around(this.world, cell).filter((other) => this.moves[cell] - this.moves[other] === 1);
  }

  after(cell: number): number[] {
    return around(this.world, cell).filter((other) => this.moves[other] - this.moves[cell] === 1);
  }

  /** The cells on any shortest path to `goal`. A Set's loop also visits what is added during it. */
  unionTo(goal: number): number[] {
    const union = new Set(this.counts[goal] > 0 ? [goal] : []);
    for (const cell of union) for (const predecessor of this.before(cell)) union.add(predecessor);
    return [...union].sort((a, b) => a - b);
  }

  /** One of the shortest paths to a cell, from 0. The counts lead to it without listing the others. */
  pathTo(cell: number, index: number): number[] {
    let rest = index;
    for (const predecessor of this.before(cell)) {
      if (rest < this.counts[predecessor]) return [...this.pathTo(predecessor, rest), cell];
      rest -= this.counts[predecessor];
    }
    return [cell];
  }
}
