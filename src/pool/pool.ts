import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Board } from '../grid/board.js';
import { rangeError, stateError, typeError } from '../grid/errors.js';
import { boardOf } from '../grid/grid.js';
import { toSnapshot } from '../grid/snapshot.js';
import { checkCallback, checkOptionNames, checkWhole, show } from '../grid/validate.js';
import type { Outcome } from '../kernels/outcome.js';
import type { Grid, PathOptions } from '../queries/index.js';
import { PATH_OPTION_NAMES, queryFor } from '../queries/options.js';
import { PreparedGrid } from '../queries/prepare.js';
import { Route } from '../queries/route.js';
import { copyOf } from '../queries/copy.js';
import type { SearchSpace } from '../search/search-space.js';
import type { Query, Task } from './task.js';

/** The options of a pool, as in `{ threads: 4 }`. */
export interface PoolOptions {
  /** Defaults to the number of cores. */
  threads?: number;
}

/** The options of `findPaths`. */
export interface BatchOptions {
  /** An abort rejects the batch with the signal's reason. The pool goes on. */
  signal?: AbortSignal;
  /** Is called as routes come in. */
  onProgress?: (done: number, total: number) => void;
}

const MOST_THREADS = 256;
/** Enough queries to outweigh a message, and few enough to share the work out evenly. */
const MOST_PER_TASK = 64;
const TASKS_PER_THREAD = 8;

/**
 * Runs batches of queries over one grid on worker threads, in Node. The threads read one copy of the
 * costs, and each builds its own grid and tables from it, again after an edit.
 *
 * @example
 * const pool = new Pool(grid, { threads: 2 });
 * const routes = await pool.findPaths([{ from, to }]);
 * await pool.close();
 */
export class Pool {
  readonly threads: number;
  readonly #grid: Grid;
  readonly #prepared: PreparedGrid | null;
  readonly #board: Board;
  readonly #workers: Piscina<Task, Outcome[]>;
  #shared: Omit<Task, 'queries'> | undefined;
  #isClosed = false;

  /**
   * @param grid A grid, or a prepared one, whose index the threads then use.
   * @param options How many threads to start.
   * @throws `BAD_OPTION` unless `threads` is a whole number from 1 to 256.
   */
  constructor(grid: Grid | PreparedGrid, options: PoolOptions = {}) {
    this.#prepared = grid instanceof PreparedGrid ? grid : null;
    this.#grid = grid instanceof PreparedGrid ? grid.grid : grid;
    this.#board = boardOf(this.#grid);
    checkOptionNames('Pool', options, ['threads']);
    const { threads = Math.min(availableParallelism(), MOST_THREADS) } = options;
    this.threads = checkWhole('threads', threads, 1, MOST_THREADS);
    this.#workers = new Piscina({
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
      // A second task waits in each thread, so that it never idles while a result is on its way.
      concurrentTasksPerWorker: 2,
      // Flags such as --input-type are for the main script, and a thread that inherits them dies.
      execArgv: [],
    });
    // A thread that dies with a task rejects that task. One that dies idle is replaced.
    this.#workers.on('error', () => undefined);
  }

  /**
   * The routes, in the order of the queries, for the grid as it stands at this call.
   *
   * @throws As `findPath` does, and `BAD_STATE` if the pool is closed or a thread dies. The pool outlives a dead thread.
   */
  async findPaths(queries: readonly Query[], options: BatchOptions = {}): Promise<Route[]> {
    checkOptionNames('findPaths', options, ['signal', 'onProgress']);
    const { signal, onProgress } = options;
    if (this.#isClosed) throw stateError('BAD_STATE', 'This pool is closed; make a new one.');
    if (signal !== undefined && !(signal instanceof AbortSignal))
      throw typeError('BAD_OPTION', `signal is ${show(signal)}; pass an AbortSignal.`);
    checkCallback('onProgress', onProgress);
    this.#prepared?.assertUnedited();
    signal?.throwIfAborted();
    const given: unknown = queries;
    if (!Array.isArray(given))
      throw typeError(
        'BAD_ARGUMENT',
        `The queries are ${show(given)}; pass an array of { from, to }.`,
      );
    const spaces = queries.map((query) => this.#check(query));
    const kept = queries.map(({ from, to, options }) => ({
      from: copyOf(from),
      to: copyOf(to),
      options: copyOf(options),
    }));
    const shared = this.#share();

    const routes = new Array<Route>(kept.length);
    const taskSize = Math.min(
      Math.ceil(kept.length / (this.threads * TASKS_PER_THREAD)),
      MOST_PER_TASK,
    );
    let [sent, done, hasFailed] = [0, 0, false];
    const feed = async (): Promise<void> => {
      while (sent < kept.length && !hasFailed) {
        const first = sent;
        const outcomes = await this.#run(
          { ...shared, queries: kept.slice(first, (sent += taskSize)) },
          signal,
        );
        outcomes.forEach((outcome, index) => {
          routes[first + index] = new Route(spaces[first + index], outcome, shared.version);
        });
        onProgress?.((done += outcomes.length), kept.length);
      }
    };
    try {
      await Promise.all(Array.from({ length: 2 * this.threads }, feed));
    } finally {
      hasFailed = true;
    }
    return routes;
  }

  /** Ends the threads. A batch that is still running is rejected. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#workers.destroy();
  }

  async #run(task: Task, signal: AbortSignal | undefined): Promise<Outcome[]> {
    try {
      // A signal of its own for each task, or Node warns of too many listeners on the caller's.
      return await this.#workers.run(task, { signal: signal && AbortSignal.any([signal]) });
    } catch (cause) {
      signal?.throwIfAborted();
      // An error loses its code between threads. The queries were checked here, so only this one is left.
      if (cause instanceof RangeError && cause.message.startsWith('A distance'))
        throw rangeError('COST_OVERFLOW', cause.message);
      if (cause instanceof RangeError) throw cause;
      throw stateError(
        'BAD_STATE',
        this.#isClosed
          ? 'The pool was closed during this batch.'
          : `A worker thread failed: ${String(cause)}`,
        { cause },
      );
    }
  }

  /** Bad input is refused here, before any thread has started on the batch. */
  #check(query: Query): SearchSpace {
    checkOptionNames('A query', query, ['from', 'to', 'options']);
    const { from, to, options = {} } = query;
    checkOptionNames('findPaths', options, PATH_OPTION_NAMES);
    if ((options as PathOptions).cost !== undefined) {
      throw typeError(
        'UNSUPPORTED',
        'A cost function cannot be sent to a thread; put the costs in the grid.',
      );
    }
    const { layout } = this.#board;
    return queryFor(this.#board, layout.cellsOf(from, 'start'), layout.cellsOf(to, 'goal'), options)
      .space;
  }

  #share(): Omit<Task, 'queries'> {
    const { version } = this.#board;
    if (this.#shared?.version === version) return this.#shared;
    const snapshot = toSnapshot(this.#grid);
    const index = this.#prepared?.index.data;
    return (this.#shared = {
      version,
      snapshot: { ...snapshot, costs: inSharedMemory(snapshot.costs) },
      index: index && { ...index, heights: inSharedMemory(index.heights) },
    });
  }
}

function inSharedMemory<Numbers extends Uint8Array | Uint16Array | Float64Array>(
  numbers: Numbers,
): Numbers {
  const Kind = numbers.constructor as new (memory: SharedArrayBuffer) => Numbers;
  const shared = new Kind(new SharedArrayBuffer(numbers.byteLength));
  shared.set(numbers);
  return shared;
}
