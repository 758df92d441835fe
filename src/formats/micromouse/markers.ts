import { type Point, WALL } from '../../queries/index.js';
import type { Line, Source } from '../source.js';
import { applyConventions } from '../typed/conventions.js';
import { checkMarksOccur } from '../typed/interpret.js';
import { type Meanings, namedMeanings } from '../typed/legend.js';
import { valueOf } from '../typed/values.js';
import type { CellValue, Legend } from '../options.js';
import type { Markers } from '../types.js';
import { quote } from '../wording.js';

/** Whatever is written in a cell. */
export interface Mark {
  symbol: string;
  point: Point;
  line: Line;
}

/** The starts and goals, by the same legend and customs as in a maze of characters. */
export function markersOf(source: Source, marks: readonly Mark[], legend: Legend): Markers {
  const counts = new Map<CellValue, number>();
  for (const { symbol } of marks)
    counts.set(valueOf(symbol), (counts.get(valueOf(symbol)) ?? 0) + 1);
  const named = [...namedMeanings(source, legend)].filter(([value]) => counts.has(value));
  const meanings: Meanings = new Map([['|', WALL], ...named]);
  applyConventions(counts, false, legend, meanings);

  const markers: Markers = { starts: [], goals: [] };
  for (const { symbol, point, line } of marks) {
    const meaning = meanings.get(valueOf(symbol));
    if (typeof meaning !== 'string') {
      const fix = 'for a table, leave out the ruled lines and put commas between cells';
      const problem = `cell ${point.x + 1} holds ${quote(symbol)}; use S, G or nothing, or ${fix}`;
      throw source.error(problem, line);
    }
    markers[meaning === 'start' ? 'starts' : 'goals'].push(point);
  }
  checkMarksOccur(source, legend, meanings);
  return markers;
}
