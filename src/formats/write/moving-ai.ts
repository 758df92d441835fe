import { type Grid, WALL } from '../../queries/index.js';
import { speller, writeRows } from './cells.js';

/**
 * A `.map` file of the Moving AI benchmarks. It holds only walls and cells that cost 1.
 *
 * @throws A `RangeError` for whatever the format would lose.
 * @example writeFileSync('arena.map', writeMovingAi(grid));
 */
export function writeMovingAi(grid: Grid): string {
  const spell = (cost: number): string | undefined =>
    cost === WALL ? '@' : cost === 1 ? '.' : undefined;
  const holds = 'a Moving AI map holds only walls and cells that cost 1';
  const rows = writeRows(grid, speller(grid, {}, { spell, holds }));
  return `type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n${rows}`;
}
