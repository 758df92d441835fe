// Sums over lists of costs, in which Infinity means no path.
import { NOT_YET } from '../../board/readouts.js';

export function finite(costs: readonly number[]): number[] {
  return costs.filter(Number.isFinite);
}

export function totalOf(costs: readonly number[]): number {
  return finite(costs).reduce((sum, cost) => sum + cost, 0);
}

export function highestOf(costs: readonly number[]): number {
  return Math.max(0, ...finite(costs));
}

export function meanOf(costs: readonly number[]): number | string {
  const { length } = finite(costs);
  return length > 0 ? totalOf(costs) / length : NOT_YET;
}
