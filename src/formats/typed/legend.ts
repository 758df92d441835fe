import { WALL } from '../../queries/index.js';
import type { Source } from '../source.js';
import type { CellValue, Legend } from '../options.js';
import { quote } from '../wording.js';
import { plainText } from './plain-text.js';
import { valueOf } from './values.js';

/** A cost, which may be `WALL`, or a marker. */
export type Meaning = number | 'start' | 'goal';
export type Meanings = Map<CellValue, Meaning>;

export const FLOOR = 1;

export const ROLES = [
  { option: 'wall', meaning: WALL },
  { option: 'floor', meaning: FLOOR },
  { option: 'startMark', meaning: 'start' },
  { option: 'goalMark', meaning: 'goal' },
] as const;

/** What the caller's options say that values mean. */
export function namedMeanings(source: Source, legend: Legend): Meanings {
  const meanings: Meanings = new Map();
  const name = (given: CellValue, meaning: Meaning): void => {
    const value = typeof given === 'string' ? valueOf(plainText(given)) : given;
    const earlier = meanings.get(value) ?? meaning;
    if (earlier !== meaning) {
      const both = `both ${describeMeaning(earlier)} and ${describeMeaning(meaning)}`;
      throw source.error(`${quote(String(given))} cannot be ${both}; name it once`);
    }
    meanings.set(value, meaning);
  };
  for (const { option, meaning } of ROLES) {
    for (const value of legend[option] ?? []) name(value, meaning);
  }
  for (const [value, cost] of Object.entries(legend.cost ?? {})) name(value, cost);

  for (const [value, meaning] of [...meanings]) {
    if (typeof value !== 'string' || typeof meaning !== 'string') continue;
    for (const spelling of [value.toLowerCase(), value.toUpperCase()]) {
      if (!meanings.has(spelling)) meanings.set(spelling, meaning);
    }
  }
  return meanings;
}

export function describeMeaning(meaning: Meaning): string {
  if (typeof meaning === 'string') return `a ${meaning}`;
  if (meaning === WALL) return 'a wall';
  return meaning === FLOOR ? 'floor' : `a cost of ${meaning}`;
}
