import { type Grid, boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { valueSemantics } from '../grid/values.js';
import { type PathOptions, kernelsFor, queryFor } from './options.js';
import type { Route, RouteStatus } from './route.js';
import { Search, startSearch } from './start-search.js';
import { TimedSearch } from './timed-search.js';

/** `'running'` until a request has a route, is cancelled, or has made `tick` throw. */
export type RequestStatus = 'running' | 'cancelled' | 'failed' | RouteStatus;

/** A copy of what was asked, since a restart must ask it again though the caller's units have moved. */
export interface Question {
  grid: Grid;
  starts: Point[];
  goals: Point[];
  options: PathOptions;
}

/** The readable search reads the clock after this many steps. */
const STEPS_PER_LOOK = 64;
/** After this many restarts, a search uses the kernels that most edits do not spoil. */
const JUMP_RESTARTS = 2;
/** After this many restarts, a search takes twice as many slices each time before it looks at the clock. */
const PATIENT_RESTARTS = 4;

/** One search in a scheduler's care, as `scheduler.request` gives it. */
export class PathRequest {
  /** Resolves with the route, or with null if the request is cancelled or fails. */
  readonly done: Promise<Route | null>;

  readonly #question: Question;
  readonly #onEnd: () => void;
  #resolve: (route: Route | null) => void = () => undefined;
  /** Null before its first turn, so that a waiting request holds no more than its question. */
  #search: Search | TimedSearch | null = null;
  #restarts = 0;
  #isAdvancing = false;
  #status: RequestStatus = 'running';
  #route: Route | null = null;

  /** @internal */
  constructor(question: Question, onEnd: () => void) {
    this.#question = question;
    this.#onEnd = onEnd;
    this.done = new Promise((resolve) => (this.#resolve = resolve));
    actAsValue(this);
  }

  /** `'failed'` means that this request made `tick` throw. */
  get status(): RequestStatus {
    return this.#status;
  }

  /** Null until the search is over. It is right for the grid as it stood at that tick. */
  get route(): Route | null {
    return this.#route;
  }

  /**
   * Drops the search. It does nothing once the search is over.
   *
   * @example unit.request?.cancel();
   */
  cancel(): void {
    this.#end('cancelled', null);
  }

  /** @internal Takes up to `budget` steps of the readable search, and returns how many. */
  takeSteps(budget: number): number {
    if (this.#search instanceof TimedSearch) {
      let left = budget;
      this.takeTime(() => (left -= STEPS_PER_LOOK) <= 0);
      return budget === Infinity ? 0 : budget;
    }
    let taken = 0;
    this.#advance(() => {
      const search = (this.#search = this.#steppedSearch());
      for (; taken < budget && search.status === 'running'; taken++) search.step();
      return search.status === 'running' ? null : search.route();
    });
    return taken;
  }

  /** @internal Runs the tuned kernels for a while, or goes on with a search that was begun by steps. */
  takeTime(isTimeUp: () => boolean): void {
    if (this.#search instanceof Search) {
      this.takeSteps(STEPS_PER_LOOK);
      return;
    }
    // Edits could otherwise restart it for ever, and hold up every request behind it.
    let grace = this.#restarts < PATIENT_RESTARTS ? 0 : 2 ** (this.#restarts - PATIENT_RESTARTS);
    const mustPause = (): boolean => --grace < 0 && isTimeUp();
    this.#advance(() => {
      for (;;) {
        const result = ((this.#search ??= this.#startTimed()) as TimedSearch).advance(mustPause);
        if (result !== 'stale') return result;
        this.forgetSearch();
        this.#restarts++;
      }
    });
  }

  /** @internal Frees the search's memory. At its next turn it starts again. */
  forgetSearch(): void {
    // A cost function may cancel the very search that called it, which cannot be closed from inside.
    const isInside = this.#isAdvancing && this.#status !== 'running';
    if (this.#search instanceof TimedSearch && !isInside) this.#search.drop();
    this.#search = null;
  }

  /** The search so far, unless edits have spoilt it. */
  #steppedSearch(): Search {
    const { grid, starts, goals, options } = this.#question;
    const search = this.#search;
    const ends = (): number[] => boardOf(grid).layout.cellsOf([...starts, ...goals], 'end');
    return search instanceof Search && search.outlastsEdits(ends)
      ? search
      : startSearch(grid, starts, goals, options);
  }

  #startTimed(): TimedSearch {
    const { grid, starts, goals, options } = this.#question;
    const board = boardOf(grid);
    const query = queryFor(
      board,
      board.layout.cellsOf(starts, 'start'),
      board.layout.cellsOf(goals, 'goal'),
      options,
    );
    const kernels = kernelsFor(options);
    const isHarried = kernels !== null && this.#restarts >= JUMP_RESTARTS;
    return new TimedSearch(query, isHarried ? 'tolerant' : kernels, [...starts, ...goals]);
  }

  #advance(work: () => Route | null): void {
    this.#isAdvancing = true;
    try {
      const route = work();
      if (route) this.#end(route.status, route);
    } catch (error) {
      this.#end('failed', null);
      throw error;
    } finally {
      this.#isAdvancing = false;
    }
  }

  #end(status: RequestStatus, route: Route | null): void {
    if (this.#status !== 'running') return;
    [this.#status, this.#route] = [status, route];
    this.forgetSearch();
    this.#onEnd();
    this.#resolve(route);
  }
}

const actAsValue = valueSemantics(PathRequest, ['status', 'route']);
