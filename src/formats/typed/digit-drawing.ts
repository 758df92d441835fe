import type { Line, Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { fieldsOf } from './fields.js';
import { namedMeanings } from './legend.js';
import { isPlainRow } from './notation.js';
import { integersIn } from './size-line.js';

/**
 * Whether these lines, which have cells, draw walls in one digit and floor in spaces, as in
 * `000 0`. If so, the caller has to say what the digit means.
 */
export function isDrawnInDigit(
  source: Source,
  lines: readonly Line[],
  options: ReadMapOptions,
): boolean {
  const top = lines.findIndex((line) => isPlainRow(line) && !isSize(line));
  const digit = /\d/.exec(lines[top]?.text ?? '')?.[0];
  if (digit === undefined) return false;
  const rows = lines.slice(top);
  const other = new RegExp(`[^${digit} \\p{L}]`, 'u');
  if (rows.some(({ text }) => other.test(text))) return false;
  const has = (pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text));
  if (!has(/\d{3}/) || !has(/\S +\S/)) return false;
  const value = Number(digit);
  if (namedMeanings(source, options).has(value)) return true;
  // 111 may be a cost in a table, but 000 is not.
  const widths = new Set(rows.map(({ text }) => fieldsOf(text, ' ').length));
  if (value !== 0 && widths.size === 1) return false;

  const count = rows.reduce((sum, { text }) => sum + text.split(digit).length - 1, 0);
  throw source.ask({
    kind: 'unknown-value',
    facts: { value, count, line: rows[0].number },
    message: `the rows look like a drawing in ${digit} and spaces`,
    choices: [{ label: `${digit} is a wall`, options: { wall: [...(options.wall ?? []), value] } }],
  });
}

function isSize(line: Line): boolean {
  return integersIn(line) !== undefined && !/(\d)\1\1/.test(line.text);
}
