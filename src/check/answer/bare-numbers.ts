// Finds the cells in an answer that has no brackets round them.
import { withoutClaims } from './claims.js';
import { ARROW, CELL, type Line, numbersIn } from './lines.js';
import { Unreadable } from './unreadable.js';
import { kindNamedBy } from './words.js';

/** A row such as `slot row column pre` or `x y g h f` is still one cell. */
const MOST_NUMBERS_IN_A_CELL = 5;
/** As in `3: 1 2`, `3. 1 2` or `第3步: 1 2`. */
const INDEX = /^(\D{0,12})\d{1,9}(?: ?步? ?:|[.)] )/;
const DATE_OR_ID = /\d{4}[-/.年]\d|\d:\d\d:\d\d|(?<![\d.])\d{7}/;
const JOINED = /-?\d{1,9}(?:,-?\d[\d.]{0,20})+/g;

interface Row {
  line: Line;
  /** The words before the first number. */
  head: string;
  body: string;
  numbers: number[];
}

/** The same lines, with cells wherever their numbers can be taken for some. */
export function withBareCells(lines: readonly Line[]): Line[] {
  const found = new Map<Line, Line>();
  const take = ({ line, head }: Row, groups: number[][]): void => {
    const cells = groups.map((numbers) => ({ numbers, line: line.number }));
    found.set(line, { number: line.number, text: head + CELL.repeat(cells.length), cells });
  };

  const tables = new Map<string, Row[]>();
  for (const row of lines.flatMap(rowOf)) {
    const groups = groupsIn(row.body);
    if (groups) take(row, groups);
    else {
      const isLong = row.numbers.length > MOST_NUMBERS_IN_A_CELL;
      const key = `${wordsOf(row)} ${String(isLong)}`;
      if (!tables.get(key)?.push(row)) tables.set(key, [row]);
    }
  }
  for (const rows of tables.values()) {
    const [first] = rows;
    // Words make a line a remark, such as "maze 10 x 10", unless they recur or name a list.
    const isList = kindNamedBy(first.head) && !/\p{L}/u.test(first.body);
    if (rows.length === 1 && wordsOf(first) !== '' && !isList) continue;
    const { length } = first.numbers;
    const isTable = rows.length > 1 && length <= MOST_NUMBERS_IN_A_CELL && !rows.every(isStep);
    const odd = rows.find(({ numbers }) => numbers.length !== length);
    for (const row of rows) {
      if (isTable && !odd) take(row, [row.numbers]);
      else if (row.numbers.length % 2 === 0) take(row, pairsOf(row.numbers));
      else throw new Unreadable('odd-numbers', (isTable && odd ? odd : row).line.number);
    }
  }
  return lines.map((line) => found.get(line) ?? line);
}

function rowOf(line: Line): Row[] {
  if (line.cells.length > 0 || DATE_OR_ID.test(line.text)) return [];
  const text = withoutClaims(line.text).replace(INDEX, '$1');
  const numbers = numbersIn(text);
  const start = text.search(/-?\d/);
  const row = { line, head: text.slice(0, start), body: text.slice(start), numbers };
  return numbers.length > 1 ? [row] : [];
}

/** Four numbers that make two neighbouring cells, and so are not one cell with its details. */
function isStep({ numbers }: Row): boolean {
  const [a, b, c, d] = numbers;
  return numbers.length === 4 && Math.max(Math.abs(a - c), Math.abs(b - d)) === 1;
}

function wordsOf({ head, body }: Row): string {
  return (head + body).replace(/\P{L}/gu, '');
}

/** The cells of a line that itself shows where each ends, as `1 1 → 2 1` and `1,1 2,1` do. */
function groupsIn(text: string): number[][] | undefined {
  const between = (separator: string): number[][] =>
    text
      .split(separator)
      .map(numbersIn)
      .filter(({ length }) => length > 0);
  const joined = (text.match(JOINED) ?? []).map(numbersIn);
  return [between(ARROW), joined, between(';'), between('|')].find(
    (groups) => groups.length > 1 && groups.every(({ length }) => length === 2 || length === 3),
  );
}

function pairsOf(numbers: readonly number[]): number[][] {
  return Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2));
}
