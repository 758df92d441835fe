import type { Point } from '../../queries/index.js';
import type { Doubt } from '../doubts.js';
import { MAX_MARKERS } from '../limits.js';
import { makeGrid } from '../make-grid.js';
import { areWallBits } from '../micromouse/wall-lists.js';
import type { Line, Source } from '../source.js';
import type { CellValue, ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { type Interpretation, interpret } from './interpret.js';
import { FLOOR, type Meanings, namedMeanings } from './legend.js';
import type { Usage } from './questions.js';
import { secondThoughts } from './second-thoughts.js';

const MAX_BYTE = 127;
const ZERO = 48;
/** Far more than custom gives a meaning to, so one of so many is sure to be refused. */
const MAX_UNNAMED_VALUES = 500;

export type FinishedMap = Omit<LoadedMap, 'format'> & Pick<Interpretation, 'assumesOneIsWall'>;

/** Collects a typed grid's values in reading order. What they mean, only the whole grid can tell. */
export class Cells {
  /** How many floors share the rows. */
  floors = 1;
  readonly #named: Meanings;
  readonly #usages: Usage[] = [];
  readonly #indexes = new Map<CellValue, number>();
  /** A cost, or the complement of an index into the usages. One byte each until one needs more. */
  #codes: Int8Array | Float64Array;
  #isSmall = true;
  #count = 0;
  #hasOtherNumbers = false;

  constructor(
    private readonly source: Source,
    private readonly options: ReadMapOptions,
    readonly width: number,
    readonly height: number,
  ) {
    source.checkSize(width, height);
    this.#named = namedMeanings(source, options);
    this.#codes = new Int8Array(width * height);
  }

  add(value: CellValue, line: Line): void {
    const isPlainCost =
      typeof value === 'number' &&
      value > 0 &&
      (value > 9 || !Number.isInteger(value)) &&
      !this.#named.has(value);
    const code = isPlainCost ? value : ~this.#tally(value, line);
    if (isPlainCost) this.#hasOtherNumbers = true;
    if (this.#isSmall && !(Number.isInteger(code) && Math.abs(code) <= MAX_BYTE)) {
      this.#codes = new Float64Array(this.#codes);
      this.#isSmall = false;
    }
    this.#codes[this.#count++] = code;
  }

  /** Adds a cell for each character. */
  addCharacters(text: string, line: Line): void {
    for (const character of text) {
      const digit = character.charCodeAt(0) - ZERO;
      this.add(digit >= 0 && digit <= 9 ? digit : character, line);
    }
  }

  /** The finished map. `doubts` are what else might explain values that make no sense. */
  finish(doubts: readonly Doubt[], options = this.options): FinishedMap {
    const { width, floors, source } = this;
    const height = this.height / floors;
    const census = {
      usages: this.#usages,
      hasOtherNumbers: this.#hasOtherNumbers,
      otherNumbers: (most: number): number[] => this.#otherNumbers(most),
    };
    const { meanings, ...rest } = interpret(source, census, options, doubts);
    const byIndex = this.#usages.map(({ value }) => meanings.get(value) ?? Number(value));

    let markerCount = 0;
    for (const [index, { count, line }] of this.#usages.entries()) {
      if (typeof byIndex[index] === 'string' && (markerCount += count) > MAX_MARKERS) {
        throw source.error(`there are too many markers; the limit is ${MAX_MARKERS}`, line);
      }
    }

    const codes = this.#codes;
    const markers: Record<'start' | 'goal', Point[]> = { start: [], goal: [] };
    const shape = { width, height, floors, movement: { vertical: floors > 1 } };
    const grid = makeGrid(source, options, shape, (x, y, z) => {
      const code = codes[(z * height + y) * width + x];
      const meaning = code < 0 ? byIndex[~code] : code;
      if (typeof meaning === 'number') return meaning;
      markers[meaning].push(floors > 1 ? { x, y, z } : { x, y });
      return FLOOR;
    });
    const map = { grid, starts: markers.start, goals: markers.goal };
    return { ...map, ...rest, ...secondThoughts(map, rest.assumesOneIsWall) };
  }

  /** Whether the values are the walls round each cell of a maze, and so no costs. */
  areWallBits(): boolean {
    const values = this.#usages.map(({ value }) => (typeof value === 'number' ? value : NaN));
    const codes = this.#codes;
    const valueAt = (at: number): number => (codes[at] < 0 ? values[~codes[at]] : codes[at]);
    return areWallBits(codes.length, valueAt, this.width);
  }

  holds(value: CellValue): boolean {
    return this.#indexes.has(value);
  }

  #otherNumbers(most: number): number[] {
    const found = new Set<number>();
    for (const code of this.#codes) if (code > 0 && found.add(code).size > most) break;
    return [...found];
  }

  #tally(value: CellValue, line: Line): number {
    let index = this.#indexes.get(value);
    if (index === undefined) {
      index = this.#usages.length;
      if (index === MAX_UNNAMED_VALUES + this.#named.size) this.finish([]);
      this.#usages.push({ value, count: 0, line, column: (this.#count % this.width) + 1 });
      this.#indexes.set(value, index);
    }
    this.#usages[index].count++;
    return index;
  }
}
