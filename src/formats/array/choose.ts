import type { Source } from '../source.js';
import { MAX_QUOTED, counted, quote } from '../wording.js';
import type { FoundArray } from './scan.js';
import { stringRowsOf } from './shape.js';

const POINTS_NAME = /wall|obstacle|block|point|coord|position|path|route/i;

/** The array that is the grid: the one that `level` names, or the only one that could be. */
export function chooseArray(
  source: Source,
  arrays: readonly FoundArray[],
  level: string | undefined,
): FoundArray {
  const likely =
    [arrays.filter(isWide), arrays.filter(isTable)].find(({ length }) => length > 0) ?? arrays;
  const largest = likely.reduce((best, array) => (array.weight > best.weight ? array : best));
  const rivals = likely.filter((array) => array === largest || isRival(array, largest));
  const isUsable = (name: string): boolean =>
    name.length <= MAX_QUOTED && rivals.filter((rival) => rival.name === name).length === 1;
  const names = rivals.map(({ name }, index) =>
    name !== undefined && isUsable(name) ? name : String(index + 1),
  );
  const choices = names.map((name, index) => ({
    label: `the array on line ${rivals[index].line.number}`,
    options: { level: name },
  }));
  const ask = (message: string): Error =>
    source.ask({ kind: 'several-maps', facts: { count: rivals.length }, message, choices });

  if (level !== undefined) {
    const chosen = names.includes(level)
      ? rivals[names.indexOf(level)]
      : arrays.find(({ name }) => name === level);
    if (chosen) return chosen;
    throw ask(`no array is called ${quote(level)}`);
  }
  if (rivals.length > 1) throw ask(`the file has ${counted(rivals.length, 'grid')}`);
  if (!isPointList(largest)) return largest;
  throw source.ask(
    {
      kind: 'not-a-grid',
      facts: { seems: 'points' },
      message: `${names[0]} looks like a list of points, which is not read`,
      choices: [{ ...choices[0], label: 'it is a grid' }],
    },
    largest.line,
  );
}

/** Whether an array has rows, and is not the table of directions that searches have. */
function isTable(array: FoundArray): boolean {
  const { form, rows, sizes, fault } = array;
  if (fault) return array.weight >= 4;
  if (isDirections(array)) return false;
  return form !== 'flat' || sizes.length === 2 || rows.length > 1 || !!stringRowsOf(array);
}

/** Whether a table is more than a list of points or a `{0}`. */
function isWide(array: FoundArray): boolean {
  const isPairs = array.form === 'nested' && array.rows.every(({ values }) => values.length === 2);
  return isTable(array) && array.weight >= 4 && (!isPairs || array.fault !== undefined);
}

/** Pairs such as `walls = [[1, 2], [3, 4]]`, which would pass for costs two cells wide. */
function isPointList({ name = '', form, rows, fault }: FoundArray): boolean {
  return (
    !fault &&
    form === 'nested' &&
    POINTS_NAME.test(name) &&
    rows.every(({ values }) => values.length === 2 && values.every(Number.isInteger)) &&
    rows.some(({ values }) => values.some((value) => Number(value) > 1))
  );
}

function isDirections({ rows }: FoundArray): boolean {
  const isPairs = rows.every(({ values }) => values.length === 2);
  if (!isPairs || (rows.length !== 4 && rows.length !== 8)) return false;
  const values = rows.flatMap((row) => row.values);
  return values.includes(-1) && values.every((value) => Math.abs(Number(value)) <= 2);
}

/** A smaller array competes if it is a sound rectangle, or a broken one of some size. */
function isRival(array: FoundArray, largest: FoundArray): boolean {
  if (array.fault) return array.weight >= Math.max(9, largest.weight / 4);
  // The layers or levels of a game, each a flat list that a `width` cuts into rows.
  const isTwin =
    array.form === 'flat' && largest.form === 'flat' && array.weight === largest.weight;
  if (isTwin && array.weight > 4) return true;
  const widths = (stringRowsOf(array) ?? array.rows).map((row) =>
    'text' in row ? row.text.length : row.values.length,
  );
  const isRectangle = widths.length > 1 && widths.every((width) => width === widths[0]);
  return array.weight >= 4 && (isRectangle || array.sizes.length === 2 || array.form === 'nested');
}
