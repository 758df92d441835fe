import { HIGHEST, type Landmarks } from './landmarks.js';

/** How many landmarks a query consults: those that say most about its two ends. */
const CONSULTED = 6;

/** The steepest rise to the goal by any of a few landmarks. */
export class LandmarkBound {
  readonly consulted: Int32Array;
  readonly goalHeights: Int32Array;
  private readonly worths: Int32Array;
  /** All ones if a fall is as good a bound as a rise. */
  private readonly fallMask: number;

  constructor(
    private readonly landmarks: Landmarks,
    isReversible: boolean,
  ) {
    this.fallMask = isReversible ? -1 : 0;
    this.consulted = new Int32Array(Math.min(CONSULTED, landmarks.count));
    this.goalHeights = this.consulted.slice();
    this.worths = this.consulted.slice();
  }

  aim(source: number, goal: number): void {
    const { consulted, goalHeights, worths } = this;
    const { heights, count } = this.landmarks;
    worths.fill(-2 * HIGHEST);
    let weakest = 0;
    for (let landmark = 0; landmark < count; landmark++) {
      const worth = this.worthOf(
        heights[goal * count + landmark] - heights[source * count + landmark],
      );
      if (worth <= worths[weakest]) continue;
      worths[weakest] = worth;
      consulted[weakest] = landmark;
      goalHeights[weakest] = heights[goal * count + landmark];
      for (let index = 0; index < worths.length; index++)
        if (worths[index] < worths[weakest]) weakest = index;
    }
  }

  at(place: number): number {
    const { consulted, goalHeights } = this;
    const { heights, count, slack, unit } = this.landmarks;
    const row = Math.imul(place, count);
    let steepest = 0;
    for (let index = 0; index < consulted.length; index++) {
      const lead =
        (steepest -
          this.worthOf((goalHeights[index] - heights[(row + consulted[index]) | 0]) | 0)) |
        0;
      // The larger of the two without a branch, which would often guess wrong.
      steepest = (steepest - (lead & (lead >> 31))) | 0;
    }
    return (steepest - slack) * unit;
  }

  private worthOf(rise: number): number {
    const flip = (rise >> 31) & this.fallMask;
    return ((rise ^ flip) - flip) | 0;
  }
}
