import { MinHeap } from '../collections/heap.js';
import { stateError } from '../grid/errors.js';
import { type Grid, boardOf } from '../grid/grid.js';
import type { Points } from '../grid/types.js';
import { badNumber, checkBudget, checkOptionNames, show } from '../grid/validate.js';
import { copyOf } from './copy.js';
import { PATH_OPTION_NAMES, type PathOptions, queryFor } from './options.js';
import { PathRequest } from './path-request.js';
import { RequestLane } from './request-lane.js';

/** The options of a scheduler, as in `new Scheduler({ maxActive: 4 })`. */
export interface SchedulerOptions {
  /** The most searches that are under way, and so hold memory, at once. By default ticks by steps have no limit, and ticks by time have 8. */
  maxActive?: number;
}

/** The options of `findPath`, and a priority, as in `{ priority: 1, unitSize: 2 }`. */
export interface RequestOptions extends PathOptions {
  /** Higher goes first. Defaults to 0. */
  priority?: number;
}

const REQUEST_OPTION_NAMES = [...PATH_OPTION_NAMES, 'priority'];
/** A paused kernel holds arrays as long as the map, so few are kept waiting for more urgent ones. */
const MOST_PAUSED_KERNELS = 8;

/**
 * Shares a budget for each frame among many searches, on any grids. It follows their edits: a route is
 * right for its grid as it stood at the tick that finished it.
 *
 * Ticks by time finish requests in order of priority and then of arrival, and pause a long one at the
 * deadline. A more urgent request overtakes it. A paused search starts again after an edit that may have
 * spoilt it, and one that keeps starting again gets ever longer turns, past the deadline if need be. A
 * tick also overruns while JavaScript is compiling the kernels, and while a query makes a view or labels
 * the regions.
 *
 * Ticks by steps are far slower. An edit near a cell that a search has seen restarts it, and so does a
 * new portal or a lower cheapest cost. So a search never ends if its ground is edited more often than it
 * can finish.
 *
 * @example
 * const scheduler = new Scheduler();
 * scheduler.request(grid, unit, clicked).done.then((route) => route && walk(route));
 * scheduler.tick({ ms: 2 }); // in every frame
 */
export class Scheduler {
  readonly #maxActive: number;
  readonly #lanes = new Map<number, RequestLane>();
  /** Its keys are the priorities of the lanes, negated. Those of emptied lanes are dropped at the top. */
  readonly #priorities = new MinHeap();
  /** The priority of each request whose search has begun. */
  readonly #active = new Map<PathRequest, number>();
  /** Outlives a tick that throws, so that the next one returns them. */
  readonly #finished: PathRequest[] = [];
  #pending = 0;
  #isTicking = false;

  /**
   * @param options The limit on searches under way.
   * @throws `BAD_OPTION` unless `maxActive` is a whole number from 1.
   */
  constructor(options: SchedulerOptions = {}) {
    checkOptionNames('Scheduler', options, ['maxActive']);
    const { maxActive = Infinity } = options;
    if (maxActive !== Infinity && !(Number.isInteger(maxActive) && maxActive >= 1)) {
      throw badNumber(maxActive, `maxActive is ${show(maxActive)}; use a whole number from 1.`);
    }
    this.#maxActive = maxActive;
  }

  /** How many requests are still running. */
  get pending(): number {
    return this.#pending;
  }

  /**
   * Takes the arguments of `findPath`, and checks and copies them at once. Nothing runs until `tick`.
   *
   * @throws As `findPath` does for bad arguments.
   * @example unit.request = scheduler.request(grid, unit, clicked, { priority: 1, nearest: true });
   */
  request(grid: Grid, from: Points, to: Points, options: RequestOptions = {}): PathRequest {
    const board = boardOf(grid);
    const { layout } = board;
    const ends = [layout.cellsOf(from, 'start'), layout.cellsOf(to, 'goal')];
    checkOptionNames('request', options, REQUEST_OPTION_NAMES);
    const { priority = 0, ...kept } = copyOf(options);
    if (!Number.isFinite(priority))
      throw badNumber(priority, `priority is ${show(priority)}; use a finite number.`);
    queryFor(board, [], [], kept);

    const [starts, goals] = ends.map((cells) => cells.map((cell) => layout.pointOf(cell)));
    const lane = this.#laneFor(priority);
    const request = new PathRequest({ grid, starts, goals, options: kept }, () => {
      this.#pending--;
      this.#active.delete(request);
      lane.noteEnded(request);
      if (lane.size === 0) this.#lanes.delete(priority);
      if (request.route) this.#finished.push(request);
    });
    this.#pending++;
    lane.add(request);
    return request;
  }

  /**
   * Does one frame's work, for the requests of the highest priority first.
   *
   * @param budget `{ ms }` runs the tuned kernels for that long, finishing requests in the order that
   * they came, and always does a little. A number takes that many steps of the readable search, in
   * equal shares, and gives the same results on every machine.
   * @returns The requests that finished.
   * @throws `BAD_ARGUMENT` or `BAD_OPTION` for a bad budget, and whatever a search throws. That request
   * has then failed, and the next tick returns those that had finished.
   * @example for (const { route } of scheduler.tick({ ms: 2 })) draw(route);
   */
  tick(budget: number | { ms: number }): PathRequest[] {
    if (this.#isTicking)
      throw stateError(
        'BAD_STATE',
        'A cost function cannot tick the scheduler that is calling it.',
      );
    this.#isTicking = true;
    try {
      if (Object(budget) === budget) this.#spendTime(budget as { ms: number });
      else this.#spendSteps(budget as number);
    } finally {
      this.#isTicking = false;
    }
    return this.#finished.splice(0);
  }

  #spendTime(budget: { ms: number }): void {
    checkOptionNames('tick', budget, ['ms']);
    const { ms } = budget;
    if (!(typeof ms === 'number' && ms >= 0))
      throw badNumber(ms, `ms is ${show(ms)}; use a number from 0.`);
    const deadline = performance.now() + ms;
    const isTimeUp = (): boolean => performance.now() >= deadline;
    for (let request; (request = this.#topLane()?.oldest);) {
      this.#activate(request, Math.min(this.#maxActive, MOST_PAUSED_KERNELS));
      request.takeTime(isTimeUp);
      if (isTimeUp()) return;
    }
  }

  #spendSteps(budget: number): void {
    checkBudget(budget);
    for (let lane; budget > 0 && (lane = this.#topLane());) {
      let turns = lane.admit(this.#maxActive);
      const share = Math.max(Math.floor(budget / turns), 1);
      for (let request; turns > 0 && budget > 0 && (request = lane.nextTurn()); turns--) {
        this.#activate(request, this.#maxActive);
        budget -= request.takeSteps(share);
      }
    }
  }

  /** With `most` under way already, the least urgent has to start again later. */
  #activate(request: PathRequest, most: number): void {
    if (this.#active.has(request)) return;
    if (this.#active.size >= most) {
      const [least] = [...this.#active].reduce((a, b) => (b[1] <= a[1] ? b : a));
      least.forgetSearch();
      this.#active.delete(least);
    }
    this.#active.set(request, -this.#priorities.leastKey);
  }

  #laneFor(priority: number): RequestLane {
    const known = this.#lanes.get(priority);
    if (known) return known;
    const lane = new RequestLane();
    this.#lanes.set(priority, lane);
    this.#priorities.push(0, -priority);
    return lane;
  }

  #topLane(): RequestLane | undefined {
    const priorities = this.#priorities;
    while (priorities.size > 0 && !this.#lanes.has(-priorities.leastKey)) priorities.pop();
    return priorities.size > 0 ? this.#lanes.get(-priorities.leastKey) : undefined;
  }
}
