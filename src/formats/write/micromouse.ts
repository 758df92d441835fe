import { boardOf } from '../../grid/grid.js';
import type { Grid, Passage } from '../../queries/index.js';
import { type MarkersToWrite, type Spelling, speller } from './cells.js';

const ACROSS: Record<Passage, string> = { open: ' ', wall: '|', forward: '>', backward: '<' };
const DOWN: Record<Passage, string> = { open: '   ', wall: '---', forward: ' v ', backward: ' ^ ' };

/**
 * A maze of thin walls and one-way passages, with markers and a closed border. Every cell must cost 1.
 *
 * @throws A `RangeError` for whatever the format would lose.
 * @example console.log(writeMicromouse(grid, { starts, goals }));
 */
export function writeMicromouse(grid: Grid, markers: MarkersToWrite = {}): string {
  const spelling = speller(grid, markers, {
    spell: (cost) => (cost === 1 ? ' ' : undefined),
    holds: 'in a micromouse maze every cell costs 1',
    goal: 'G',
  });
  return `${drawThinWalls(grid, spelling).join('\n')}\n`;
}

/** The lines of such a maze, with any character in the middle of each cell. A seam is drawn twice. */
export function drawThinWalls(grid: Grid, middleOf: Spelling): string[] {
  const { width, height, wrapsX, wrapsY } = boardOf(grid).layout;
  const leftOf = (x: number, y: number): string =>
    x % width > 0 || wrapsX
      ? ACROSS[grid.passageAt({ x: (x + width - 1) % width, y }, { x: x % width, y })]
      : ACROSS.wall;
  const above = (x: number, y: number): string =>
    y % height > 0 || wrapsY
      ? DOWN[grid.passageAt({ x, y: (y + height - 1) % height }, { x, y: y % height })]
      : DOWN.wall;
  const row = (partAt: (x: number) => string): string =>
    Array.from({ length: width }, (_, x) => partAt(x)).join('');
  const lines: string[] = [];
  for (let y = 0; y <= height; y++) {
    lines.push(`o${row((x) => `${above(x, y)}o`)}`);
    if (y < height)
      lines.push(leftOf(0, y) + row((x) => ` ${middleOf({ x, y })} ${leftOf(x + 1, y)}`));
  }
  return lines;
}
