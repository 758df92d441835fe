import type { Doubt } from '../doubts.js';
import { refuseOptionsBut } from '../read-options.js';
import { type Line, type Source, hasCells } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { type Cases, casesOf, chooseFrame, isParted, mayBeFloors, mayBeSize } from './cases.js';
import { isDrawnInDigit } from './digit-drawing.js';
import { namedMeanings } from './legend.js';
import { type Notation, type Preference, notationOf } from './notation.js';
import { measurePacked } from './packed.js';
import { plainText } from './plain-text.js';
import { measureSeparated } from './separated.js';
import { type Frame, integersIn } from './size-line.js';
import { withStandIns } from './stand-ins.js';
import { countTitleLines } from './title.js';

/** The parts of a typed grid's file. */
export interface Layout {
  title: Line[];
  frame?: Frame;
  /** A first line that looks like a size, but fits neither the rows nor as one of them. */
  wrongSize?: Line;
  /** The rows, and any blank lines among them. */
  lines: Line[];
  floors: number;
  notation: Notation;
  notes: string[];
  doubts: Doubt[];
}

export function layoutOf(source: Source, options: ReadMapOptions): Layout {
  const all = source.lines.map(({ number, text }) => ({ number, text: plainText(text) }));
  const filled = all.filter(hasCells);
  if (filled.length === 0) throw source.error('the file has separators but no cells');
  const isDrawn = options.format !== 'csv' && isDrawnInDigit(source, filled, options);
  const preference = isDrawn ? 'text' : preferenceOf(source, options);
  const outline = withStandIns(filled, namedMeanings(source, options));
  const title = filled.slice(0, countTitleLines(outline, preference));
  const body = outline.slice(title.length);
  const [top] = body;

  const widthOf = (rows: readonly Line[], notation = notationOf(rows, preference)): number =>
    notation.separator === null
      ? measurePacked(rows, notation).width
      : measureSeparated(rows, notation.separator);
  const couldBeRow = (line: Line, rows: readonly Line[]): boolean => {
    const notation = notationOf(rows, preference);
    const isAlike = (notation.separator === null) === (integersIn(line)?.length === 1);
    return (isAlike || hasSpaces(rows)) && widthOf([line], notation) === widthOf(rows, notation);
  };
  const isPlainlySize = (frame: Frame): boolean =>
    frame.floors === options.floors ||
    isParted(frame) ||
    !couldBeRow(frame.sizeLine, frame.rows) ||
    standsOut(frame.sizeLine, frame.rows);
  const isPlainlyJudged = ({ frames, countLine }: Cases): boolean =>
    frames.flat().some(isPlainlySize) || (!!countLine && !couldBeRow(countLine, body.slice(1)));

  const doubts: Doubt[] = [];
  const notes: string[] = [];
  const cases = casesOf(body, widthOf);
  let frame: Frame | undefined;
  if (cases && isPlainlyJudged(cases)) frame = chooseFrame(source, cases, options, notes);
  else if (options.level !== undefined)
    refuseOptionsBut([], 'a single grid', source, { level: '' });
  else if (cases?.frames.length === 1 && !cases.countLine && !cases.closingLine)
    doubts.push(mayBeSize(cases.frames[0]));

  const isSize = (): boolean => {
    const numbers = integersIn(top) ?? [0];
    if (body.length === 1 || numbers.includes(0)) return false;
    // Above separated cells, three numbers are more likely a ragged row.
    const isPacked = (): boolean =>
      options.format !== 'text' && notationOf(body, preference).separator === null;
    return numbers.length === 2 || (numbers.length === 3 && isPacked());
  };
  const isWrongSize = !frame && isSize() && !couldBeRow(top, body.slice(1));
  const rows = frame?.rows ?? (isWrongSize ? body.slice(1) : body);
  const floors = frame?.floors ?? options.floors ?? 1;
  const notation = notationOf(rows, preference);
  if (!frame && options.floors === undefined) doubts.push(...mayBeFloors(rows));
  if (!frame && notation.separator === null && (notation.isWrapped || preference === 'named csv'))
    doubts.push(...mayBeColumn(rows));

  // Blank lines next to the rows belong to them, because a line of spaces may be floor.
  const firstIndex = outline.indexOf(rows[0]);
  const above = firstIndex > 0 ? outline[firstIndex - 1].number : 0;
  const below = outline.at(firstIndex + rows.length)?.number ?? Infinity;
  return {
    title,
    frame,
    wrongSize: isWrongSize ? top : undefined,
    lines: (floors > 1 ? filled : all).filter(({ number }) => number > above && number < below),
    floors,
    notation,
    notes,
    doubts,
  };
}

/** Such digits are read one to a cell, but a spreadsheet would save a column of costs the same way. */
function mayBeColumn(rows: readonly Line[]): Doubt[] {
  if (!rows.every(({ text }) => /^[" ]*[1-9]\d{1,15}[",;\s]*$/.test(text))) return [];
  const message = 'each digit is read as a cell, but each line could be one cost';
  const choices = [{ label: 'one column of costs', options: { format: 'csv' as const } }];
  return [{ kind: 'may-be-column', facts: { line: rows[0].number }, message, choices }];
}

function preferenceOf({ extension }: Source, { format }: ReadMapOptions): Preference {
  if (format === 'text' || format === 'csv') return format;
  return extension === '.csv' || extension === '.tsv' ? 'named csv' : undefined;
}

/** Whether the rows are a drawing with both spaces and digits, as a size line has. */
function hasSpaces(rows: readonly Line[]): boolean {
  return rows.some(({ text }) => /\d/.test(text) && /\S \S/.test(text));
}

/** Whether a line has a number above 1, over a 0/1 grid in which that could be no cell. */
function standsOut(top: Line, rows: readonly Line[]): boolean {
  const passesOne = ({ text }: Line): boolean => /[2-9]|\d\d|\.1/.test(text);
  return passesOne(top) && !rows.some(passesOne) && rows.some(({ text }) => text.includes('0'));
}
