import type { Line } from '../source.js';

const MAX_LENGTH = 200;

/** The numbers of a short line of whole numbers, such as the "6 5" above an online judge's grid. */
export function integersIn({ text }: Line): number[] | undefined {
  const fields = text
    .slice(0, MAX_LENGTH)
    .split(/[\s,;"]+/)
    .filter(Boolean);
  const isWhole = (field: string): boolean => /^(0|[1-9]\d{0,6})$/.test(field);
  return text.length <= MAX_LENGTH && fields.every(isWhole) ? fields.map(Number) : undefined;
}

/** The coordinates of a start and then a goal, as written. */
export interface Endpoints {
  numbers: number[];
  line: Line;
}

/** What an online judge puts around a grid. */
export interface Frame {
  sizeLine: Line;
  /** The lines between the size and any endpoints, floor after floor. */
  rows: readonly Line[];
  floors: number;
  /** False for floors of one cell, or whose size is not in the order floors, rows, columns. */
  isUsual: boolean;
  endpoints?: Endpoints;
  /** Most judges give rows and then columns, but some do the reverse. */
  isRowFirst: boolean;
  /** One more number on the size line, such as a time limit. */
  extra?: number;
}

/** How many cells these rows have across. */
export type Measure = (rows: readonly Line[]) => number;

/** Where the floors, the rows and the columns may be in a size line. The first is the usual. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** How many lines might belong to a size line, from the fewest. */
export function lengthsUnder(sizeLine: Line): number[] {
  const numbers = integersIn(sizeLine) ?? [];
  const flat = numbers.slice(0, 2).flatMap((height) => [height, height + 1, height + 2]);
  const stacked = ORDERS.map(([floors, height]) => numbers[floors] * numbers[height]);
  return [...new Set([...flat, ...stacked])].filter((length) => length > 0).sort((a, b) => a - b);
}

/** Each way in which the first of these lines, which have cells, is a size that fits the rest. */
export function framesOf(lines: readonly Line[], widthOf: Measure): Frame[] {
  const flat = flatFrameOf(lines, widthOf);
  return [...(flat ? [flat] : []), ...stackedFramesOf(lines, widthOf)];
}

function stackedFramesOf(lines: readonly Line[], widthOf: Measure): Frame[] {
  const [sizeLine] = lines;
  const numbers = integersIn(sizeLine) ?? [];
  if (numbers.length !== 3 && numbers.length !== 4) return [];
  return ORDERS.flatMap((order) => {
    const [floors, height, width] = order.map((index) => numbers[index]);
    const isInOrder = order === ORDERS[0];
    // A flat grid with a 1 after its size is not a stack of single rows.
    if (height < (isInOrder ? 1 : 2) || floors === 0 || floors * height !== lines.length - 1)
      return [];
    const rows = lines.slice(1);
    if (widthOf(rows) !== width) return [];
    const isUsual = isInOrder && height * width > 1;
    return { sizeLine, rows, floors, isUsual, isRowFirst: true, extra: numbers.at(3) };
  });
}

function flatFrameOf(lines: readonly Line[], widthOf: Measure): Frame | undefined {
  const [sizeLine] = lines;
  const numbers = integersIn(sizeLine) ?? [];
  if (![1, 2, 3, 5, 6].includes(numbers.length)) return undefined;
  const inline = numbers.length > 4 ? { numbers: numbers.splice(-4), line: sizeLine } : undefined;
  const [first, second = first] = numbers;
  // A 1 above a single value is a column of two cells, and not a puzzle of one.
  if (numbers.length === 1 && first === 1 && lines.length === 2) return undefined;

  for (const [height, width] of [
    [first, second],
    [second, first],
  ]) {
    const spare = lines.length - 1 - height;
    if (height === 0 || spare < 0 || spare > (inline ? 0 : 2)) continue;
    const layouts = [
      { rows: lines.slice(1, 1 + height), others: lines.slice(1 + height) },
      { rows: lines.slice(1 + spare), others: lines.slice(1, 1 + spare) },
    ];
    // In a grid four wide either end could be the endpoints, and the end with larger numbers is.
    const layout = layouts
      .map(({ rows, others }) => ({ rows, endpoints: inline ?? endpointsIn(others) }))
      .filter(({ rows, endpoints }) => (spare === 0 || endpoints) && widthOf(rows) === width)
      .sort((a, b) => Number(passesOne(b.endpoints)) - Number(passesOne(a.endpoints)))
      .at(0);
    if (!layout) continue;
    const isRowFirst = height === first;
    return { sizeLine, ...layout, floors: 1, isUsual: true, isRowFirst, extra: numbers.at(2) };
  }
  return undefined;
}

function endpointsIn(lines: readonly Line[]): Endpoints | undefined {
  const parts = lines.map((line) => integersIn(line) ?? []);
  const isWhole = lines.length > 0 && parts.every(({ length }) => length * lines.length === 4);
  return isWhole ? { numbers: parts.flat(), line: lines[0] } : undefined;
}

function passesOne(endpoints: Endpoints | undefined): boolean {
  return endpoints?.numbers.some((number) => number > 1) ?? false;
}
