import { type Point, WALL } from '../../queries/index.js';
import { FormatError } from '../format-error.js';
import { MAX_MARKERS } from '../limits.js';
import type { Source } from '../source.js';
import { quote } from '../wording.js';
import { forEachFilled } from './cells.js';
import { problemOf } from './external.js';
import type { Frame } from './frame.js';
import type { Marks } from './marker-names.js';
import { listed } from './names.js';
import { showHeld } from './values.js';
import type { World } from './world.js';

export interface Placed {
  /** In reading order. */
  points: Point[];
  notes: string[];
  /** Why a mark gave no point. */
  problem?: string;
}

/** A mark that cannot be placed is an error only if an option named it: `starts` may replace it. */
export function placeMarkers(source: Source, marks: Marks, frame: Frame, world: World): Placed {
  const { grid } = world.map;
  const cells = new Set<number>();
  const labels: string[] = [];
  let problem: string | undefined;
  const add = (label: string, place: Point | FormatError): void => {
    const found = place instanceof FormatError ? undefined : frame.cellAt(place);
    if (found) {
      const cell = world.cellOf(found);
      labels.push(grid.costAt(cell) === WALL ? `${label} (on a wall)` : label);
      cells.add(cell.y * grid.width + cell.x);
      if (labels.length <= MAX_MARKERS) return;
      throw source.error(`the map has too many markers; the limit is ${MAX_MARKERS}`);
    }
    const why =
      place instanceof FormatError ? problemOf(source, place) : 'it lies outside the grid';
    problem = `the ${marks.end} ${label} cannot be used: ${why}`;
    if (marks.isChosen) throw source.error(problem);
  };
  for (const { names, place } of marks.things) add(quote(names[0]), place);
  for (const held of marks.values) {
    const label = `value ${showHeld(held)}`;
    forEachFilled(held.layer, (value, x, y) => {
      if (value !== held.value) return;
      add(label, frame.centreOf(held.layer, { x, y }));
    });
  }
  const points = [...cells]
    .sort((a, b) => a - b)
    .map((cell) => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) }));
  const notes = labels.length > 0 ? [`the ${marks.end} is ${listed(labels, 4)}`] : [];
  return { points, notes: problem === undefined ? notes : [...notes, problem], problem };
}
