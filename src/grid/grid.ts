import { Board } from './board.js';
import { rangeError, stateError, typeError } from './errors.js';
import { Layout, OUTSIDE } from './layout.js';
import { checkPortal } from './links.js';
import { MOVE_Y, RIGHT, opposite } from './moves.js';
import {
  type Barrier,
  type CornerRule,
  type FullMovement,
  type HexLayout,
  type Movement,
  type Passage,
  type Point,
  type Portal,
  type Rectangle,
  type RoutePoint,
  WALL,
  type Wrap,
} from './types.js';
import {
  SQUARE_MOVE_NAMES,
  checkArray,
  checkCallback,
  checkChoice,
  checkCost,
  checkFloors,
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

/** The cost of each cell of a new grid, already checked. */
type CostAt = (x: number, y: number, z: number) => number;

/** The inside of a caller's grid, up to date. Set below, where the private field is in scope. */
export let boardOf: (grid: Grid) => Board;

/**
 * A rectangle of cells, or several floors of them, each with a cost of entering it, and a rule for
 * moving between them.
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
  /** How many floors it has: 1, unless it was made by `fromFloors`. */
  readonly floors: number;
  /** This and the next two have their defaults on hexagons, where they mean nothing. */
  readonly moves!: 4 | 8;
  readonly cutCorners!: CornerRule;
  readonly diagonalCost!: number;
  readonly hex: HexLayout | undefined;
  readonly wrap: Wrap | undefined;
  readonly vertical!: boolean;
  readonly #board: Board;

  static {
    boardOf = (grid: unknown): Board => {
      if (isRecord(grid) && #board in grid) return grid.#board.caughtUp();
      throw typeError(
        'BAD_ARGUMENT',
        `The grid is ${show(grid)}; make one with new Grid, Grid.fromCosts or Grid.fromWalls, from this copy of floodpath.`,
      );
    };
  }

  /**
   * A grid in which every cell costs 1.
   *
   * @param width The number of columns.
   * @param height The number of rows.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_SIZE` unless both are whole numbers from 1, with at most 8192 × 8192 cells, and can
   * wrap as asked; `BAD_OPTION` or `UNSUPPORTED` for a bad movement.
   * @example new Grid(40, 30, { moves: 8, cutCorners: 'one' });
   */
  constructor(width: number, height: number, movement?: Movement);
  /** @internal Fills the grid in one pass, from costs that `cells` has checked, or adopts a board. */
  constructor(
    width: number,
    height: number,
    movement: Movement,
    cells: CostAt | Board,
    // eslint-disable-next-line @typescript-eslint/unified-signatures -- this one is not public
    floors?: number,
  );
  constructor(
    width: number,
    height: number,
    movement: Movement = {},
    cells: CostAt | Board = () => 1,
    floors = 1,
  ) {
    checkSize(width, height);
    checkSize(width, height * floors);
    const board = (this.#board =
      cells instanceof Board ? cells : blankBoard(width, height, floors, checkMovement(movement)));
    if (!(cells instanceof Board)) {
      board.layout.whole.forEach((box, z) => {
        board.edit(box, (_, x, y) => cells(x, y - box.top, z));
      });
    }
    this.width = width;
    this.height = height;
    this.floors = board.layout.floors;
    actAsValue(Object.assign(this, board.movement));
  }

  /**
   * The grid's movement, in the form that the constructor takes.
   *
   * @example const bigger = new Grid(2 * grid.width, grid.height, grid.movement);
   */
  get movement(): Movement {
    const { hex, wrap, vertical } = this;
    return hex ? { hex, wrap, vertical } : { ...this.#board.movement };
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
    return Grid.fromFloors([rows], movement);
  }

  /**
   * A grid of several floors, whose points have a `z`. Join them with portals, or with `vertical`.
   *
   * @param floors `floors[z][y][x]` is the cost of entering the cell: a number above 0, or `WALL`.
   * @param movement Defaults to 4 moves.
   * @throws `BAD_COST` for any other cost, and `BAD_SIZE` unless the floors are rectangles of one size.
   * @example Grid.fromFloors([ground, attic]).addPortal({ from: ladder, to: { ...ladder, z: 1 } });
   */
  static fromFloors(
    floors: readonly (readonly ArrayLike<number>[])[],
    movement: Movement = {},
  ): Grid {
    const { width, height } = checkFloors(floors);
    const costAt: CostAt = (x, y, z) => checkCost(floors[z][y][x], x, y);
    return new Grid(width, height, movement, costAt, floors.length);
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
    return this.#board.layout.find(point) !== OUTSIDE;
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
    return this.#passageFrom(...this.#sideBetween(from, to));
  }

  /**
   * Puts a thin wall or a one-way passage between the cells `from` and `to`, or opens it. A diagonal
   * stands for its two ways round: `cutCorners: 'never'` needs both clear, and the other rules need one.
   *
   * @throws `BAD_POINT` unless they share a side, and `BAD_OPTION` for an unknown `passage`.
   * @example grid.setPassage(ledge, belowLedge, 'forward');
   */
  setPassage(from: Point, to: Point, passage: Passage): void {
    const board = this.#editable();
    const { layout, costs, barriers } = board;
    const [cell, there] = this.#sideBetween(from, to);
    const bits = PASSAGES.indexOf(checkChoice('The passage', passage, PASSAGES));
    for (const [end, move, bit] of [
      [cell, there, bits & 1],
      [layout.step(cell, there), opposite(there), bits >> 1],
    ]) {
      const bars = (barriers.at(end) & ~(1 << move)) | (bit << move);
      board.edit(
        layout.boxOf(end),
        () => costs.of(end),
        () => bars,
      );
    }
  }

  /**
   * Every thin wall and one-way passage, in reading order. `to` is right of `from` or below it, or
   * across the seam there.
   *
   * @example for (const { from, to, passage } of grid.barriers()) draw(from, to, passage);
   */
  barriers(): Barrier[] {
    const { layout, barriers, moveSet } = this.#board.caughtUp();
    const onward = moveSet.sides.filter((move) => move === RIGHT || MOVE_Y[move] > 0);
    const found: Barrier[] = [];
    layout.forEachCell(barriers.count > 0 ? layout.whole : [], (cell) => {
      for (const move of onward) {
        const passage = this.#passageFrom(cell, move);
        if (passage === 'open') continue;
        const to = layout.pointOf(layout.step(cell, move));
        found.push({ from: layout.pointOf(cell), to, passage });
      }
    });
    return found;
  }

  /**
   * Adds a portal, which every query on this grid honours. Of two between the same cells, routes
   * take the cheaper. One with a wall on either end is shut.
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
   * The cells one legal step from `point`: up, right, down, left, the diagonals clockwise, the
   * floors above and below, and then the exits of its portals, which have `jump: true`.
   *
   * @example new Grid(2, 1).neighbours({ x: 0, y: 0 }); // [{ x: 1, y: 0 }]
   */
  neighbours(point: Point): RoutePoint[] {
    const board = this.#board.caughtUp();
    const { layout } = board;
    const cell = layout.cellOf(point);
    const steps = board.moveSet.stepsAt(board, cell, false);
    const points: RoutePoint[] = steps.map(({ to }) => layout.pointOf(to));
    for (const exit of new Set(board.links.at(cell).map(({ to }) => to))) {
      if (board.isOpen(cell) && board.isOpen(exit))
        points.push({ ...layout.pointOf(exit), jump: true });
    }
    return points;
  }

  /**
   * How one kind of unit sees this grid: a grid that every call accepts, that follows this one's
   * edits, thin walls and portals, and that refuses edits of its own. Making it reads every cell,
   * so make it once and keep it. After that an edit costs only the cells near it. A view may have
   * views, and one that nobody holds is collected.
   *
   * @param options The unit's size, moves and costs.
   * @throws `BAD_OPTION` for a bad option, and `BAD_COST` if `costOf` returns a bad cost.
   * @example
   * const tanks = grid.view({ unitSize: 2 });
   * const fliers = grid.view({ moves: 8, costOf: () => 1 });
   */
  view(options: ViewOptions = {}): Grid {
    checkOptionNames('view', options, ['unitSize', ...SQUARE_MOVE_NAMES, 'costOf']);
    const { unitSize, costOf, ...moves } = options;
    checkCallback('costOf', costOf);
    const board = viewOf(
      this.#board,
      checkMovement(moves, this),
      checkUnitSize(unitSize, this),
      costOf,
    );
    return new Grid(this.width, this.height, {}, board);
  }

  /**
   * An independent copy, which takes edits even if this grid is a view.
   *
   * @param movement Whatever it leaves out stays as it is.
   * @throws As the constructor does, and `UNSUPPORTED` for a new `hex` on a grid with thin walls.
   * @example const draft = grid.clone({ moves: 8 });
   */
  clone(movement: Movement = {}): Grid {
    const { layout, costs, barriers, portals } = this.#board.caughtUp();
    const { width, height } = this;
    const copy = blankBoard(width, height, this.floors, checkMovement(movement, this));
    if (barriers.count > 0 && copy.movement.hex !== this.hex)
      throw rangeError('UNSUPPORTED', 'Thin walls do not fit cells of another shape.');
    for (const box of layout.whole) {
      copy.edit(
        box,
        (cell) => costs.of(cell),
        (cell) => barriers.at(cell),
      );
    }
    for (const portal of portals) copy.setPortal(portal, true);
    return new Grid(width, height, {}, copy);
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

  /** The first cell, and the move to the second. */
  #sideBetween(from: Point, to: Point): [cell: number, move: number] {
    const { layout, moveSet } = this.#board.caughtUp();
    const cell = layout.cellOf(from);
    const move = layout.moveBetween(cell, layout.cellOf(to));
    if (moveSet.sides.includes(move)) return [cell, move];
    throw rangeError(
      'BAD_POINT',
      `${layout.show(from)} and ${layout.show(to)} do not share a side; name two cells that do.`,
    );
  }
}

function blankBoard(width: number, height: number, floors: number, movement: FullMovement): Board {
  return new Board(new Layout(width, height, floors, movement), movement);
}

const actAsValue = valueSemantics(Grid, [CONTENTS]);
