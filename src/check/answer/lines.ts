// Turns an answer into lines, and finds the cells that are written in brackets.
import { plainText } from '../../formats/typed/plain-text.js';
import { decode } from '../decode.js';
import { MAX_ANSWER_SIZE } from '../limits.js';
import { Unreadable } from './unreadable.js';

/** A cell as printed: two numbers, perhaps with a distance or an index beside them. */
export interface PrintedCell {
  numbers: number[];
  line: number;
}

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  /** In lower case, with single spaces, and with `CELL` in place of each cell. */
  text: string;
  cells: PrintedCell[];
}

export const CELL = '\uE000';
export const ARROW = '→';

// eslint-disable-next-line no-control-regex -- These are the codes that colour a terminal.
const COLOUR = /\u001B\[[\d;]{0,20}m/g;
// In `<-1,0>` the bracket and the sign only look like an arrow.
const ARROWS = /<?[-=—]{1,4}>|<[-=—]{1,4}(?!\d{1,9}, ?-?\d{1,9}>)|[←-⇿➔-➾⟵-⟿]/g;

// Every repeat is bounded, so that no text takes more than linear time.
const GAP = String.raw`\s{0,8}`;
const NUMBER = String.raw`-?\d{1,9}(?:\.\d{0,20})?`;
const NAME = String.raw`["']?[a-z_行列]{1,12}["']? ?[:=] ?`;
const COMMA = String.raw`(?:${GAP}[,;]${GAP}|\s{1,8})`;
const VALUE = `(?:${NAME})?${NUMBER}`;
const FIELD = String.raw`${NAME}[\w.-]{1,24}`;
const BRACKETED = new RegExp(
  String.raw`[([{<]${GAP}${VALUE}(?:${COMMA}${VALUE}){1,2}(?:${COMMA}${FIELD}){0,6}${GAP}[)\]}>]`,
  'g',
);

export function numbersIn(text: string): number[] {
  // A dash straight after a digit separates, and is no sign.
  return (text.match(/(?:(?<!\d)-)?\d+(?:\.\d+)?/g) ?? []).map(Number);
}

/** The lines that are not blank. */
export function linesOf(input: Uint8Array | string): Line[] {
  if (input.length > MAX_ANSWER_SIZE) throw new Unreadable('too-big');
  const decoded = decode(input);
  if (decoded.includes('\0')) throw new Unreadable('binary');

  const found: number[][] = [];
  const text = tidy(decoded).replace(BRACKETED, (cell) => {
    found.push(numbersIn(cell));
    // Indented JSON spreads a cell over several lines, which must still be counted.
    return CELL + cell.replace(/[^\n]/g, '');
  });

  const lines: Line[] = [];
  let next = 0;
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const cells = found.slice(next, (next += line.split(CELL).length - 1));
    lines.push({
      number: index + 1,
      text: line.trim(),
      cells: cells.map((numbers) => ({ numbers, line: index + 1 })),
    });
  });
  return lines;
}

function tidy(text: string): string {
  return plainText(text)
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(COLOUR, '')
    .replace(/[\p{Cf}\uE000]/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(ARROWS, ARROW)
    .replace(/\b\d(?:\.\d{1,20})?e[+-]\d{1,3}\b/g, (number) => String(Number(number)))
    .replace(/np\.\w{1,8}\((-?[\d.]{1,20})\)/g, '$1')
    .replace(/\[(-?\d{1,9})\] ?\[(-?\d{1,9})\]/g, '($1,$2)');
}
