// Gathers the cells of an answer's lines into lists.
import type { Kind } from '../types.js';
import { withoutClaims } from './claims.js';
import { ARROW, CELL, type Line, type PrintedCell } from './lines.js';
import { FRONTIER, GOAL, PREDECESSOR, START, isHeading, kindNamedBy } from './words.js';

export interface PrintedList {
  /** What the answer calls it, if anything. */
  label: Kind | undefined;
  cells: PrintedCell[];
}

/** Lines in a row that are laid out alike. */
interface Block {
  label: Kind | undefined;
  rows: PrintedCell[][];
}

const keyOf = ({ numbers }: PrintedCell): string => `${numbers[0]},${numbers[1]}`;
const headOf = ({ text }: Line): string => text.slice(0, text.indexOf(CELL));

function areNeighbours({ numbers: a }: PrintedCell, { numbers: b }: PrintedCell): boolean {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
}

/** The lines that list cells, without those that only mention some, as "from (1,1) to (8,8)" does. */
export function listingLines(lines: readonly Line[]): Line[] {
  const withCells = lines.filter(({ cells }) => cells.length > 0);
  const moves = new Set(withCells.filter(isMove));
  const listing = withCells.filter(
    (line) => !isMention(line) || (moves.size > 1 && moves.has(line)),
  );
  // A program that reports each cell as it joins and as it leaves has visited those that leave.
  const isVisit = (line: Line): boolean => kindNamedBy(headOf(line)) === 'order';
  if (!listing.some(isVisit)) return listing;
  return listing.filter((line) => isVisit(line) || !FRONTIER.test(headOf(line)));
}

function isMove({ text, cells }: Line): boolean {
  return cells.length === 2 && /\bto\b|到|至/.test(text) && areNeighbours(cells[0], cells[1]);
}

function isMention({ text, cells }: Line): boolean {
  if (cells.length > 2 || text.includes(ARROW)) return false;
  const [head, between] = text.split(CELL);
  if (cells.length === 1) return START.test(head) || GOAL.test(head);
  return /\bto\b|到|至/.test(between) || (START.test(head) && GOAL.test(between));
}

export function listsIn(lines: readonly Line[], listing: readonly Line[]): PrintedList[] {
  const lists: PrintedList[] = [];
  for (const { label, rows } of blocksOf(lines, new Set(listing))) {
    const cells = cellsOf(rows);
    const current = lists.at(-1);
    const ends = [cells[0], cells[cells.length - 1]].map(keyOf);
    const isNew =
      !current ||
      (label !== undefined && label !== (current.label ?? 'order')) ||
      (cells.length > 1 && ends.includes(keyOf(current.cells[0])));
    if (isNew) lists.push({ label, cells });
    else for (const cell of cells) current.cells.push(cell);
  }
  addMentionedEnds(lists, lines);
  return lists;
}

function blocksOf(lines: readonly Line[], listing: ReadonlySet<Line>): Block[] {
  const blocks: Block[] = [];
  let heading: Kind | undefined;
  let previous: { line: Line; label: Kind | undefined; isRow: boolean } | undefined;
  for (const line of lines) {
    if (!listing.has(line)) {
      const text = withoutClaims(line.text);
      if (text === line.text && isHeading(text)) heading = kindNamedBy(text) ?? heading;
      continue;
    }
    const cells = withoutPredecessors(line);
    const label = kindNamedBy(headOf(line));
    const isRow = cells.length > 1;
    const continues =
      previous?.line.number === line.number - 1 &&
      previous.isRow === isRow &&
      (label === undefined || (label === previous.label && !isRow));
    if (continues) blocks[blocks.length - 1].rows.push(cells);
    else blocks.push({ label: label ?? heading, rows: [cells] });
    heading = undefined;
    previous = { line, label, isRow };
  }
  return blocks;
}

function withoutPredecessors({ text, cells }: Line): PrintedCell[] {
  const before = text.split(CELL);
  return cells.filter((_, at) => at === 0 || !PREDECESSOR.test(before[at].slice(-16)));
}

/** Where each line is a step, as in `(1,1) → (1,2)`, only one of its cells is new. */
function cellsOf(rows: readonly PrintedCell[][]): PrintedCell[] {
  if (rows.length < 2 || rows.some(({ length }) => length !== 2)) return rows.flat();
  for (const old of [0, 1]) {
    const cells = [rows[0][old], ...rows.map((row) => row[1 - old])];
    const keys = new Set(cells.map(keyOf));
    if (rows.every((row) => keys.has(keyOf(row[old])))) return cells;
  }
  return rows.flat();
}

/** "start (1,1)" above a list, or "reached the goal (8,8)" below it, may be the list's own end. */
function addMentionedEnds(lists: readonly PrintedList[], lines: readonly Line[]): void {
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  for (const { cells } of lists) {
    const mentioned = (number: number, words: RegExp): PrintedCell[] => {
      const line = byNumber.get(number);
      if (line?.cells.length !== 1 || !words.test(headOf(line))) return [];
      const [end] = line.cells;
      const isMissing = cells.every((cell) => keyOf(cell) !== keyOf(end));
      return isMissing && cells.some((cell) => areNeighbours(cell, end)) ? [end] : [];
    };
    cells.unshift(...mentioned(cells[0].line - 1, START));
    cells.push(...mentioned(cells[cells.length - 1].line + 1, GOAL));
  }
}
