import { doubled } from '../collections/grow.js';
import type { Box } from '../grid/box.js';
import type { Layout } from '../grid/layout.js';
import type { Flow } from './flow.js';

const UNCHANGED = 0;
const CHANGED = 1;
/** Comparing two flows of no more cells is cheap, even if nobody ever asks. */
const SMALL_FLOW = 4096;
const MOST_BOXES = 4096;

/**
 * The cells of a flow field that have changed since they were last asked for.
 *
 * Repairs report theirs as they go. Comparing a whole field with the one that it replaced costs more
 * than flooding it, so that waits until somebody asks. Until the first time that anybody does, the
 * large flows that came and went in between are not compared at all.
 */
export class FlowChanges {
  private cells = new Int32Array(64);
  private count = 0;
  private states: Uint8Array | null = null;
  /** A flow that waits to be compared with the present one. */
  private replaced: Flow | null = null;
  /** Where steps or goals have changed since it was replaced. */
  private boxes: Box[] = [];
  private hasBeenAsked = false;

  constructor(private readonly layout: Layout) {}

  readonly report = (cell: number): void => {
    const states = (this.states ??= new Uint8Array(this.layout.size));
    if (states[cell] === CHANGED) return;
    states[cell] = CHANGED;
    if (this.count === this.cells.length) this.cells = doubled(this.cells);
    this.cells[this.count++] = cell;
  };

  /** Hears of the boxes in which a next cell may have changed though no distance has. */
  noteBoxes(boxes: readonly Box[]): void {
    if (this.replaced === null) return;
    if (this.boxes.length + boxes.length > MOST_BOXES) this.boxes = [...this.layout.whole];
    else this.boxes.push(...boxes);
  }

  noteReplaced(old: Flow, fresh: Flow): void {
    if (old.extent && fresh.extent) {
      for (const cell of old.extent.concat(fresh.extent)) {
        const isSame =
          old.distanceOf(cell) === fresh.distanceOf(cell) &&
          old.nextOf(cell) === fresh.nextOf(cell);
        if (!isSame) this.report(cell);
      }
      return;
    }
    if (this.hasBeenAsked || this.layout.size <= SMALL_FLOW) this.compareWith(old);
    this.replaced ??= old;
  }

  /** Gives the changed cells, and starts again from `flow`. */
  take(flow: Flow): Int32Array {
    this.compareWith(flow);
    const cells = this.cells.subarray(0, this.count);
    for (const cell of cells) (this.states as Uint8Array)[cell] = UNCHANGED;
    this.cells = new Int32Array(16);
    this.count = 0;
    this.hasBeenAsked = true;
    return cells;
  }

  /** A next cell can change only beside a changed distance, or where steps or goals have. */
  private compareWith(flow: Flow): void {
    const old = this.replaced;
    if (old === null) return;
    const states = (this.states ??= new Uint8Array(this.layout.size));
    for (let cell = 0; cell < states.length; cell++) {
      if (old.distanceOf(cell) !== flow.distanceOf(cell)) this.report(cell);
    }
    const compareNext = (cell: number): void => {
      if (states[cell] === CHANGED || flow.distanceOf(cell) === Infinity) return;
      if (old.nextOf(cell) !== flow.nextOf(cell)) this.report(cell);
    };
    for (let index = this.count - 1; index >= 0; index--)
      flow.forEachBeside(this.cells[index], compareNext);
    this.layout.forEachCell(this.boxes, compareNext);
    this.replaced = null;
    this.boxes = [];
  }
}
