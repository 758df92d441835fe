import type { Doubt } from '../doubts.js';
import type { Line } from '../source.js';
import { type Separator, fieldsOf } from './fields.js';
import type { Meanings } from './legend.js';
import { sequenceOf } from './sequence.js';
import { numberOf } from './values.js';

/** What a spreadsheet has above and beside its cells. */
export interface Labels {
  /** Whether the first row is a header. */
  hasHeader: boolean;
  /** How many columns on the left are empty or hold labels. */
  columns: number;
  notes: string[];
  doubts: Doubt[];
}

/** What stands above a column of row numbers. */
const CORNER = /^(|id|idx|index|no\.?|rows?|y|unnamed: 0|\w{1,3}[\\/]\w{1,3}|行号?|序号)$/i;
const MAX_EMPTY_COLUMNS = 26;

/** Finds the labels that are plainly such. What may as well be costs is only noted. */
export function findLabels(
  rows: readonly Line[],
  separator: Separator,
  lastTitleLine: Line | undefined,
  named: Meanings,
): Labels {
  const margin = countEmptyColumns(rows, separator);
  const cut = ({ text }: Line): string[] => fieldsOf(text, separator).slice(margin);
  const leftOf = function* (lines: readonly Line[]): Generator<string> {
    for (const line of lines) yield cut(line).at(0) ?? '';
  };
  // Among zeros, ones and symbols, a count that passes 1 cannot be cells. Ones alone are costs.
  const standsOut = (last: number, lines: readonly Line[], firstColumn: number): boolean => {
    const anyCell = (test: (field: string) => boolean): boolean =>
      lines.some((line) => cut(line).slice(firstColumn).some(test));
    if (last <= 1 || lines.length === 0 || named.has(last)) return false;
    if (anyCell((field) => isCost(field, named))) return false;
    if (anyCell((field) => numberOf(field) === 0)) return true;
    // With only walls and markers beside it, the count is all the floor that there is.
    return !anyCell((field) => numberOf(field) === 1) && anyCell((field) => !/^[#SE]$/.test(field));
  };

  const top = cut(rows[0]);
  const below = rows.slice(1);
  const width = below.length > 0 ? cut(below[0]).length : 0;
  const found = (hasHeader: boolean, hasIndex: boolean, doubts: Doubt[] = []): Labels => ({
    hasHeader,
    columns: margin + Number(hasIndex),
    notes: [
      ...(hasHeader ? [`skipped line ${rows[0].number} as a header`] : []),
      ...(margin > 0 ? ['skipped the empty columns on the left'] : []),
      ...(hasIndex ? ['skipped the first column as row labels'] : []),
    ],
    doubts,
  });

  const indexBelow = width > 1 ? sequenceOf(leftOf(below)) : undefined;
  if (indexBelow && top.length === width && sequenceOf(top.slice(1))) {
    const isCorner = CORNER.test(top[0]) || /^(x|\p{L}{2,})$/iu.test(top[0]);
    const isLabelled = isCorner && (top[0] === '' || below.length > 1) && !named.has(top[0]);
    if (isLabelled || standsOut(Math.min(indexBelow.last, width - 2), below, 1)) {
      return found(true, true);
    }
  }
  const header = sequenceOf(top);
  // R and pandas print no corner at all.
  if (header && header.last > 1 && indexBelow && below.length > 2 && top.length === width - 1) {
    return found(true, true);
  }
  if (header && top.length === width && (header.isNamed || standsOut(header.last, below, 0))) {
    return found(true, false);
  }

  const index = top.length > 1 ? sequenceOf(leftOf(rows)) : undefined;
  if (index && rows.length > 1) {
    const above = lastTitleLine ? cut(lastTitleLine) : [];
    const hasCorner = above.length === top.length && CORNER.test(above[0]);
    if (index.isNamed || hasCorner || standsOut(index.last, rows, 1)) return found(false, true);
  }
  const line = rows[0].number;
  const doubt = (subject: string, as: 'header' | 'row numbers'): Doubt => ({
    kind: 'may-not-be-cells',
    facts: { line, as },
    message: `${subject} counts up like ${as === 'header' ? 'a header' : as}, but is read as cells`,
    choices: [],
  });
  return found(false, false, [
    ...(header && header.last > 1 ? [doubt(`line ${line}`, 'header')] : []),
    ...(index && index.last > 1 ? [doubt('the first column', 'row numbers')] : []),
  ]);
}

function isCost(field: string, named: Meanings): boolean {
  const value = numberOf(field);
  return value > 0 && value !== 1 && !named.has(value);
}

function countEmptyColumns(rows: readonly Line[], separator: Separator): number {
  let count = MAX_EMPTY_COLUMNS;
  for (const { text } of rows) {
    const firstFilled = fieldsOf(text, separator).findIndex((field) => field !== '');
    count = Math.min(count, Math.max(firstFilled, 0));
    if (count === 0) break;
  }
  return count;
}
