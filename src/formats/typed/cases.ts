import type { Doubt, ReadingChoice } from '../doubts.js';
import type { FormatError } from '../format-error.js';
import type { Line, Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { counted, quote } from '../wording.js';
import { type Frame, type Measure, framesOf, integersIn, lengthsUnder } from './size-line.js';

/** The puzzles in an online judge's input. */
export interface Cases {
  /** For each, the ways in which its size line fits it. */
  frames: Frame[][];
  /** A line above them that says how many there are. */
  countLine?: Line;
  /** A line of zeros below them. */
  closingLine?: Line;
}

/** The cases in these lines, which have cells, if their sizes account for every line. */
export function casesOf(lines: readonly Line[], widthOf: Measure): Cases | undefined {
  const whole = framesOf(lines, widthOf);
  if (whole.length > 0) return { frames: [whole] };
  const last = lines[lines.length - 1];
  const isZeros = integersIn(last)?.every((number) => number === 0);
  for (const countLine of integersIn(lines[0])?.length === 1
    ? [lines[0], undefined]
    : [undefined]) {
    for (const closingLine of isZeros ? [undefined, last] : [undefined]) {
      const inner = lines.slice(countLine ? 1 : 0, closingLine ? -1 : undefined);
      const frames = split(inner, widthOf);
      const isCounted = !countLine || integersIn(countLine)?.[0] === frames.length;
      if (frames.length > 0 && isCounted) return { frames, countLine, closingLine };
    }
  }
  return undefined;
}

/** A case ends where the lines do, or where another size line fits. Empty if there is no such cut. */
function split(lines: readonly Line[], widthOf: Measure): Frame[][] {
  const endsFrom = (start: number): number[] =>
    lengthsUnder(lines[start])
      .map((length) => start + 1 + length)
      .filter(
        (end) => end <= lines.length && framesOf(lines.slice(start, end), widthOf).length > 0,
      );
  const cases: Frame[][] = [];
  for (let start = 0; start < lines.length;) {
    const end = endsFrom(start).find((next) => next === lines.length || endsFrom(next).length > 0);
    if (end === undefined) return [];
    cases.push(framesOf(lines.slice(start, end), widthOf));
    start = end;
  }
  return cases;
}

/** The frame that the options ask for, or the only likely one. It adds to `notes` what it skips. */
export function chooseFrame(
  source: Source,
  cases: Cases,
  { level, floors }: ReadMapOptions,
  notes: string[],
): Frame {
  const { frames, countLine, closingLine } = cases;
  const index = chooseCase(source, cases, level);
  const fitting =
    floors === undefined
      ? likeliest(frames[index])
      : frames[index].filter((frame) => frame.floors === floors).slice(0, 1);
  if (fitting.length !== 1) throw unclearFloors(source, distinct(frames[index]));
  const [{ sizeLine, extra }] = fitting;
  if (frames.length > 1) notes.push(`case ${index + 1} of ${frames.length}`);
  if (countLine) notes.push(`skipped line ${countLine.number} as the number of cases`);
  const ignored = extra === undefined ? '' : `, ignoring its ${extra}`;
  notes.push(`skipped line ${sizeLine.number} as the grid's size${ignored}`);
  if (closingLine) notes.push(`skipped line ${closingLine.number} as the end of the input`);
  return fitting[0];
}

function chooseCase(source: Source, { frames }: Cases, level: string | undefined): number {
  if (level === undefined && frames.length === 1) return 0;
  const index = Number(level) - 1;
  if (index in frames) return index;
  const missing = level === undefined ? '' : `there is no case ${quote(level)}; `;
  throw source.ask({
    kind: 'several-maps',
    facts: { count: frames.length },
    message: `${missing}the file has ${counted(frames.length, 'case')}`,
    choices: frames.map(([{ sizeLine }], at) => ({
      label: `the case on line ${sizeLine.number}`,
      options: { level: String(at + 1) },
    })),
  });
}

/** The frames that fit best: by empty lines between floors, or else by the usual order of a size. */
function likeliest(frames: readonly Frame[]): Frame[] {
  const ranks = [frames.filter(isParted), frames.filter(({ isUsual }) => isUsual)];
  return distinct(ranks.find(({ length }) => length > 0) ?? frames);
}

/** The first frame for each number of floors. */
function distinct(frames: readonly Frame[]): Frame[] {
  return frames.filter((frame) => frames.find(({ floors }) => floors === frame.floors) === frame);
}

/** Whether there are floors, with empty lines between them and nowhere else. */
export function isParted({ rows, floors }: Pick<Frame, 'rows' | 'floors'>): boolean {
  const height = rows.length / floors;
  const isAfterGap = (y: number): boolean => rows[y].number > rows[y - 1].number + 1;
  return floors > 1 && rows.every((_, y) => y === 0 || isAfterGap(y) === (y % height === 0));
}

function unclearFloors(source: Source, frames: readonly Frame[]): FormatError {
  const line = frames[0].sizeLine.number;
  const message = `the size on line ${line} does not settle how many floors there are`;
  return source.ask({
    kind: 'floors',
    facts: { line },
    message,
    choices: frames.map(floorsChoice),
  });
}

function floorsChoice({ floors, rows }: Pick<Frame, 'rows' | 'floors'>): ReadingChoice {
  const label = `${counted(floors, 'floor')} of ${counted(rows.length / floors, 'row')}`;
  return { label, options: { floors } };
}

/** The doubt about rows with no size line, if empty lines part them into equal blocks. */
export function mayBeFloors(rows: readonly Line[]): Doubt[] {
  const height = rows.findIndex(({ number }, y) => number > rows[0].number + y);
  const floors = rows.length / height;
  if (height < 2 || !Number.isInteger(floors) || !isParted({ rows, floors })) return [];
  const message = `empty lines part the rows into ${floors} equal blocks, which are read as one`;
  const choices = [floorsChoice({ rows, floors })];
  return [{ kind: 'floors', facts: { line: rows[height].number }, message, choices }];
}

/** The doubt about a size line that was read as a row. */
export function mayBeSize(frames: readonly Frame[]): Doubt {
  const line = frames[0].sizeLine.number;
  return {
    kind: 'may-not-be-cells',
    facts: { line, as: 'size' },
    message: `line ${line} could be the grid's size, but is read as cells`,
    // Rows of costs that also pass for endpoints are a coincidence too many.
    choices: likeliest(frames.filter(({ endpoints }) => !endpoints)).map(floorsChoice),
  };
}
