// What the writers share. Each refuses a grid that its format cannot hold whole.
import { boardOf } from '../../grid/grid.js';
import { checkOptionNames } from '../../grid/validate.js';
import type { Grid, Point, Points } from '../../queries/index.js';

export interface MarkersToWrite {
  starts?: Points;
  goals?: Points;
}

export type Spelling = (point: Point) => string;

export function refusePortals(grid: Grid): void {
  if (boardOf(grid).portals.size === 0) return;
  throw new RangeError(
    'Cannot write portals: no map format holds them. Remove them, or keep a snapshot.',
  );
}

/** Spells a cell as `S`, the goal's letter or its cost. `holds` says which costs `spell` knows. */
export function speller(
  grid: Grid,
  markers: MarkersToWrite,
  {
    spell,
    holds,
    goal = 'E',
  }: { spell: (cost: number) => string | undefined; holds: string; goal?: string },
): Spelling {
  const { layout, costs } = boardOf(grid);
  refusePortals(grid);
  checkOptionNames('A writer', markers, ['starts', 'goals']);
  const letters = new Map<number, string>();
  for (const [points = [], role, letter] of [
    [markers.starts, 'start', 'S'],
    [markers.goals, 'goal', goal],
  ] as const) {
    for (const cell of layout.cellsOf(points, role)) {
      if (costs.of(cell) !== 1 || (letters.get(cell) ?? letter) !== letter) {
        const { x, y } = layout.pointOf(cell);
        throw new RangeError(
          `Cannot write the ${role} at (${x}, ${y}): a marker needs a cell of its own that ` +
            'costs 1. Move it or leave it out.',
        );
      }
      letters.set(cell, letter);
    }
  }
  return ({ x, y }) => {
    const cell = layout.cellAt(x, y);
    const text = letters.get(cell) ?? spell(costs.of(cell));
    if (text !== undefined) return text;
    throw new RangeError(`Cannot write the cost ${costs.of(cell)} at (${x}, ${y}): ${holds}.`);
  };
}

/** A line for each row, for the formats that have no place between cells. */
export function writeRows(grid: Grid, spelling: Spelling, separator = '', ending = '\n'): string {
  if (boardOf(grid).barriers.count > 0) {
    throw new RangeError(
      'Cannot write thin walls or one-way passages: only the micromouse format holds them.',
    );
  }
  let text = '';
  const row = new Array<string>(grid.width);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) row[x] = spelling({ x, y });
    text += row.join(separator) + ending;
  }
  return text;
}
