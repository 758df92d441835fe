import type { CellState } from 'floodpath';
import { NO_OFFER, type Recording } from './recording.js';
import type { Frontier, SearchState } from './search-state.js';
import { NO_CELL } from './world.js';

/** A recorded search as it stood at one time. */
export class Frame implements SearchState {
  readonly time: number;

  constructor(
    readonly recording: Recording,
    time = Infinity,
  ) {
    this.time = Math.min(time, recording.stepCount);
  }

  get source(): object {
    return this.recording;
  }

  get frontier(): Frontier {
    return this.recording.frontier;
  }

  get highest(): number {
    return this.recording.highest;
  }

  get isOver(): boolean {
    return this.time === this.recording.stepCount;
  }

  get settledCount(): number {
    return this.recording.settledCounts[this.time];
  }

  get waitingCount(): number {
    return this.recording.waitingCounts[this.time];
  }

  get focus(): number {
    return this.isOver ? NO_CELL : this.recording.focus[this.time];
  }

  get route(): ArrayLike<number> {
    if (this.isOver) return this.recording.route;
    return this.frontier === 'stack' ? this.trailTo(this.focus) : [];
  }

  stateOf(cell: number): CellState {
    if (this.recording.settledAt[cell] <= this.time) return 'settled';
    return this.recording.seenAt[cell] <= this.time ? 'waiting' : 'unseen';
  }

  numberOf(cell: number): number {
    const offer = this.offerOf(cell);
    return offer === NO_OFFER ? Infinity : this.recording.offers.number[offer];
  }

  parentOf(cell: number): number {
    const offer = this.offerOf(cell);
    return offer === NO_OFFER ? NO_CELL : this.recording.offers.parent[offer];
  }

  private trailTo(cell: number): number[] {
    const trail: number[] = [];
    for (let at = cell; at !== NO_CELL; at = this.parentOf(at)) trail.push(at);
    return trail.reverse();
  }

  private offerOf(cell: number): number {
    const { lastOffer, offers } = this.recording;
    let offer = lastOffer[cell];
    while (offer !== NO_OFFER && offers.time[offer] > this.time) offer = offers.earlier[offer];
    return offer;
  }
}
