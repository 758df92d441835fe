import type { Board } from '../grid/board.js';
import type { Box } from '../grid/box.js';
import type { Edit } from '../grid/journal.js';
import type { Point } from '../grid/types.js';
import { fitsDial } from '../kernels/choice.js';
import type { Pause, Pausing, RouteSettings } from '../kernels/kernel.js';
import { type Outcome, noRoute } from '../kernels/outcome.js';
import { searchRoute } from '../kernels/route-search.js';
import { affectedBoxes, affectedCells } from '../search/affected.js';
import type { Query } from '../search/query.js';
import { Route } from './route.js';

/**
 * The search that `findPath` would run, spread over several frames with edits between them.
 *
 * An edit that only makes steps dearer does not stop it. What it then finds costs no more than the
 * best route on the new map, so if no such edit touches that route, it is the best.
 */
export class TimedSearch {
  readonly #run: Pausing<Outcome>;
  #isTimeUp = (): boolean => true;
  #pause: Pause | null = null;
  /** What the paused kernel has assumed of its board. */
  #assumed = '';
  #version: number;
  /** Where steps have become dearer since it began. */
  readonly #dearer: Box[] = [];

  /** `ends` are the starts and goals as they were asked for, blocked or not. */
  constructor(
    private readonly query: Query,
    kernels: RouteSettings['kernels'],
    private readonly ends: readonly Point[],
  ) {
    this.#version = query.board.version;
    this.#run = searchRoute(query, { kernels, isTimeUp: () => this.#isTimeUp() });
  }

  /** Gives null if time is up, and 'stale' if edits have spoilt it. */
  advance(isTimeUp: () => boolean): Route | null | 'stale' {
    if (!this.#outlastsEdits()) return 'stale';
    this.#isTimeUp = isTimeUp;
    const { done, value } = this.#run.next();
    if (!done) {
      this.#pause = value;
      this.#assumed = assumptionsOn(value.board);
      return null;
    }
    const route = new Route(this.query.space, value);
    // `nearest` picks its cells before it searches for them, and an edit may have shut them all off.
    const isLost = this.query.nearest && route.status === 'unreachable';
    const isSpoilt =
      this.#dearer.length > 0 && (isLost || this.#holdsAny(this.#dearer, route.path));
    return isSpoilt ? 'stale' : route;
  }

  /** Hands back the arrays that it has borrowed. */
  drop(): void {
    this.#run.return(noRoute(0));
  }

  #outlastsEdits(): boolean {
    const { board } = this.query;
    const [since, version] = [this.#version, board.version];
    if (this.#pause === null || since === version) return true;
    this.#version = version;
    const { reader } = this.#pause;
    return (
      assumptionsOn(this.#pause.board.caughtUp()) === this.#assumed &&
      board.edits.since(since)?.every((edit) => this.#outlasts(edit, reader)) === true
    );
  }

  #outlasts({ box, eases, opens, farEnd }: Edit, reader: Pause['reader']): boolean {
    const { space, goals, within, nearest } = this.query;
    const affected = affectedBoxes(space, box);
    if (!reader.hasSeen || farEnd !== null || this.#holdsAny(affected, this.ends)) return false;
    // A cost function may give less for a dearer cell.
    if (!eases && space.rules.price === null) return this.#dearer.push(...affected) > 0;
    // An opening anywhere can change which goals were worth a search.
    if (opens && (goals.length > 1 || within > 0 || nearest)) return false;
    const linked = (cell: number): number[] => space.linksAt(cell).map(({ to }) => to);
    return !affectedCells(space, box).some(
      (cell) => reader.hasSeen?.(cell) || linked(cell).some((to) => reader.hasSeen?.(to)),
    );
  }

  #holdsAny(boxes: readonly Box[], points: readonly Point[]): boolean {
    const { layout } = this.query.board;
    return points.some((point) => {
      const { left: x, top: y } = layout.boxOf(layout.cellOf(point));
      return boxes.some(
        ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
      );
    });
  }
}

function assumptionsOn(board: Board): string {
  return [board.costs.cheapest, board.costs.dearest, fitsDial(board)].join();
}
