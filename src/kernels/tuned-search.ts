import { perOwner } from '../collections/memo.js';
import type { Board } from '../grid/board.js';
import { regionsOf } from '../grid/regions.js';
import { goalsOf, nearestAmong, nearestCandidates, squaredRange } from '../search/goals.js';
import { Heuristic } from '../search/heuristic.js';
import type { Query } from '../search/query.js';
import { NO_CELLS } from '../search/search-space.js';
import { BucketFlood } from './bucket-flood.js';
import { routeKernels } from './choice.js';
import { waysIntoRange } from './goal-rim.js';
import {
  GAVE_UP,
  type Kernel,
  type Pausing,
  type RouteSettings,
  type RouteTask,
  type Task,
} from './kernel.js';
import { type Outcome, found, noRoute } from './outcome.js';
import type { Overlay } from './overlay.js';
import { pocketTest } from './pockets.js';
import { Workspace } from './workspace.js';

/** The clock is read after this many cells. */
const KERNEL_SLICE = 256;
/** A search that has lasted this many slices checks that its goals are not walled in. */
const SLICES_BEFORE_POCKET_TEST = 16;
/** About how many cells a flood covers for each jump point that a failed search has settled. */
const FLOODED_PER_SETTLED = 64;

/**
 * A board keeps its latest search by each kernel. Once every object of a shape has been collected, V8
 * drops the code that it compiled for that shape, and the next searches would run several times slower.
 */
const latestOf = perOwner<Board, Map<unknown, unknown>>(() => new Map());

/** One query's runs of the kernels. */
export class TunedSearch {
  private settled = 0;

  constructor(
    private readonly query: Query,
    private readonly settings: RouteSettings,
    private readonly overlay: Overlay,
    private readonly leastStep: number,
  ) {}

  /** `query` may differ from this search's own in its goals. */
  *toGoals(query: Query): Pausing<Outcome> {
    const { overlay, settings, leastStep } = this;
    const { board } = overlay;
    const { space, sources, maxCost, within } = query;
    const zone = goalsOf(query, within);
    const arrived = sources.find((cell) => zone.has(cell));
    if (arrived !== undefined) return found([arrived], 0, this.settled + 1);

    const ends = within === 0 ? query.goals : waysIntoRange(query, zone, overlay.links);
    const mayReach = this.regionTest();
    const goals = new Set(ends.filter((cell) => space.canEnter(cell) && mayReach(cell)));
    if (goals.size === 0) return noRoute(this.settled);

    const heuristic = new Heuristic(query);
    const price = space.rules.price?.of;
    const task: RouteTask = { board, sources, goals, maxCost, leastStep, heuristic, price };
    const kernels = routeKernels(
      board,
      price ? 'priced' : (settings.kernels ?? 'auto'),
      heuristic.fewestSteps(),
    );
    const isIndexed =
      space.isPlain && maxCost === Infinity && within === 0 && sources.length * goals.size === 1;
    if (settings.index && settings.kernels === 'auto' && isIndexed) kernels.unshift(settings.index);
    for (const kernel of kernels) {
      const outcome = yield* this.run(task, (workspace) => kernel(task, workspace));
      if (outcome === GAVE_UP) continue;
      if (outcome.trail.length === 0 && maxCost === Infinity)
        regionsOf(board).noteSearch(this.settled);
      outcome.settled = this.settled;
      return outcome;
    }
    return GAVE_UP;
  }

  /** Tries the nearest cells that are not known to be out of reach. If they are after all, floods to find out which are not. */
  *toNearest(): Pausing<Outcome> {
    const { query, overlay, leastStep } = this;
    const { board } = overlay;
    const { space, sources, maxCost } = query;
    const mayReach = this.regionTest();
    const regions = regionsOf(board);
    const wasExact = regions.isExact;
    const isInPocket = pocketTest(board, sources);
    const isCandidate = (cell: number): boolean =>
      (board.isOpen(cell) || space.rules.freeGoals.has(cell)) &&
      mayReach(cell) &&
      !isInPocket(cell);
    const hopeful = overlay.during(() => nearestCandidates(query, isCandidate, board.layout.size));
    const isPartial = hopeful !== null && hopeful.squaredGap > squaredRange(query.within);
    const outcome = yield* isPartial ? this.toCells(hopeful.cells) : this.toGoals(query);
    if (outcome.trail.length > 0) return outcome;

    // Labelling the regions is quicker than the flood below, and may be all that was missing.
    if (maxCost === Infinity) regions.noteSearch(FLOODED_PER_SETTLED * this.settled);
    // Only the search that finds the route is counted, so that `settled` does not depend on the labels.
    this.settled = 0;
    if (regions.isExact && !wasExact) return yield* this.toNearest();

    const reached: number[] = [];
    const task: Task = { board, sources, goals: NO_CELLS, maxCost, leastStep };
    yield* this.run(
      task,
      (workspace) =>
        new BucketFlood(task, false, workspace.distances(0).clear(), workspace.queue, reached),
    );
    this.settled = 0;
    return yield* this.toCells(nearestAmong(query, reached).cells);
  }

  /** False for a cell that is known to be in another region. Regions do not know the query's own links, so each exit counts as a source. */
  private regionTest(): (cell: number) => boolean {
    const { board, links } = this.overlay;
    return regionsOf(board).mayReachFrom(this.query.sources.concat(links.map(({ to }) => to)));
  }

  private *toCells(cells: number[]): Pausing<Outcome> {
    const outcome = yield* this.toGoals({
      ...this.query,
      goals: cells.sort((a, b) => a - b),
      within: 0,
    });
    outcome.isPartial = true;
    return outcome;
  }

  private *run(task: Task, makeKernel: (workspace: Workspace) => Kernel): Pausing<Outcome> {
    const { board, sources, goals } = task;
    const { isTimeUp } = this.settings;
    const workspace = Workspace.borrow(board.layout);
    // A cost function may run another search, whose end would clear these marks.
    const stops = this.query.space.rules.price ? [] : goals;
    let kernel = null as Kernel | null;
    let slices = 0;
    const advance = (): Outcome | null => {
      kernel ??= makeKernel(workspace);
      let outcome: Outcome | null;
      do {
        const isWalledIn =
          ++slices === SLICES_BEFORE_POCKET_TEST &&
          goals.size > 0 &&
          [...goals].every(pocketTest(board, sources));
        outcome = isWalledIn ? noRoute(0) : kernel.advance(KERNEL_SLICE);
      } while (outcome === null && !isTimeUp?.());
      return outcome;
    };
    try {
      for (;;) {
        const outcome = this.overlay.during(advance, stops);
        if (outcome) return outcome;
        yield { board, reader: kernel as Kernel };
      }
    } finally {
      this.settled += kernel?.settled ?? 0;
      kernel?.close?.();
      workspace.giveBack();
      latestOf(board).set(kernel?.constructor, [this, kernel]);
    }
  }
}
