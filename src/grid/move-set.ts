import { Layout } from './layout.js';
import type { Link } from './links.js';
import { type Extent, floorsApart, gapAcross, gapDown } from './metric.js';
import { CLIMB, DESCEND, FIRST_DIAGONAL, isDiagonal, opposite } from './moves.js';
import type { CornerRule, FullMovement } from './types.js';

/** What can stand in the way of a move. */
export interface Obstacles {
  isOpen(cell: number): boolean;
  /** Whether a barrier stops this move across a side. */
  bars(cell: number, move: number): boolean;
}

/** Where a unit may step, and at what cost before the step's length. */
export interface Ground {
  allows(cell: number, move: number): boolean;
  costOf(from: number, to: number): number;
}

/** How units move on a board: which moves they have, how long each is, and what stops it. */
export class MoveSet {
  /** In the usual order. */
  readonly moves: number[];
  /** The moves that cross a side of the cell. */
  readonly sides: number[];
  /** How many bits a mask of legal moves has. */
  readonly count: 4 | 8;
  readonly cutCorners: CornerRule;
  readonly isHex: boolean;
  /** Whether it has the diagonals of a square. Otherwise every step has length 1. */
  readonly hasDiagonals: boolean;
  /** The length of a diagonal step or, with 4 moves, of the two steps round it. */
  readonly diagonal: number;
  /** Where a diagonal is as short as a straight step, routes are ranked as if it were a little longer. Otherwise they would zigzag. */
  readonly rankedDiagonal: number;
  readonly lengths: Float64Array;
  /** What a row adds to a way that goes mostly across, and a column to one that goes mostly down. */
  private readonly perRow: number;
  private readonly perColumn: number;

  constructor(
    { moves, cutCorners, diagonalCost, hex }: FullMovement,
    private readonly layout: Layout,
  ) {
    const straight = hex ? (layout.shiftsRows ? [1, 3] : [0, 2]) : [0, 1, 2, 3];
    this.isHex = hex !== undefined;
    this.count = hex ? 8 : moves;
    const level = this.count === 8 ? [...straight, 4, 5, 6, 7] : straight;
    this.moves = layout.isVertical ? [...level, CLIMB, DESCEND] : level;
    this.sides = hex ? level : straight;
    this.cutCorners = hex ? 'always' : cutCorners;
    this.hasDiagonals = moves === 8;
    const diagonal = (this.diagonal = hex ? 1 : moves === 8 ? diagonalCost : 2);
    this.rankedDiagonal = hex ? 1 : Math.max(diagonal, 1 + 2 ** -36);
    this.lengths = new Float64Array(DESCEND + 1).map((_, move) =>
      isDiagonal(move) ? diagonal : 1,
    );
    this.perRow = layout.shiftsRows ? 0.5 : diagonal - 1;
    this.perColumn = layout.shiftsColumns ? 0.5 : diagonal - 1;
  }

  /** The length of a shortest way across empty ground, between centres that are so far apart. */
  distance(across: number, down: number): number {
    return Math.max(across + this.perRow * down, down + this.perColumn * across);
  }

  /** The square of the range from a centre to an extent: a straight line, or the steps between hexagons. */
  squaredGap(centre: Extent, extent: Extent): number {
    if (floorsApart(centre, extent) > 0) return Infinity;
    const across = gapAcross(this.layout, centre, extent);
    const down = gapDown(this.layout, centre, extent);
    return this.isHex ? this.distance(across, down) ** 2 : across * across + down * down;
  }

  /** Whether both ends of a move are open, and it passes. */
  allows(obstacles: Obstacles, cell: number, move: number): boolean {
    return (
      obstacles.isOpen(cell) &&
      obstacles.isOpen(this.layout.step(cell, move)) &&
      this.passes(obstacles, cell, move)
    );
  }

  /**
   * The corner rule: whether nothing between its two ends stops a move.
   *
   * A diagonal stands for its two ways round, each of two straight steps. A barrier spoils a way, and
   * so does a wall in its side cell unless corners are 'always' cut. 'never' needs both ways.
   */
  passes(obstacles: Obstacles, cell: number, move: number): boolean {
    if (this.isHex || !isDiagonal(move)) return !obstacles.bars(cell, move);
    const first = move - FIRST_DIAGONAL;
    const second = (move + 1) % 4;
    const oneWay = this.isClear(obstacles, cell, first, second);
    return this.cutCorners === 'never'
      ? oneWay && this.isClear(obstacles, cell, second, first)
      : oneWay || this.isClear(obstacles, cell, second, first);
  }

  /** The steps from a cell or, backwards, to it, as links. `isWanted` is given each neighbour. */
  stepsAt(
    ground: Ground,
    cell: number,
    isBackward: boolean,
    isWanted: (other: number) => boolean = () => true,
  ): Link[] {
    const steps: Link[] = [];
    for (const move of this.moves) {
      const other = this.layout.step(cell, move);
      const from = isBackward ? other : cell;
      const to = isBackward ? cell : other;
      if (isWanted(other) && ground.allows(from, isBackward ? opposite(move) : move))
        steps.push({ from, to, cost: ground.costOf(from, to) * this.lengths[move], isStep: true });
    }
    return steps;
  }

  private isClear(obstacles: Obstacles, cell: number, first: number, second: number): boolean {
    const side = this.layout.step(cell, first);
    return (
      (this.cutCorners === 'always' || obstacles.isOpen(side)) &&
      !obstacles.bars(cell, first) &&
      !obstacles.bars(side, second)
    );
  }
}

/** The one cell of a 1×1 layout, whose border makes up the rest of a patch. */
const PATCH_MIDDLE = 4;
const patchTables: Partial<Record<string, Uint8Array>> = {};

/**
 * The legal moves from the middle of each possible 3×3 patch without barriers. A patch has a set bit
 * for each open cell:
 *
 *     0 1 2
 *     3 4 5
 *     6 7 8
 */
export function legalMovesByPatch({ count, cutCorners }: MoveSet): Uint8Array {
  const squares = new MoveSet({ moves: count, cutCorners, diagonalCost: 1 }, new Layout(1, 1));
  return (patchTables[`${count} ${cutCorners}`] ??= new Uint8Array(512).map((_, patch) => {
    const walls: Obstacles = { isOpen: (bit) => ((patch >> bit) & 1) === 1, bars: () => false };
    let mask = 0;
    for (const move of squares.moves) mask |= +squares.allows(walls, PATCH_MIDDLE, move) << move;
    return mask;
  }));
}
