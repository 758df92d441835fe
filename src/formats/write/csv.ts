import { boardOf } from '../../grid/grid.js';
import { type Grid, WALL } from '../../queries/index.js';
import { type MarkersToWrite, speller, writeRows } from './cells.js';

/**
 * Every cost exactly, with `#` for a wall and `S` and `E` for the markers.
 *
 * @throws A `RangeError` for whatever the format would lose.
 * @example writeFileSync('terrain.csv', writeCsv(grid));
 */
export function writeCsv(grid: Grid, markers: MarkersToWrite = {}): string {
  const { cheapest, dearest } = boardOf(grid).costs;
  // A grid of only ones would read back as walls.
  const floor = cheapest === 1 && dearest === 1 ? '.' : '1';
  // Alone on a line, 100 would read back as three cells.
  const spellNumber = (cost: number): string =>
    grid.width === 1 ? String(cost).replace(/^\d{3,}$/, '$&.0') : String(cost);
  const spell = (cost: number): string =>
    cost === WALL ? '#' : cost === 1 ? floor : spellNumber(cost);
  // Without any comma, a single column would read back as one digit to a cell.
  const ending = grid.width === 1 ? ',\n' : '\n';
  return writeRows(grid, speller(grid, markers, { spell, holds: 'CSV holds any' }), ',', ending);
}
