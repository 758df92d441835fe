import { encode } from 'fast-png';
import { boardOf } from '../../grid/grid.js';
import { checkOptionNames } from '../../grid/validate.js';
import { type Grid, WALL } from '../../queries/index.js';
import { MAX_MARKERS } from '../limits.js';
import { type MarkersToWrite, refuseLinks } from '../write/cells.js';
import { DARK, GREEN, LIGHT, RED } from './inks.js';
import { EXACT_TAG } from './png-chunks.js';

const PALETTE = Object.values({
  [LIGHT]: [255, 255, 255],
  [DARK]: [0, 0, 0],
  [GREEN]: [0, 255, 0],
  [RED]: [255, 0, 0],
});

/**
 * The grid at a pixel a cell: black walls, white cells that cost 1, and green and red markers. A text
 * chunk tells `readMap` to look for no openings or margin, so it reads back exactly.
 *
 * @throws A `RangeError` for whatever the format would lose.
 * @example writeFileSync('maze.png', writePng(grid, { starts, goals }));
 */
export function writePng(grid: Grid, markers: MarkersToWrite = {}): Uint8Array {
  const { layout, costs, barriers } = boardOf(grid);
  checkOptionNames('writePng', markers, ['starts', 'goals']);
  refuseLinks(grid);
  const { width, height } = grid;
  if (barriers.count > 0) {
    const [{ from, to }] = grid.barriers();
    throw new RangeError(
      `Cannot write the barrier between (${from.x}, ${from.y}) and (${to.x}, ${to.y}): a PNG map ` +
        'holds no thin walls or one-way passages.',
    );
  }

  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cost = costs.of(layout.cellAt(x, y));
      if (cost !== 1 && cost !== WALL) {
        throw new RangeError(
          `Cannot write the cost ${cost} at (${x}, ${y}): a PNG map holds only walls and cells ` +
            'that cost 1.',
        );
      }
      data[y * width + x] = cost === WALL ? DARK : LIGHT;
    }
  }

  const { starts = [], goals = [] } = markers;
  let count = 0;
  for (const [points, role, ink] of [
    [starts, 'start', GREEN],
    [goals, 'goal', RED],
  ] as const) {
    for (const cell of layout.cellsOf(points, role)) {
      const { x, y } = layout.pointOf(cell);
      if (data[y * width + x] !== LIGHT) {
        throw new RangeError(
          `Cannot write the ${role} at (${x}, ${y}): a marker needs an open cell of its own. ` +
            'Move it or leave it out.',
        );
      }
      if (++count > MAX_MARKERS) {
        throw new RangeError(`Cannot write so many markers; the limit is ${MAX_MARKERS}.`);
      }
      data[y * width + x] = ink;
    }
  }
  const text = { [EXACT_TAG.keyword]: EXACT_TAG.text };
  return encode({ width, height, data, channels: 1, depth: 8, palette: PALETTE, text });
}
