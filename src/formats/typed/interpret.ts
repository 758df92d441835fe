import { WALL } from '../../queries/index.js';
import type { Doubt } from '../doubts.js';
import type { Source } from '../source.js';
import type { CellValue, Legend } from '../options.js';
import { printable } from '../wording.js';
import { applyConventions } from './conventions.js';
import { FLOOR, type Meanings, ROLES, describeMeaning, namedMeanings } from './legend.js';
import { Questions, type Usage } from './questions.js';

/** What a grid holds. */
export interface Census {
  /** In order of first appearance: the symbols, the named and negative numbers, and 0 to 9. */
  usages: readonly Usage[];
  hasOtherNumbers: boolean;
  /** Some of those other numbers: all that differ, unless there are over `most`. */
  otherNumbers: (most: number) => number[];
}

export interface Interpretation {
  /** A number that is not here is its own cost. */
  meanings: Meanings;
  reading: string;
  /** Whether 1 is a wall only because it usually is. */
  assumesOneIsWall: boolean;
}

/** Decides what each value means: by the caller's legend, then by custom, or else not at all. */
export function interpret(
  source: Source,
  { usages, hasOtherNumbers, otherNumbers }: Census,
  legend: Legend,
  doubts: readonly Doubt[],
): Interpretation {
  const counts = new Map(usages.map(({ value, count }) => [value, count]));
  const meanings: Meanings = new Map(
    [...namedMeanings(source, legend)].filter(([value]) => counts.has(value)),
  );
  const numbers = usages.filter(({ value }) => typeof value === 'number' && !meanings.has(value));
  applyConventions(counts, hasOtherNumbers || numbers.length > 0, legend, meanings);

  const questions = new Questions(source, legend, doubts);
  const unknown = usages.filter(({ value }) => !meanings.has(value));
  for (const usage of unknown) {
    if (typeof usage.value === 'string') throw questions.aboutSymbol(usage, unknown, meanings);
    if (usage.value < 0) throw questions.aboutNegative(usage, unknown, otherNumbers);
  }
  checkMarksOccur(source, legend, meanings);

  const zero = numbers.find(({ value }) => value === 0);
  const hasOne = numbers.some(({ value }) => value === 1);
  const costs = numbers.filter(({ value }) => value !== 0 && value !== 1);
  const hasCosts = hasOtherNumbers || costs.length > 0;
  const terrain = [...meanings].filter(([, meaning]) => typeof meaning === 'number');
  const hasWalls = terrain.some(([, meaning]) => meaning === WALL);
  const isDrawn = terrain.some(([value]) => typeof value === 'string');
  // A legend that only adds to a 0/1 grid, such as a cost for 2, leaves it one.
  const isBinary =
    !legend.wall &&
    !hasCosts &&
    !hasWalls &&
    (counts.has(0) ? !meanings.has('.') && !meanings.has(' ') : terrain.length === 0);

  if (isBinary && hasOne) meanings.set(1, WALL);
  if (zero) {
    const isOnlyFloor =
      !hasOne && (legend.wall !== undefined || (!hasCosts && terrain.length === 1));
    if (isBinary && meanings.get(1) === FLOOR) meanings.set(0, WALL);
    else if (isBinary || (isOnlyFloor && (hasWalls || legend.wall))) meanings.set(0, FLOOR);
    else {
      const areLoners = hasOne && !hasOtherNumbers && costs.every(({ count }) => count === 1);
      const loners = areLoners ? costs.map(({ value }) => value).sort() : [];
      throw questions.aboutZero(zero, hasOne, loners);
    }
  }

  const isZeroOne = isBinary && (hasOne || zero !== undefined);
  const kind = isZeroOne ? '0/1 grid' : isDrawn ? 'text grid' : 'grid of costs';
  return {
    meanings,
    reading: [kind, ...describe(meanings, isZeroOne)].join(', '),
    assumesOneIsWall: isBinary && hasOne && (zero !== undefined || !counts.has(0)),
  };
}

/** Without this, a mistyped marker would send the route from some other cell. */
export function checkMarksOccur(source: Source, legend: Legend, meanings: Meanings): void {
  for (const { option, meaning } of ROLES) {
    if (typeof meaning !== 'string' || !legend[option]?.length) continue;
    if (![...meanings.values()].includes(meaning)) {
      throw source.error(`no cell holds a value that \`${option}\` names`);
    }
  }
}

const MAX_DESCRIBED = 6;

/** The walls, and then whatever differs from the text format. */
function describe(meanings: Meanings, isZeroOne: boolean): string[] {
  const groups = new Map<string, CellValue[]>([[describeMeaning(WALL), []]]);
  for (const [value, meaning] of meanings) {
    const isUsual =
      (meaning === FLOOR && (value === '.' || value === ' ' || (value === 0 && isZeroOne))) ||
      (meaning === 'start' && /^s$/i.test(String(value))) ||
      (meaning === 'goal' && /^[eg]$/i.test(String(value)));
    const words = describeMeaning(meaning);
    if (!isUsual) groups.set(words, [...(groups.get(words) ?? []), value]);
  }
  return [...groups]
    .filter(([, values]) => values.length > 0)
    .map(([words, values]) => {
      const shown = values.map((value) => (value === ' ' ? 'a space' : printable(String(value))));
      if (shown.length > MAX_DESCRIBED) shown.splice(MAX_DESCRIBED, Infinity, 'the like');
      return `${shown.join(' or ')} is ${words}`;
    });
}
