import { boardOf } from '../grid/grid.js';
import { type Field, type Grid, WALL } from '../queries/index.js';
import { COST_RAMP, type Colour, HEAT_RAMP } from './colours.js';

/** A number for each cell, and the colours that show it. */
export interface Shading {
  name: 'distance' | 'cost';
  lowest: number;
  highest: number;
  ramp: readonly Colour[];
  /** Infinity where there is none. */
  numberAt: (x: number, y: number, z: number) => number;
}

/** The field's distances, or else the costs if they differ. */
export function shadingOf(grid: Grid, field: Field | undefined): Shading | undefined {
  if (field) {
    const distances = field.distances();
    if (distances.length !== grid.width * grid.height * grid.floors) {
      throw new RangeError(
        'The field and the grid differ in their number of floors; flood the grid that you draw.',
      );
    }
    let highest = 0;
    for (let cell = 0; cell < distances.length; cell++) {
      if (distances[cell] > highest && distances[cell] !== WALL) highest = distances[cell];
    }
    const numberAt = (x: number, y: number, z: number): number =>
      distances[(z * grid.height + y) * grid.width + x];
    return { name: 'distance', lowest: 0, highest, ramp: HEAT_RAMP, numberAt };
  }
  const { layout, costs } = boardOf(grid);
  if (costs.areEqual) return undefined;
  const numberAt = (x: number, y: number, z: number): number =>
    costs.of(layout.cellAt(x, y + z * layout.floorRows));
  const [lowest, highest] = [costs.cheapest, costs.dearest];
  return { name: 'cost', lowest, highest, ramp: COST_RAMP, numberAt };
}

export function shadeOf({ lowest, highest, ramp }: Shading, number: number): Colour {
  const share = highest > lowest ? (number - lowest) / (highest - lowest) : 0;
  return ramp[Math.floor(share * (ramp.length - 1))];
}

/** Short, and with only the characters that a PNG can show. */
export function showNumber(number: number): string {
  if (number >= 1e9) return Number(number.toPrecision(3)).toExponential();
  return String(number >= 100 ? Math.round(number) : Number(number.toPrecision(3)));
}
