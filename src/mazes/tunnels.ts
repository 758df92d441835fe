import type { Point } from '../queries/index.js';
import { FLOOR, type Plot, ROCK } from './plot.js';

/** There is a tunnel in each stretch of this many rows or columns. */
const SPACING = 8;

/** Digs through the seam at the ends of `axis`, wherever `region` comes nearest to both edges. */
export function digTunnels(plot: Plot, region: Uint8Array, axis: keyof Omit<Point, 'z'>): void {
  const { cells, width, height } = plot;
  const [length, lines] = axis === 'x' ? [width, height] : [height, width];
  const [along, across] = axis === 'x' ? [1, width] : [width, 1];

  /** The cells from the region's last in a line, round the seam, to its first. */
  const gapIn = (line: number): number[] => {
    const inLine = Array.from({ length }, (_, at) => line * across + at * along);
    const first = inLine.findIndex((cell) => region[cell]);
    const last = inLine.findLastIndex((cell) => region[cell]);
    return first < 0 ? inLine : [...inLine.slice(last + 1), ...inLine.slice(0, first)];
  };

  for (let first = 0; first < lines; first += SPACING) {
    const count = Math.min(SPACING, lines - first);
    const gaps = Array.from({ length: count }, (_, index) => gapIn(first + index));
    const shortest = gaps.reduce((best, gap) => (gap.length < best.length ? gap : best));
    if (shortest.length === length) continue;
    for (const cell of shortest) if (cells[cell] === ROCK) cells[cell] = FLOOR;
  }
}
