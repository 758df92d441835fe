import { type Line, type Source, hasCells } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { quote } from '../wording.js';
import { Cells } from './cells.js';
import { type Separator, fieldsOf } from './fields.js';
import { findLabels } from './labels.js';
import { namedMeanings } from './legend.js';
import { type Body, raggedRow, usualWidth } from './rows.js';
import { valueOf } from './values.js';

/** Enough rows to outvote a ragged one. Cutting them all twice would double the time. */
const VOTING_ROWS = 25;

/** Reads rows whose cells are parted by commas, semicolons, tabs or spaces. */
export function readSeparated(
  source: Source,
  lines: readonly Line[],
  separator: Separator,
  options: ReadMapOptions,
  lastTitleLine: Line | undefined,
): Body {
  const filled = lines.filter(hasCells);
  const named = namedMeanings(source, options);
  const labels = findLabels(filled, separator, lastTitleLine, named);
  const rows = labels.hasHeader ? filled.slice(1) : filled;
  const width = Math.max(measureSeparated(rows, separator) - labels.columns, 1);
  const cells = new Cells(source, options, width, rows.length);
  for (const row of rows) {
    const fields = fieldsOf(row.text, separator);
    const count = Math.max(fields.length - labels.columns, 0);
    if (count !== width) throw raggedRow(source, row, count, width);
    for (let x = labels.columns; x < fields.length; x++) cells.add(valueOf(fields[x]), row);
  }
  const notes = [...checkThousands(source, rows, separator), ...labels.notes];
  return { cells, rows, notes, doubts: labels.doubts };
}

export function measureSeparated(rows: readonly Line[], separator: Separator): number {
  return usualWidth(rows.slice(0, VOTING_ROWS).map(({ text }) => fieldsOf(text, separator).length));
}

/** Where decimals take a comma, and so cells take semicolons, 1.200 is over a thousand. */
function checkThousands(source: Source, rows: readonly Line[], separator: Separator): string[] {
  if (separator === ',') return [];
  const hasDecimalCommas = rows.some(({ text }) => text.includes(','));
  if (!hasDecimalCommas && separator !== ';') return [];
  for (const row of rows) {
    const field = /(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\de])/i.exec(row.text)?.[0];
    if (field === undefined) continue;
    if (!hasDecimalCommas) return [`${field} on line ${row.number} is a decimal, not thousands`];
    const fix = 'save the file without thousands separators';
    throw source.error(`${quote(field)} is unclear among decimal commas; ${fix}`, row);
  }
  return [];
}
