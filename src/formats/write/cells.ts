// What the writers share. Each refuses a grid that its format cannot hold whole.
import { boardOf } from '../../grid/grid.js';
import { checkOptionNames } from '../../grid/validate.js';
import type { Grid, Point, Points } from '../../queries/index.js';

export interface MarkersToWrite {
  starts?: Points;
  goals?: Points;
}

export type Spelling = (point: Point) => string;

/** What a format can say about a cell. */
interface Alphabet {
  spell: (cost: number) => string | undefined;
  /** Says which costs `spell` knows. */
  holds: string;
  goal?: string;
  holdsFloors?: boolean;
}

/** Refuses the ways of joining cells that a format has no place for. */
export function refuseLinks(grid: Grid, holdsFloors = false): void {
  const refuse = (what: string, why = 'no map format holds that'): never => {
    throw new RangeError(`Cannot write ${what}: ${why}. Keep a snapshot instead.`);
  };
  if (boardOf(grid).portals.size > 0) refuse('portals', 'no map format holds them');
  if (grid.hex) refuse('hexagons', 'the formats that can be written have square cells');
  if (grid.wrap) refuse('a map that wraps');
  if (grid.floors === 1) return;
  if (!holdsFloors) refuse('floors', 'only the text format holds them');
  if (!grid.vertical) refuse('floors without vertical steps', 'they would read back with them');
}

/** Spells a cell as `S`, the goal's letter or its cost. */
export function speller(
  grid: Grid,
  markers: MarkersToWrite,
  { spell, holds, goal = 'E', holdsFloors }: Alphabet,
): Spelling {
  const { layout, costs } = boardOf(grid);
  refuseLinks(grid, holdsFloors);
  checkOptionNames('A writer', markers, ['starts', 'goals']);
  const letters = new Map<number, string>();
  for (const [points = [], role, letter] of [
    [markers.starts, 'start', 'S'],
    [markers.goals, 'goal', goal],
  ] as const) {
    for (const cell of layout.cellsOf(points, role)) {
      if (costs.of(cell) !== 1 || (letters.get(cell) ?? letter) !== letter) {
        throw new RangeError(
          `Cannot write the ${role} at ${layout.show(layout.pointOf(cell))}: a marker needs a cell of its own that ` +
            'costs 1. Move it or leave it out.',
        );
      }
      letters.set(cell, letter);
    }
  }
  return (point) => {
    const cell = layout.cellAt(point.x, point.y + (point.z ?? 0) * layout.floorRows);
    const text = letters.get(cell) ?? spell(costs.of(cell));
    if (text !== undefined) return text;
    throw new RangeError(
      `Cannot write the cost ${costs.of(cell)} at ${layout.show(point)}: ${holds}.`,
    );
  };
}

/** A line for each row, for the formats that have no place between cells. Floors go as a judge's. */
export function writeRows(grid: Grid, spelling: Spelling, separator = '', ending = '\n'): string {
  if (boardOf(grid).barriers.count > 0) {
    throw new RangeError(
      'Cannot write thin walls or one-way passages: only the micromouse format holds them.',
    );
  }
  const { width, height, floors } = grid;
  let text = floors > 1 ? `${floors} ${height} ${width}\n` : '';
  const row = new Array<string>(width);
  for (let z = 0; z < floors; z++) {
    if (z > 0) text += '\n';
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) row[x] = spelling({ x, y, z });
      text += row.join(separator) + ending;
    }
  }
  return text;
}
