import { perOwner } from '../collections/memo.js';
import type { Board } from '../grid/board.js';
import { viewOf } from '../grid/view.js';
import type { SearchSpace } from '../search/search-space.js';

const MOST_VIEWS = 8;
/** What a short query may spend on the readable search, whatever the size of the map. */
const SHORT_QUERY_STEPS = 512;
/** A step of the readable search costs about as much as this many cells of a view. */
const CELLS_PER_STEP = 64;
/** A map with no more cells gets its view at once. */
const SMALL_MAP = 2 ** 19;

/**
 * The view that serves the option `unitSize` for one size. Making it reads the whole map, so queries
 * use the readable search until they have spent as much as it costs.
 */
class UnitView {
  private made: Board | null = null;
  private credit: number;

  constructor(
    private readonly make: () => Board,
    cellCount: number,
  ) {
    this.credit = Math.max(cellCount - SMALL_MAP, 0) / CELLS_PER_STEP;
  }

  /** How many steps the readable search may take before this view takes over. */
  allowance(isShort: boolean): number {
    return (isShort ? SHORT_QUERY_STEPS : 0) + (this.made ? 0 : this.credit);
  }

  spend(steps: number): void {
    this.credit = Math.max(this.credit - Math.max(steps - SHORT_QUERY_STEPS, 0), 0);
  }

  get board(): Board {
    return (this.made ??= this.make()).caughtUp();
  }
}

/** From the least recently used. */
const viewsOf = perOwner<Board, Map<string, UnitView>>(() => new Map());

export function unitViewFor({ board, rules: { unit } }: SearchSpace): UnitView {
  const views = viewsOf(board);
  const key = `${unit.width} ${unit.height}`;
  const view =
    views.get(key) ?? new UnitView(() => viewOf(board, board.movement, unit), board.layout.size);
  views.delete(key);
  views.set(key, view);
  if (views.size > MOST_VIEWS) views.delete([...views.keys()][0]);
  return view;
}
