import type { Point } from 'floodpath';
import { say } from '../../app/language.js';
import { asXY, showNumber } from '../../app/wording.js';
import type { Layer, Scene } from '../../board/scene.js';
import { explainNumber } from '../../figure/explain.js';
import type { SearchState } from '../../model/search-state.js';
import { cellOf, isOpen } from '../../model/world.js';
import type { Findings } from './evidence.js';
import { faintHeuristic, smallSums } from './layers.js';
import { PLAIN, type Setup } from './setup.js';
import type { Shown } from './study.js';

/** One moment of a search, with the h and f that go with each cell's g. */
export class SearchView {
  constructor(
    readonly findings: Findings,
    readonly frame: SearchState,
    private readonly setup: Pick<Setup, 'scale' | 'isGreedy'> = PLAIN,
  ) {}

  /** Scaled, as the search uses it. */
  hOf(cell: number): number {
    return this.setup.scale * this.findings.h[cell];
  }

  fOf(cell: number): number {
    return (this.setup.isGreedy ? 0 : this.frame.numberOf(cell)) + this.hOf(cell);
  }

  scene(shown: Shown, layers: readonly Layer[] = []): Scene {
    const { world } = this.findings;
    const { frame } = this;
    const hOf = (cell: number): number => this.hOf(cell);
    if (shown === 'number') return { world, frame, layers };
    if (shown === 'estimate') {
      return {
        world,
        frame,
        numberOf: hOf,
        layers: [...layers, faintHeuristic(world, frame, hOf)],
      };
    }
    const sums = this.setup.isGreedy ? [] : [smallSums(frame, hOf)];
    return { world, frame, numberOf: (cell) => this.fOf(cell), layers: [...layers, ...sums] };
  }

  /** Where g comes from, and then what h adds to it. */
  explain(point: Point): string {
    const { world, h } = this.findings;
    const { scale, isGreedy } = this.setup;
    const cell = cellOf(world, point);
    const ofG = explainNumber(world, this.frame, point);
    if (!isOpen(world, point)) return ofG;
    const plain = showNumber(h[cell]);
    if (this.frame.stateOf(cell) === 'unseen') {
      return say(
        `${asXY(point)} has not been reached, so it has no g yet. h = ${plain}.`,
        `${asXY(point)} 尚未到达，还没有 g。h = ${plain}。`,
      );
    }
    const formula = isGreedy ? 'h' : scale === 1 ? 'g + h' : `g + ${scale}×h`;
    const f = `f = ${formula} = ${showNumber(this.fOf(cell))}`;
    return say(`${ofG} h = ${plain}, and ${f}.`, `${ofG}h = ${plain}，${f}。`);
  }
}
