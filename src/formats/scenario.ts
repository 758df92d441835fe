import { checkOptionNames } from '../grid/validate.js';
import type { Point } from '../queries/index.js';
import { MAX_HEAD_LINES } from './limits.js';
import { type Line, Source, hasCells } from './source.js';
import type { ReadOptions } from './options.js';
import { counted, quote } from './wording.js';

export interface ScenarioQuery {
  /** The map's path as the file gives it. Its folder is often wrong. */
  map: string;
  width: number;
  height: number;
  from: Point;
  to: Point;
  /** The published optimal length, rounded: 8 moves, and no corner cutting. */
  length: number;
  /** Where the query is in the file, from 1. */
  line: number;
}

export interface Scenario {
  queries: ScenarioQuery[];
}

const FIELDS = [
  'bucket',
  'map',
  'width',
  'height',
  'start x',
  'start y',
  'goal x',
  'goal y',
  'length',
];
const NUMBERS_AFTER_MAP = FIELDS.length - 2;
const MAX_LINE_LENGTH = 4096;

/** Tells a scenario from a grid whose title is "Version 1" by the file name in its first query. */
export function isScenario({ lines }: Source): boolean {
  const head = lines.slice(0, MAX_HEAD_LINES);
  return head.some(versionOf) && head.some(({ text }) => /^\d+\s.{1,200}\.map\s+\d/i.test(text));
}

/**
 * Reads a `.scen` file of the Moving AI benchmarks.
 *
 * @throws A `FormatError` for a bad file.
 * @example for (const { from, to, length } of readScenario(bytes).queries) check(from, to, length);
 */
export function readScenario(input: Uint8Array | string, options: ReadOptions = {}): Scenario {
  checkOptionNames('readScenario', options, ['name']);
  const source = new Source(input, options.name);
  const lines = source.lines.filter(hasCells);
  // The version may come under a title, but never under a query.
  const index = lines.findIndex(
    (line) => versionOf(line) !== undefined || /^\d+\s.{1,200}\s\d+\s+\d/.test(line.text),
  );
  const versionLine = lines.at(Math.max(index, 0));
  const version = versionLine && versionOf(versionLine);
  if (version === undefined) {
    throw source.error("a scenario starts with the line 'version 1'", versionLine);
  }
  if (Number(version) !== 1) {
    throw source.error(`the version is ${quote(version)}; only 1 and 1.0 are known`, versionLine);
  }
  const queries = lines.slice(index + 1).map((line) => readQuery(source, line));
  if (queries.length === 0) throw source.error('the scenario has no queries');
  return { queries };
}

function versionOf({ text }: Line): string | undefined {
  return /^version\s+([\d.]+)[\s,;]*$/i.exec(text.trim())?.[1];
}

function readQuery(source: Source, line: Line): ScenarioQuery {
  if (line.text.length > MAX_LINE_LENGTH) throw source.error('this line is too long', line);
  const fields = splitFields(line.text.trim());
  if (fields.length !== FIELDS.length) {
    const expected = `${FIELDS.length}: ${FIELDS.join(', ')}`;
    throw source.error(`found ${counted(fields.length, 'field')}; a query has ${expected}`, line);
  }
  const [, , width, height, fromX, fromY, toX, toY, length] = fields.map((field, index) => {
    const name = FIELDS[index];
    const value = /^\d/.test(field) ? Number(field) : NaN;
    const isValid = name === 'length' ? Number.isFinite(value) : Number.isSafeInteger(value);
    if (isValid || name === 'map') return value;
    const kind = name === 'length' ? 'a number' : 'a whole number';
    throw source.error(`the ${name} is ${quote(field)}; it must be ${kind} from 0`, line);
  });
  const from = { x: fromX, y: fromY };
  const to = { x: toX, y: toY };
  for (const { x, y } of [from, to]) {
    if (x >= width || y >= height) {
      throw source.error(`(${x}, ${y}) is outside the ${width}×${height} map`, line);
    }
  }
  return { map: fields[1], width, height, from, to, length, line: line.number };
}

/** Version 1 has tabs and 1.0 has spaces, but editors swap them, and a map's name may hold spaces. */
function splitFields(text: string): string[] {
  const byTabs = text.split('\t').map((field) => field.trim());
  if (byTabs.length >= FIELDS.length) return byTabs.filter((field) => field !== '');
  const words = text.split(/\s+/);
  const name = words.slice(1, -NUMBERS_AFTER_MAP);
  // A name that ends in a number more likely hides a surplus field.
  if (name.length < 2 || Number.isFinite(Number(name.at(-1)))) return words;
  return [words[0], name.join(' '), ...words.slice(-NUMBERS_AFTER_MAP)];
}
