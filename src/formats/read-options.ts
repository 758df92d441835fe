import {
  MOVEMENT_NAMES,
  checkChoice,
  checkMovement,
  checkOptionNames,
  show,
} from '../grid/validate.js';
import { movementOf } from './make-grid.js';
import type { Source } from './source.js';
import type { Movement } from '../queries/index.js';
import { MAP_FORMATS, type ReadMapOptions } from './options.js';

type Name = keyof ReadMapOptions;
type Shape = [isRight: (value: unknown) => boolean, wanted: string];

const isText = (value: unknown): boolean => typeof value === 'string';
const isValue = (value: unknown): boolean =>
  Number.isFinite(value) || (isText(value) && value !== '');
const isCost = (value: unknown): boolean => typeof value === 'number' && value > 0;

const TEXT: Shape = [isText, 'a string'];
const SWITCH: Shape = [(value): boolean => typeof value === 'boolean', 'true or false'];
const VALUES: Shape = [
  (value): boolean => Array.isArray(value) && value.every(isValue),
  "an array of finite numbers or strings, such as [0] or ['%']",
];

const POINTS: Shape = [Array.isArray, 'an array of points'];

const SHAPES: Record<Exclude<Name, 'format' | keyof Movement>, Shape> = {
  name: TEXT,
  wall: VALUES,
  floor: VALUES,
  startMark: VALUES,
  goalMark: VALUES,
  cost: [
    (value): boolean =>
      typeof value === 'object' &&
      value !== null &&
      !Array.isArray(value) &&
      Object.values(value).every(isCost),
    "an object of costs above 0, such as { '~': 5 }",
  ],
  level: TEXT,
  layers: [(value): boolean => Array.isArray(value) && value.every(isText), 'an array of names'],
  wallProperty: TEXT,
  costProperty: TEXT,
  readFile: [(value): boolean => typeof value === 'function', 'a function'],
  wholeTiles: SWITCH,
  lattice: SWITCH,
  gridLines: [(value): boolean => value === 'erase' || value === 'keep', "'erase' or 'keep'"],
  floors: [(value): boolean => Number.isInteger(value) && isCost(value), 'a whole number from 1'],
  starts: POINTS,
  goals: POINTS,
};

const NAMES = [...Object.keys(SHAPES), 'format', ...MOVEMENT_NAMES];

export function isReadOption(name: string): boolean {
  return NAMES.includes(name);
}

export function checkReadOptions(options: ReadMapOptions): void {
  checkOptionNames('readMap', options, NAMES);
  checkMovement(movementOf(options));
  if (options.format !== undefined) checkChoice('format', options.format, MAP_FORMATS);
  for (const [name, [isRight, wanted]] of Object.entries(SHAPES)) {
    const value: unknown = options[name as Name];
    if (value !== undefined && !isRight(value)) {
      throw new TypeError(`${name} is ${show(value)}; pass ${wanted}.`);
    }
  }
}

/** The options that only some formats take. */
const FORMAT_OPTIONS = [
  'wall',
  'floor',
  'startMark',
  'goalMark',
  'cost',
  'level',
  'layers',
  'wallProperty',
  'costProperty',
  'wholeTiles',
  'lattice',
  'gridLines',
  'floors',
] as const;

export type FormatOption = (typeof FORMAT_OPTIONS)[number];
export const LEGEND_OPTIONS: readonly FormatOption[] = [
  'wall',
  'floor',
  'startMark',
  'goalMark',
  'cost',
];

/** An option that is ignored would give a wrong answer silently. `what` is as "a Tiled map". */
export function refuseOptionsBut(
  taken: readonly FormatOption[],
  what: string,
  source: Source,
  options: ReadMapOptions,
): void {
  for (const name of FORMAT_OPTIONS) {
    if (options[name] === undefined || options[name] === false || taken.includes(name)) continue;
    throw source.error(`\`${name}\` does not apply to ${what}; leave it out`);
  }
}
