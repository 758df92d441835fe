import { arrayReader } from '../array/read.js';
import { FormatError } from '../format-error.js';
import { MAX_HEAD_LINES } from '../limits.js';
import { LEGEND_OPTIONS, refuseOptionsBut } from '../read-options.js';
import type { Reader } from '../reader.js';
import { type Line, type Source, isFilled } from '../source.js';
import { plainText } from '../typed/plain-text.js';
import { readTypedGrid } from '../typed/read.js';
import type { ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { counted, listLines } from '../wording.js';
import { Drawing, isTopWall } from './drawing.js';

/** A line of a maze, even a damaged one, as against a note below it. */
const MAZE_LINE = /^ *(\||[o+][- v^]+[o+](?![a-z])|[o+]-)|^[-o+ |<>^vsge]*$|\| *$/i;

export const micromouseReader: Reader = {
  recognises: isMicromouse,
  read: (source, options) =>
    options.format ? readMicromouse(source, options) : readLookalike(source, options),
};

function drawnLines(lines: readonly Line[]): Line[] {
  return lines.filter(isFilled).map(({ number, text }) => ({ number, text: plainText(text) }));
}

/** A frame round a character maze has a top wall too, but no posts below it. */
function isMicromouse({ lines }: Source): boolean {
  const head = drawnLines(lines.slice(0, 2 * MAX_HEAD_LINES));
  const top = head.findIndex(isTopWall);
  const hasPostsBelow = head
    .slice(top + 1, top + 3)
    .some(({ text }) => /^ *[o+][- v^]/i.test(text));
  return top >= 0 && hasPostsBelow;
}

/** Mazes of one character a cell are drawn with `+`, `-` and `|` too, and may start the same way. */
function readLookalike(source: Source, options: ReadMapOptions): LoadedMap {
  const thin = attempt(() => readMicromouse(source, options));
  const hasLegend = LEGEND_OPTIONS.some((name) => options[name] !== undefined);
  const filled = drawnLines(source.lines);
  const isCode = arrayReader.recognises(source);
  // Above a program's array, a drawing is only a comment.
  const isComment = isCode && !MAZE_LINE.test(filled[filled.length - 1].text);
  if (!(thin instanceof FormatError) && !hasLegend && !isComment) return thin;
  const read = isCode ? arrayReader.read : readTypedGrid;
  const other = attempt(() => read(source, options));
  // The drawing itself must be the grid, and not a title above a stray line such as a year.
  const height = filled.length - filled.findIndex(isTopWall) - 1;
  if (other instanceof FormatError || (other.format !== 'array' && other.grid.height < height)) {
    if (!(thin instanceof FormatError)) return thin;
    throw hasLegend && other instanceof FormatError ? other : thin;
  }
  if (other.format === 'array') return other;
  const line = thin instanceof FormatError ? thin.line : undefined;
  const cause = line === undefined ? 'a legend is given' : `line ${line} does not fit them`;
  const note = `steps counted in characters, and no thin walls, since ${cause}`;
  return { ...other, reading: `${other.reading}; ${note}` };
}

function attempt(read: () => LoadedMap): LoadedMap | FormatError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

/** Whether the line above the first plain wall is a row of the maze, and so no title. */
function isRowAbove({ text }: Line, wall: Line): boolean {
  const row = text.trimEnd();
  if (/^[ |<>sge]*$/i.test(row)) return row.includes('|');
  return (
    row.length === wall.text.trimEnd().length &&
    (row.trimStart().startsWith('|') || row.endsWith('|'))
  );
}

function readMicromouse(source: Source, options: ReadMapOptions): LoadedMap {
  refuseOptionsBut(['startMark', 'goalMark'], 'a maze with thin walls', source, options);
  const filled = drawnLines(source.lines);
  const top = filled.findIndex(isTopWall);
  if (top < 0) throw source.error("there is no top wall, such as 'o---o---o'");
  if (top > 0 && isRowAbove(filled[top - 1], filled[top])) {
    throw source.error(
      "the top wall must hold only evenly spaced posts, walls and gaps, as 'o---o   o' does",
      filled[Math.max(0, top - 2)],
    );
  }
  const end = filled.findLastIndex(({ text }) => MAZE_LINE.test(text)) + 1;
  const drawing = new Drawing(source, filled.slice(top, end), options);
  const { grid, markers, openings } = drawing.read();

  const notes = ['maze with thin walls, steps counted in cells'];
  const list = (lines: Line[]): string => listLines(lines.map(({ number }) => number));
  if (top > 0) notes.push(`skipped ${list(filled.slice(0, top))} as a title`);
  if (end < filled.length) notes.push(`skipped ${list(filled.slice(end))} as a note`);
  if (markers.starts.length + markers.goals.length === 0 && openings.length === 2) {
    notes.push('the two gaps in the border are the start and the goal');
    return {
      grid,
      starts: [openings[0]],
      goals: [openings[1]],
      format: 'micromouse',
      reading: notes.join('; '),
    };
  }
  const { starts, goals } = markers;
  const marked = new Set([...starts, ...goals].map(({ x, y }) => y * grid.width + x));
  const unmarked = openings.filter(({ x, y }) => !marked.has(y * grid.width + x));
  if ((starts.length === 0) !== (goals.length === 0) && unmarked.length === 1) {
    notes.push(`the unmarked gap in the border is the ${starts.length > 0 ? 'goal' : 'start'}`);
    (starts.length > 0 ? goals : starts).push(unmarked[0]);
  } else if (openings.length > 0)
    notes.push(`${counted(openings.length, 'gap')} in the border ignored`);
  return { grid, ...markers, format: 'micromouse', reading: notes.join('; ') };
}
