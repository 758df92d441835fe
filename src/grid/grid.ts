import { Board, type Painter } from './board.js';
import { boxAt, enclose } from './box.js';
import { rangeError, stateError, typeError } from './errors.js';
import { Layout } from './layout.js';
import { checkPortal } from './links.js';
import { DOWN, FIRST_DIAGONAL, MOVE_X, MOVE_Y, RIGHT, firstMove, opposite } from './moves.js';
import {
  type Barrier,
  type CornerRule,
  type Movement,
  type Passage,
  type Point,
  type Portal,
  type Rectangle,
  type RoutePoint,
  WALL,
} from './types.js';
import {
  checkArray,
  checkCallback,
  checkChoice,
  checkCost,
  checkMovement,
  checkOptionNames,
  checkRows,
  checkSize,
  checkUnitSize,
  isRecord,
  show,
} from './validate.js';
import { CONTENTS, valueSemantics } from './values.js';
import { type ViewOptions, viewOf } from './view.js';

/** By index: bit 0 is set if the way there is barred, and bit 1 if the way back is. */
const PASSAGES: readonly Passage[] = ['open', 'backward', 'forward', 'wall'];

/** The inside of a caller's grid, up to date. Set below, where the private field is in scope. */
export let boardOf: (grid: Grid) => Board;

/**
 * A rectangle of cells, each with a cost of entering it, and a rule for moving between them.
 *
 * A method that takes a point throws `BAD_POINT` if it is not a pair of whole numbers, and
 * `OUTSIDE_GRID` if it is not in the grid. An edit throws `READ_ONLY` on a view, and
 * `EDIT_IN_CALLBACK` from inside a `cost` or `costOf` function. A refused edit changes nothing.
 *
 * @example
 * const grid = new Grid(40, 30, { moves: 8 });
 * grid.setCost({ x: 5, y: 5 }, WALL);
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly moves: 4 | 8;
  readonly cutCorners: CornerRule;
  readonly #board: Board;

  static {
    boardOf = (grid: unknown): Board => {
      if (isRecord(grid) && #board in grid) return grid.#board.caughtUp();
      throw typeError(
        'BAD_ARGUMENT',
        `The grid is ${show(grid)}; make one with new Grid, Grid.fromCosts or Grid.fromWalls.`,
      );
    };
  }

  /**
   * A grid in which every cell costs 1.
   *
   * @param width The number of columns.
   * @param height The number of rows.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_SIZE` unless both are whole numbers from 1, with at most 8192 × 8192 cells.
   * @example new Grid(40, 30, { moves: 8, cutCorners: 'one' });
   */
  constructor(width: number, height: number, movement?: Movement);
  /** @internal Fills the grid in one pass, from costs that `cells` has checked, or adopts a board. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- this one is not public
  constructor(width: number, height: number, movement: Movement, cells: Painter | Board);
  constructor(
    width: number,
    height: number,
    movement: Movement = {},
    cells: Painter | Board = () => 1,
  ) {
    checkSize(width, height);
    if (cells instanceof Board) {
      this.#board = cells;
    } else {
      this.#board = new Board(new Layout(width, height), checkMovement(movement));
      this.#board.edit(this.#board.layout.whole, cells);
    }
    this.width = width;
    this.height = height;
    this.moves = this.#board.movement.moves;
    this.cutCorners = this.#board.movement.cutCorners;
    actAsValue(this);
  }

  /**
   * A grid from rows of costs.
   *
   * @param rows `rows[y][x]` is the cost of entering the cell: a number above 0, or `WALL`.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_COST` for any other cost, and `BAD_SIZE` for empty or ragged rows.
   * @example Grid.fromCosts([[1, 4], [WALL, 1]]);
   */
  static fromCosts(rows: readonly ArrayLike<number>[], movement: Movement = {}): Grid {
    const { width, height } = checkRows(rows);
    return new Grid(width, height, movement, (x, y) => checkCost(rows[y][x], x, y));
  }

  /**
   * A grid from rows of walls.
   *
   * @param rows A truthy `rows[y][x]` is a wall, and every other cell costs 1.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_SIZE` for empty or ragged rows.
   * @example Grid.fromWalls([[0, 1], [0, 0]]);
   */
  static fromWalls(rows: readonly ArrayLike<unknown>[], movement: Movement = {}): Grid {
    const { width, height } = checkRows(rows);
    return new Grid(width, height, movement, (x, y) => (rows[y][x] ? WALL : 1));
  }

  /**
   * A grid from one flat list of costs.
   *
   * @param costs Row by row: each is a number above 0, or `WALL`.
   * @param width The length of a row.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_COST` for any other cost, and `BAD_SIZE` unless the costs fill whole rows.
   * @example Grid.fromArray(Float32Array.of(1, 4, WALL, 1), 2);
   */
  static fromArray(costs: ArrayLike<number>, width: number, movement: Movement = {}): Grid {
    const height = checkArray(costs, width);
    return new Grid(width, height, movement, (x, y) => checkCost(costs[y * width + x], x, y));
  }

  /**
   * Whether `point` is in the grid. It never throws for a pair of whole numbers.
   *
   * @example new Grid(3, 3).contains({ x: 3, y: 0 }); // false
   */
  contains(point: Point): boolean {
    return this.#board.layout.holds(point);
  }

  /**
   * Whether `point` is in the grid and is not a wall. It never throws for a pair of whole numbers.
   *
   * @example if (grid.isOpen(clicked)) order(unit, clicked);
   */
  isOpen(point: Point): boolean {
    return this.contains(point) && this.costAt(point) !== WALL;
  }

  /**
   * The cost of entering the cell at `point`, or `WALL`.
   *
   * @example new Grid(3, 3).costAt({ x: 1, y: 1 }); // 1
   */
  costAt(point: Point): number {
    const { layout, costs } = this.#board.caughtUp();
    return costs.of(layout.cellOf(point));
  }

  /**
   * Changes one cell. Setting the cost that it already has does not count as an edit.
   *
   * @param point The cell.
   * @param cost A number above 0, or `WALL`.
   * @throws `BAD_COST` for any other cost.
   * @example grid.setCost({ x: 5, y: 5 }, 4);
   */
  setCost(point: Point, cost: number): void {
    const board = this.#editable();
    const box = board.layout.boxOf(board.layout.cellOf(point));
    checkCost(cost, point.x, point.y);
    board.edit(box, () => cost);
  }

  /**
   * Gives every cell of a rectangle the same cost, as one edit.
   *
   * @param rectangle It must lie in the grid. With a side of 0, nothing changes.
   * @param cost A number above 0, or `WALL`.
   * @throws `BAD_SIZE` for a side that is not a whole number from 0, and `BAD_COST` for a bad cost.
   * @example grid.fill({ x: 10, y: 4, width: 3, height: 2 }, WALL);
   */
  fill(rectangle: Rectangle, cost: number): void {
    const board = this.#editable();
    const box = board.layout.boxFor(rectangle);
    checkCost(cost, rectangle.x, rectangle.y);
    board.edit(box, () => cost);
  }

  /**
   * What lies between the cells `from` and `to`.
   *
   * @throws `BAD_POINT` unless they share a side.
   * @example grid.passageAt({ x: 0, y: 0 }, { x: 1, y: 0 }); // 'open'
   */
  passageAt(from: Point, to: Point): Passage {
    return this.#passageFrom(
      this.#board.caughtUp().layout.cellOf(from),
      this.#moveBetween(from, to),
    );
  }

  /**
   * Puts a thin wall or a one-way passage between the cells `from` and `to`, or opens it.
   *
   * @throws `BAD_POINT` unless they share a side, and `BAD_OPTION` for an unknown `passage`.
   * @example grid.setPassage(ledge, belowLedge, 'forward');
   */
  setPassage(from: Point, to: Point, passage: Passage): void {
    const board = this.#editable();
    const { layout, costs, barriers } = board;
    const there = this.#moveBetween(from, to);
    const bits = PASSAGES.indexOf(checkChoice('The passage', passage, PASSAGES));
    board.edit(
      enclose(boxAt(from.x, from.y), boxAt(to.x, to.y)),
      (x, y) => costs.of(layout.cellAt(x, y)),
      (x, y) => {
        const [move, bit] =
          x === from.x && y === from.y ? [there, bits & 1] : [opposite(there), bits >> 1];
        return (barriers.at(layout.cellAt(x, y)) & ~(1 << move)) | (bit << move);
      },
    );
  }

  /**
   * Every thin wall and one-way passage, in reading order. `to` is right of `from`, or below.
   *
   * @example for (const { from, to, passage } of grid.barriers()) draw(from, to, passage);
   */
  barriers(): Barrier[] {
    const { layout, barriers } = this.#board.caughtUp();
    const found: Barrier[] = [];
    for (let cell = 0; barriers.count > 0 && cell < layout.size; cell++) {
      for (const move of [RIGHT, DOWN]) {
        const passage = this.#passageFrom(cell, move);
        if (passage === 'open') continue;
        found.push({
          from: layout.pointOf(cell),
          to: layout.pointOf(cell + layout.offsets[move]),
          passage,
        });
      }
    }
    return found;
  }

  /**
   * Adds a portal, which every query on this grid honours. Of two between the same cells, routes
   * take the cheaper.
   *
   * @param portal Its ends, and its `cost` (1 by default) and `twoWay` (false by default).
   * @throws `BAD_COST` unless the cost is finite and above 0.
   * @example grid.addPortal({ from: gate, to: island, cost: 3, twoWay: true });
   */
  addPortal(portal: Portal): void {
    const board = this.#editable();
    board.setPortal(checkPortal(board.layout, portal), true);
  }

  /**
   * Removes every portal that leads from `from` to `to`. A two-way portal goes whole.
   *
   * @returns Whether there was one.
   * @example grid.removePortal(gate, island); // true
   */
  removePortal(from: Point, to: Point): boolean {
    const board = this.#editable();
    const [entrance, exit] = [from, to].map((end) => board.layout.cellOf(end, "portal's end"));
    const doomed = [...board.portals].filter((portal) =>
      portal.some((link) => link.from === entrance && link.to === exit),
    );
    for (const portal of doomed) board.setPortal(portal, false);
    return doomed.length > 0;
  }

  /**
   * Every portal, in the order that they were added.
   *
   * @example grid.portals(); // [{ from: gate, to: island, cost: 3, twoWay: true }]
   */
  portals(): Required<Portal>[] {
    const { layout, portals } = this.#board.caughtUp();
    return Array.from(portals, ([{ from, to, cost }, ...back]) => ({
      from: layout.pointOf(from),
      to: layout.pointOf(to),
      cost,
      twoWay: back.length > 0,
    }));
  }

  /**
   * The cells one legal step from `point`: up, right, down, left, the diagonals clockwise, and then
   * the exits of its portals, which have `jump: true`.
   *
   * @example new Grid(2, 1).neighbours({ x: 0, y: 0 }); // [{ x: 1, y: 0 }]
   */
  neighbours(point: Point): RoutePoint[] {
    const board = this.#board.caughtUp();
    const { layout } = board;
    const cell = layout.cellOf(point);
    const points: RoutePoint[] = [];
    for (let moves = board.legalMoves[cell]; moves !== 0; moves &= moves - 1) {
      points.push(layout.pointOf(cell + layout.offsets[firstMove(moves)]));
    }
    for (const exit of new Set(board.links.from(cell).map(({ to }) => to))) {
      if (board.isOpen(cell) && board.isOpen(exit))
        points.push({ ...layout.pointOf(exit), jump: true });
    }
    return points;
  }

  /**
   * How one kind of unit sees this grid: a grid that every call accepts, that follows this one's
   * edits, thin walls and portals, and that refuses edits of its own. Making it reads every cell,
   * so make it once and keep it.
   *
   * @param options The unit's size, moves and costs.
   * @throws `BAD_OPTION` for a bad option, and `BAD_COST` if `costOf` returns a bad cost.
   * @example
   * const tanks = grid.view({ unitSize: 2 });
   * const fliers = grid.view({ moves: 8, costOf: () => 1 });
   */
  view(options: ViewOptions = {}): Grid {
    checkOptionNames('view', options, ['unitSize', 'moves', 'cutCorners', 'costOf']);
    const { unitSize, costOf, moves = this.moves, cutCorners = this.cutCorners } = options;
    checkCallback('costOf', costOf);
    const movement = checkMovement({ moves, cutCorners });
    const board = viewOf(this.#board, movement, checkUnitSize(unitSize), costOf);
    return new Grid(this.width, this.height, movement, board);
  }

  /**
   * An independent copy, which takes edits even if this grid is a view.
   *
   * @param movement Whatever it leaves out stays as it is.
   * @example const draft = grid.clone({ moves: 8 });
   */
  clone(movement: Movement = {}): Grid {
    checkMovement(movement);
    const { layout, costs, barriers, portals } = this.#board.caughtUp();
    const { moves = this.moves, cutCorners = this.cutCorners } = movement;
    const copy = new Board(layout, { moves, cutCorners });
    copy.edit(
      layout.whole,
      (x, y) => costs.of(layout.cellAt(x, y)),
      (x, y) => barriers.at(layout.cellAt(x, y)),
    );
    for (const portal of portals) copy.setPortal(portal, true);
    return new Grid(this.width, this.height, movement, copy);
  }

  /** @internal */
  get [CONTENTS](): object {
    const { layout, costs } = this.#board.caughtUp();
    return {
      costs: layout.unpadded((cell) => costs.of(cell)),
      barriers: this.barriers(),
      portals: this.portals(),
    };
  }

  #editable(): Board {
    const board = this.#board;
    if (board.upstream)
      throw typeError('READ_ONLY', 'A view cannot be edited; edit the grid that it was made from.');
    if (board.runningCallbacks > 0) {
      throw stateError(
        'EDIT_IN_CALLBACK',
        'A cost function cannot edit the grid; edit it after the query.',
      );
    }
    return board;
  }

  #passageFrom(cell: number, move: number): Passage {
    const { barriers } = this.#board;
    return PASSAGES[+barriers.bars(cell, move) + 2 * +barriers.barsBack(cell, move)];
  }

  #moveBetween(from: Point, to: Point): number {
    for (const point of [from, to]) this.#board.layout.cellOf(point);
    for (let move = 0; move < FIRST_DIAGONAL; move++) {
      if (from.x + MOVE_X[move] === to.x && from.y + MOVE_Y[move] === to.y) return move;
    }
    throw rangeError(
      'BAD_POINT',
      `(${from.x}, ${from.y}) and (${to.x}, ${to.y}) do not share a side; name two cells that do.`,
    );
  }
}

const actAsValue = valueSemantics(Grid, [CONTENTS]);
