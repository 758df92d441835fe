import { WALL } from '../../queries/index.js';
import type { CellValue, Legend } from '../options.js';
import { FLOOR, type Meaning, type Meanings } from './legend.js';
import { INFINITY } from './values.js';

/** Walls in any drawing. */
const SOLID = /^[#█▓■◼⬛🧱\u2500-\u257F]$/u;
/** Walls where nothing else is, for beside `#` they are as often a route, a trap or a goal. */
const LIKELY_WALL = /^[%Xx*@W▒]$/;
/** Floor in any drawing. */
const BLANK = /^[. ·□◻⬜]$/;
/** Floor where nothing else is. */
const LIKELY_FLOOR = /^[-_oO*░]$/;

export function looksLikeWall(character: string): boolean {
  return SOLID.test(character) || LIKELY_WALL.test(character) || /^[+|]$/.test(character);
}

/** The values of one grid, and what is known so far of their meanings. */
class Evidence {
  constructor(
    readonly counts: ReadonlyMap<CellValue, number>,
    readonly meanings: Meanings,
  ) {}

  /** The symbols that match and have no meaning yet. */
  open(pattern: RegExp): string[] {
    return [...this.counts.keys()].filter(
      (value): value is string =>
        typeof value === 'string' && !this.meanings.has(value) && pattern.test(value),
    );
  }

  has(meaning: Meaning): boolean {
    return [...this.meanings.values()].includes(meaning);
  }

  assign(pattern: RegExp, meaning: Meaning): void {
    for (const symbol of this.open(pattern)) this.meanings.set(symbol, meaning);
  }

  /** The symbol that matches, if no other does. */
  soleSymbol(pattern: RegExp, cells: 'one' | 'several'): string | undefined {
    const symbols = this.open(pattern);
    const isInOneCell = this.counts.get(symbols[0]) === 1;
    return symbols.length === 1 && isInOneCell === (cells === 'one') ? symbols[0] : undefined;
  }

  /** Gives a meaning that nothing has yet to the only symbol that could have it. */
  fill(pattern: RegExp, cells: 'one' | 'several', meaning: Meaning): void {
    const symbol = this.soleSymbol(pattern, cells);
    if (symbol !== undefined && !this.has(meaning)) this.meanings.set(symbol, meaning);
  }
}

/** Adds to `meanings` what custom makes plain about the symbols that the caller did not name. */
export function applyConventions(
  counts: ReadonlyMap<CellValue, number>,
  hasNumbers: boolean,
  legend: Legend,
  meanings: Meanings,
): void {
  const evidence = new Evidence(counts, meanings);
  const hasAll = (...values: CellValue[]): boolean => values.every((value) => counts.has(value));

  const hasOwnMarkers = evidence.open(/^[se]$/i).length > 0;
  if (hasAll('%', 'P', '.') && (hasAll(' ') || hasAll('-')) && !hasOwnMarkers) {
    // Pac-Man heads for the food, past capsules and ghosts.
    if (!legend.goalMark) evidence.assign(/^\.$/, 'goal');
    evidence.assign(/^[-oG]$/, FLOOR);
  }

  evidence.assign(SOLID, WALL);
  evidence.assign(INFINITY, WALL);
  evidence.assign(BLANK, FLOOR);
  // With numbers in it, such a drawing is a table with ruled lines.
  if (hasAll('+', '-', '|') && !hasNumbers && !evidence.has(WALL)) evidence.assign(/^[-+|]$/, WALL);
  if (!hasAll(0, 1)) evidence.fill(LIKELY_WALL, 'several', WALL);
  if (evidence.has(WALL) && !hasNumbers) evidence.fill(LIKELY_FLOOR, 'several', FLOOR);

  if (!legend.startMark) evidence.assign(/^s$/i, 'start');
  if (!legend.goalMark) evidence.assign(/^[eg]$/i, 'goal');
  const hasMarkers = evidence.has('start') || evidence.has('goal');
  if (!hasMarkers && evidence.soleSymbol(/^a$/i, 'one') && evidence.soleSymbol(/^b$/i, 'one')) {
    evidence.assign(/^a$/i, 'start');
    evidence.assign(/^b$/i, 'goal');
  }
  if (!legend.startMark && (evidence.has(WALL) || hasAll(0, 1))) {
    evidence.fill(/^[p@]$/i, 'one', 'start');
  }
  if (!legend.goalMark && evidence.has('start')) evidence.fill(/^[ft]$/i, 'one', 'goal');
}
