import { type Grid, WALL } from '../../queries/index.js';
import { type MarkersToWrite, speller, writeRows } from './cells.js';

/** The character of a cost in the text format, or undefined if it has none. */
export function characterOf(cost: number): string | undefined {
  if (cost === WALL) return '#';
  // Never '1': a grid of only ones would read back as walls.
  if (cost === 1) return '.';
  return Number.isInteger(cost) && cost <= 9 ? String(cost) : undefined;
}

/**
 * The grid in the text format. It holds walls, costs from 1 to 9, markers, and floors with `vertical` steps.
 *
 * @throws A `RangeError` for whatever the format would lose.
 * @example writeFileSync('maze.txt', writeText(grid, { starts, goals }));
 */
export function writeText(grid: Grid, markers: MarkersToWrite = {}): string {
  const holds = 'the text format holds only walls and whole costs from 1 to 9';
  return writeRows(grid, speller(grid, markers, { spell: characterOf, holds, holdsFloors: true }));
}
