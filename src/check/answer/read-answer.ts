import type { Grid } from '../../queries/index.js';
import { withBareCells } from './bare-numbers.js';
import { type Claim, claimsIn, withoutClaims } from './claims.js';
import { CELL, type Line, linesOf } from './lines.js';
import { type PrintedList, listingLines, listsIn } from './lists.js';
import { Unreadable } from './unreadable.js';
import { isHeading } from './words.js';

/** What a program printed, before anything is known of what its numbers mean. */
export interface Answer {
  /** At most an order of visits and a path. */
  lists: PrintedList[];
  claims: Claim[];
  skippedLines: number[];
}

type Size = Pick<Grid, 'width' | 'height'>;

/** Node and NumPy print only part of a long array. */
const SHORTENED = new RegExp(String.raw`\d more\b|${CELL}[ ,→]{0,3}(?:\.\.\.|…)[ ,→]{0,3}${CELL}`);
const HALF_A_ROW = /^[^,]{0,12}, ?\d{1,3}$|^\d{1,3},[^,]{0,12}$/;
const HALF_A_CELL = /\( ?\d{1,9} ?, ?\d|\d ?, ?\d{1,9} ?\)/;
/** The text of a program has cells and "no route" in it too. */
const SIGNS_OF_CODE = [/\bprint(?:f|ln)? ?\(|console\.log|cout ?<</, /\b(?:while|for)\b.*[({:]/];

export function readAnswer(input: Uint8Array | string, map: Size): Answer {
  const all = linesOf(input);
  if (SIGNS_OF_CODE.every((sign) => all.some(({ text }) => sign.test(text.slice(0, 200))))) {
    throw new Unreadable('source-code');
  }
  let lines = withoutMap(all, map);
  if (listingLines(lines).length === 0) lines = withBareCells(lines);
  const listing = listingLines(lines);
  refuseGaps(lines, listing);

  const lists = listsIn(lines, listing);
  if (lists.length > 2) throw new Unreadable('several-lists', lists[2].cells[0].line);
  const used = new Set(lists.flatMap(({ cells }) => cells.map(({ line }) => line)));
  const asides = lines.filter(({ number }) => !used.has(number));
  const claims = claimsIn(asides, listing);
  if (lists.length + claims.length === 0) throw new Unreadable('no-cells');

  for (const { line } of claims) used.add(line);
  const skipped = all.filter(
    ({ number, text }) => !used.has(number) && /[\p{L}\d#]/u.test(text) && !isHeading(text),
  );
  return { lists, claims, skippedLines: skipped.map(({ number }) => number) };
}

/** Many programs print the maze too, and its rows of 0 and 1 must not pass for cells. */
function withoutMap(lines: readonly Line[], { width, height }: Size): readonly Line[] {
  // A narrower map looks too much like a list of cells.
  if (width < 4 || height < 2) return lines;
  const isRow = ({ text }: Line): boolean => {
    const values = text.match(/[\d*#]+/g) ?? [];
    if (/\p{L}/u.test(text) || values.length !== width) return false;
    return width > 5 || values.every((value) => /^[012*#]$/.test(value));
  };
  const rows = new Set<Line>();
  let run: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line && isRow(line)) run.push(line);
    else {
      if (run.length % height === 0) for (const row of run) rows.add(row);
      run = [];
    }
  }
  const isSize = ({ text }: Line, at: number): boolean =>
    rows.has(lines[at + 1]) && [`${height} ${width}`, `${width} ${height}`].includes(text);
  return lines.filter((line, at) => !rows.has(line) && !isSize(line, at));
}

/** A cell that is lost in the reading would look like a fault in the program. */
function refuseGaps(lines: readonly Line[], listing: readonly Line[]): void {
  if (listing.length === 0) return;
  const [first, last] = [listing[0].number, listing[listing.length - 1].number];
  for (const { number, text, cells } of lines) {
    if (number < first - 1 || number > last + 1) continue;
    const isInside = number > first && number < last;
    if (SHORTENED.test(text) || (isInside && /^(?:\.\.\.|…+),?$/.test(text))) {
      throw new Unreadable('shortened', number);
    }
    const isHalfARow = cells.length === 0 && HALF_A_ROW.test(withoutClaims(text));
    if (isHalfARow || HALF_A_CELL.test(text)) throw new Unreadable('broken-cell', number);
  }
}
