import { type Box, areaOf } from '../grid/box.js';
import { rangeError, stateError } from '../grid/errors.js';
import { directionOf } from '../grid/directions.js';
import { type Grid, boardOf } from '../grid/grid.js';
import type { Point, Points, RoutePoint } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { CONTENTS, valueSemantics } from '../grid/values.js';
import { FlowChanges } from '../kernels/flow-changes.js';
import { Flow } from '../kernels/flow.js';
import { type FlowGoals, NOWHERE } from '../kernels/next-step.js';
import { affectedBoxes, affectedCells } from '../search/affected.js';
import { SearchSpace } from '../search/search-space.js';
import { type InitialOption, type RangeOptions, checkInitial, checkMaxCost } from './options.js';
import { pointList } from './point-list.js';
import { TRAVEL_OPTION_NAMES, spaceFor } from './travel.js';

/** The options of `flowField`, as in `{ unitSize: 2, maxCost: 40 }`. */
export interface FlowOptions
  extends Omit<RangeOptions, 'allowBlockedStart' | 'turnCost'>, InitialOption {}

const FLOW_OPTION_NAMES = [
  ...TRAVEL_OPTION_NAMES.filter((name) => name !== 'allowBlockedStart'),
  'maxCost',
  'initial',
];

/** No version of a grid: what a flow is at while it is being changed. */
const TORN = -Infinity;

/**
 * The way from every cell to the nearest goal, as `flowField` gives it. It follows the grid's edits by
 * itself: any read repairs it first, and so may throw what `flowField` does. The result is exactly that of
 * a fresh field. A repair that has cost half as much as one, or that follows over 4096 edits, starts afresh.
 * A method that takes a
 * point throws `BAD_POINT` or `OUTSIDE_GRID` for a bad one.
 */
export class FlowField {
  readonly width: number;
  readonly height: number;

  readonly #allowsBlockedGoal: boolean;
  readonly #changes: FlowChanges;
  #space: SearchSpace;
  #flow: Flow;
  #version: number;
  #isChanging = false;

  /** @internal */
  constructor(space: SearchSpace, goals: FlowGoals, allowsBlockedGoal: boolean) {
    const { layout, version } = space.board;
    this.width = layout.width;
    this.height = layout.height;
    this.#allowsBlockedGoal = allowsBlockedGoal;
    this.#changes = new FlowChanges(layout);
    this.#space = space;
    this.#flow = new Flow(space, goals);
    this.#version = version;
    actAsValue(this);
  }

  /**
   * The least cost from `point` to a goal, with that goal's initial number; Infinity if there is no way.
   *
   * @example if (flow.distanceAt(creep) < 5) soundAlarm();
   */
  distanceAt(point: Point): number {
    return this.#current().distanceOf(this.#space.board.layout.cellOf(point));
  }

  /**
   * Every distance, at index `y * width + x` and floor after floor, in a new array that is yours to keep.
   *
   * @example drawHeatMap(flow.distances(), flow.width);
   */
  distances(): Float64Array {
    const flow = this.#current();
    return this.#space.board.layout.unpadded((cell) => flow.distanceOf(cell));
  }

  /**
   * The cell to step to from `point`; null with no way, or at a goal whose own number is the best.
   *
   * @example creep.at = flow.next(creep.at) ?? creep.at;
   */
  next(point: Point): RoutePoint | null {
    const { layout } = this.#space.board;
    const next = this.#current().nextOf(layout.cellOf(point));
    if (next === NOWHERE) return null;
    return next > 0 ? layout.pointOf(next) : { ...layout.pointOf(~next), jump: true };
  }

  /**
   * A vector of length 1 from `point` towards the next cell; null where there is none, or it is a jump away.
   * At a seam it points over the edge, and on hexagons it is the direction as they are drawn.
   *
   * @example flow.directionAt({ x: 0, y: 0 }); // { x: 1, y: 0 }
   */
  directionAt(point: Point): Point | null {
    const next = this.next(point);
    if (next === null || next.jump) return null;
    const { layout } = this.#space.board;
    return directionOf(layout, layout.cellOf(point), layout.cellOf(next));
  }

  /**
   * Leads to other goals from now on, under the same rules. It costs as much as a new field.
   *
   * @param goals A goal, or an array of them.
   * @param options `initial` numbers for these goals. Without them each starts at 0.
   * @throws As `flowField` does. The field then keeps its old goals.
   * @example flow.setGoals(player);
   */
  setGoals(goals: Points, options: InitialOption = {}): void {
    const { board, rules } = this.#space;
    checkOptionNames('setGoals', options, ['initial']);
    const numbers = goalNumbers(this.#space, goals, options);
    const space = this.#allowsBlockedGoal
      ? new SearchSpace(board, { ...rules, freeGoals: new Set(numbers.keys()) })
      : this.#space;
    this.#change((edited) => {
      const old = this.#flow.goals;
      const moved = [...old.numbers.keys(), ...numbers.keys()].map((goal) =>
        board.layout.boxOf(goal),
      );
      this.#startAfresh(space, { ...old, numbers });
      return [...edited, ...moved];
    });
  }

  /**
   * Repairs the field now. There is no need to call it but for what it returns.
   *
   * @returns The cells whose distance or next cell has changed since the last call. A cell that changed
   * and changed back is among them, except that the first call may leave it out.
   * @example for (const cell of flow.update()) redrawArrow(cell);
   */
  update(): Point[] {
    return pointList(this.#space.board.layout, this.#changes.take(this.#current()));
  }

  /** @internal */
  get [CONTENTS](): object {
    return { distances: this.distances() };
  }

  #current(): Flow {
    if (this.#version === this.#space.board.version) return this.#flow;
    this.#change((edited, isTorn) => {
      const space = this.#space;
      const flow = this.#flow;
      const area = areaOf(edited.flatMap((box) => affectedBoxes(space, box)));
      const suspects =
        isTorn || area > flow.repairLimit
          ? null
          : new Set(edited.flatMap((box) => affectedCells(space, box)));
      if (!suspects || !flow.repair([...suspects], this.#changes.report))
        this.#startAfresh(space, flow.goals);
      return edited;
    });
    return this.#flow;
  }

  /** `work` is given the boxes that have been edited, and returns those that it has taken in. */
  #change(work: (edited: Box[], isTorn: boolean) => Box[]): void {
    if (this.#isChanging)
      throw stateError(
        'BAD_STATE',
        'A cost function cannot use the flow field that is calling it.',
      );
    const { board } = this.#space;
    const { layout, version } = board;
    const edits = board.edits.since(this.#version);
    // A cost function may throw halfway, and the next read must then start afresh.
    this.#version = TORN;
    this.#isChanging = true;
    try {
      const boxes = work(edits?.map(({ box }) => box) ?? layout.whole, edits === null);
      const entrances = this.#space.links.map(({ from }) => layout.boxOf(from));
      this.#changes.noteBoxes(
        boxes.flatMap((box) => affectedBoxes(this.#space, box)).concat(entrances),
      );
      this.#version = version;
    } finally {
      this.#isChanging = false;
    }
  }

  #startAfresh(space: SearchSpace, goals: FlowGoals): void {
    const fresh = new Flow(space, goals);
    this.#changes.noteReplaced(this.#flow, fresh);
    this.#flow = fresh;
    this.#space = space;
  }
}

const actAsValue = valueSemantics(FlowField, [CONTENTS]);

function goalNumbers(
  { board }: SearchSpace,
  goals: Points,
  options: InitialOption,
): ReadonlyMap<number, number> {
  const cells = board.layout.cellsOf(goals, 'goal');
  return checkInitial(board, goals, options) ?? new Map(cells.map((goal) => [goal, 0]));
}

/**
 * Floods backwards from the goals, so that any number of walkers can each ask for their next step. It
 * has no starts, so a walker on an avoided cell has no way.
 *
 * @param grid A grid or a view.
 * @param goals A goal, or an array of them.
 * @param options How the walkers travel. With `maxCost`, time and memory follow the range.
 * @throws As `findPath` does, and `COST_OVERFLOW` for costs so far apart that a step is lost in rounding.
 * @example
 * const flow = flowField(grid, base);
 * for (const creep of creeps) creep.at = flow.next(creep.at) ?? creep.at;
 */
export function flowField(grid: Grid, goals: Points, options: FlowOptions = {}): FlowField {
  const board = boardOf(grid);
  const cells = board.layout.cellsOf(goals, 'goal');
  if ((options as { turnCost?: unknown } | null)?.turnCost !== undefined) {
    throw rangeError(
      'UNSUPPORTED',
      'A flow field has one way on from each cell, and with turnCost the way depends on the heading. Use findPath.',
    );
  }
  checkOptionNames('flowField', options, FLOW_OPTION_NAMES);
  const space = spaceFor(board, options, [], cells);
  const numbers = goalNumbers(space, goals, options);
  return new FlowField(
    space,
    { numbers, maxCost: checkMaxCost(options) },
    options.allowBlockedGoal === true,
  );
}
