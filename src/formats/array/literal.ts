import { MAX_CELLS, MAX_SIDE } from '../../grid/validate.js';
import { MAX_NESTING } from '../limits.js';
import type { Line, Source } from '../source.js';
import { valueOf } from '../typed/values.js';
import type { CellValue } from '../options.js';
import { quote } from '../wording.js';
import type { Tokens } from './tokens.js';

export interface Row {
  line: Line;
  /** A string in quotes starts with `QUOTED`, which tells it from a name. */
  values: CellValue[];
}

export const QUOTED = '"';

/** A list in brackets, or a list of lists. */
export interface Literal {
  bracket: string;
  line: Line;
  /** The inner lists, or for a flat list its lines or its parts between semicolons. */
  rows: Row[];
  form: 'nested' | 'flat' | 'semicolons';
  /** How much data it holds: its numbers, and the characters of its strings. */
  weight: number;
  /** The first thing wrong with it. That matters only if it turns out to be the grid. */
  fault?: { problem: string; line: Line };
}

const OUTSIDE_ROWS = 'a value is outside the brackets of any row; is a bracket missing?';
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const SUFFIXED = /^(-?[\d.]{1,30})[fdlu]{1,3}$/i;
const HEXADECIMAL = /^0x[\da-f]{1,12}$/i;

export function lineAt(number: number): Line {
  return { number, text: '' };
}

/** Parses from an opening bracket. Undefined, and stopped early, if that opens code or an object. */
export function parseLiteral(source: Source, tokens: Tokens): Literal | undefined {
  return new LiteralParser(source, tokens).parse();
}

class LiteralParser {
  readonly #literal: Literal;
  readonly #open: string[] = [];
  #row: Row | undefined;
  #data = 0;
  #values = 0;
  #previous: 'open' | 'comma' | 'name' | 'item' = 'open';

  constructor(
    private readonly source: Source,
    private readonly tokens: Tokens,
  ) {
    this.#literal = {
      bracket: tokens.text,
      line: lineAt(tokens.line),
      rows: [],
      form: 'flat',
      weight: 0,
    };
  }

  parse(): Literal | undefined {
    const { tokens } = this;
    do {
      if (this.#showsCode()) return undefined;
      if (tokens.kind === 'end') {
        const problem = `the ${this.#literal.bracket} here is never closed; is the array cut short?`;
        this.#literal.fault ??= { problem, line: this.#literal.line };
        break;
      }
      if (tokens.kind === 'open') this.#enter();
      else if (tokens.kind === 'close') this.#leave();
      else if (tokens.kind === 'atom' || tokens.kind === 'string') this.#addValue();
      else this.#punctuate();
      tokens.advance();
    } while (this.#open.length > 0);
    return this.#literal;
  }

  /** Once there is data, anything odd is a fault in an array, and must not hide that array. */
  #showsCode(): boolean {
    const { kind, text } = this.tokens;
    if (this.#data > 1) return false;
    if (kind === 'open') return this.#previous === 'name';
    if (kind !== 'other' && kind !== 'define') return false;
    if (text === ',' || (text === ';' && this.#literal.bracket === '[')) return false;
    return ':=;'.includes(text) || (this.#literal.form === 'flat' && this.#open.length === 1);
  }

  #enter(): void {
    const depth = this.#open.push(this.tokens.text);
    this.#previous = 'open';
    if (depth > MAX_NESTING) {
      const problem = `the brackets nest too deeply; the limit is ${MAX_NESTING}`;
      throw this.source.error(problem, lineAt(this.tokens.line));
    }
    if (depth > 2) {
      this.#fail('a list opens inside a row; close the row before it, or keep one 2-D array');
    } else if (depth === 2) {
      if (this.#literal.form !== 'nested' && this.#values > 0) this.#fail(OUTSIDE_ROWS);
      this.#literal.form = 'nested';
      this.#startRow();
    }
  }

  #leave(): void {
    const closer = CLOSERS[this.#open.pop() ?? ''];
    if (closer !== this.tokens.text) this.#fail(`found ${this.tokens.text} in place of ${closer}`);
    this.#previous = 'item';
  }

  #addValue(): void {
    const { kind, text, line } = this.tokens;
    const literal = this.#literal;
    if (++this.#values > MAX_CELLS) {
      throw this.source.error(`the array is too big; the limit is ${MAX_CELLS} cells`);
    }
    const value = kind === 'string' ? QUOTED + text : atomValue(text);
    const isName = kind === 'atom' && typeof value === 'string';
    if (isName && text === '...') {
      this.#fail("'...' stands for cells that were not printed; print array.tolist() instead");
    } else if (isName && /^0\d/.test(text)) {
      this.#fail(`${quote(text)} could be octal or several cells; write it without the first 0`);
    }
    if (!isName) this.#data++;
    // Names count for little, because code is full of them.
    literal.weight += kind === 'string' ? text.length : isName ? 0.1 : 1;
    this.#previous = isName ? 'name' : 'item';

    if (literal.form === 'nested' && this.#open.length === 1) this.#fail(OUTSIDE_ROWS);
    const isNewLine = literal.form !== 'nested' && this.#row?.line.number !== line;
    if (!literal.fault) (this.#row && !isNewLine ? this.#row : this.#startRow()).values.push(value);
  }

  #punctuate(): void {
    const { text } = this.tokens;
    const literal = this.#literal;
    if (text === ',') {
      if (this.#previous === 'comma' || this.#previous === 'open') {
        this.#fail('a value is missing before a comma');
      }
    } else if (text === ';' && literal.bracket === '[' && literal.form !== 'nested') {
      literal.form = 'semicolons';
      this.#row = undefined;
    } else if (text === '\uFFFD') {
      this.#fail('the array has a character that is not UTF-8; save the file as UTF-8');
    } else {
      this.#fail(`${quote(text)} does not belong in an array of values; code is not run`);
    }
    this.#previous = 'comma';
  }

  #startRow(): Row {
    const { rows } = this.#literal;
    this.#row = { line: lineAt(this.tokens.line), values: [] };
    if (rows.length < MAX_SIDE) rows.push(this.#row);
    else this.#fail(`the array has too many rows; the limit is ${MAX_SIDE}`);
    return this.#row;
  }

  #fail(problem: string): void {
    this.#literal.fault ??= { problem, line: lineAt(this.tokens.line) };
  }
}

function atomValue(text: string): CellValue {
  if (text.length > 1 && /^0\d/.test(text)) return text;
  const value = valueOf(text);
  if (typeof value === 'number') return value;
  if (HEXADECIMAL.test(text)) return Number(text);
  return valueOf(SUFFIXED.exec(text)?.[1] ?? text);
}
