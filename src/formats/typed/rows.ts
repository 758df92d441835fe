import type { Doubt } from '../doubts.js';
import type { FormatError } from '../format-error.js';
import type { Line, Source } from '../source.js';
import { counted, listLines } from '../wording.js';
import type { Cells } from './cells.js';

/** What the reader of one notation made of the lines below the title. */
export interface Body {
  cells: Cells;
  /** The lines that became rows. */
  rows: Line[];
  /** The choices made along the way, for the map's `reading`. */
  notes: string[];
  doubts?: Doubt[];
}

/** The commonest width, so that a ragged first row takes the blame rather than the second. */
export function usualWidth(widths: readonly number[]): number {
  const votes = new Map<number, number>();
  for (const width of widths) votes.set(width, (votes.get(width) ?? 0) + 1);
  return [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

export function raggedRow(source: Source, row: Line, found: number, width: number): FormatError {
  return source.error(
    `this row has ${counted(found, 'cell')} but others have ${width}; ` +
      'make every row the same length',
    row,
  );
}

/** Notes the empty lines between rows, which might have been meant to part two maps. */
export function noteGaps(rows: readonly Line[]): string[] {
  const beforeGaps = rows.filter((row, y) => (rows.at(y + 1)?.number ?? 0) > row.number + 1);
  if (beforeGaps.length === 0) return [];
  return [`skipped empty rows after ${listLines(beforeGaps.map((row) => row.number))}`];
}
