import { WALL_BITS, areWallBits } from '../micromouse/wall-lists.js';
import { LEGEND_OPTIONS, refuseOptionsBut } from '../read-options.js';
import type { Reader } from '../reader.js';
import type { Line, Source } from '../source.js';
import { Cells } from '../typed/cells.js';
import { namedMeanings } from '../typed/legend.js';
import { countCharacters } from '../typed/plain-text.js';
import { raggedRow, usualWidth } from '../typed/rows.js';
import { INFINITY, valueOf } from '../typed/values.js';
import type { CellValue, ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { chooseArray } from './choose.js';
import type { Constants } from './constants.js';
import { QUOTED } from './literal.js';
import { hasArray, isXml } from './recognise.js';
import { type FoundArray, scan } from './scan.js';
import { type Shape, shapeOf, stringRowsOf } from './shape.js';

/** Keys of level editors' files, whose arrays hold tile numbers and not costs. */
const EDITOR_KEY = /"(tilewidth|tilesets|layerInstances|intGridCsv)"\s*:/;
/** Far more cells than a micromouse maze has. */
const MOST_WALL_BITS = 2 ** 16;
const TILED_LUA = /\btiledversion = "/;
const ENDPOINT_NAME = /\b(start|goal|end|destination)["']?\s{0,9}[=:]\s{0,9}[[({]/i;

/** Array literals from source code, printed output and JSON. It also turns away other XML. */
export const arrayReader: Reader = {
  recognises: (source) => isXml(source) || hasArray(source),
  read: readArray,
};

function readArray(source: Source, options: ReadMapOptions): LoadedMap {
  if (options.format === undefined) refuseOtherDocuments(source);
  refuseOptionsBut([...LEGEND_OPTIONS, 'level'], 'an array', source, options);
  const { arrays, constants } = scan(source);
  if (arrays.length === 0) {
    throw source.error(
      'found no array of rows, such as [[0, 1], [0, 0]], and no Tiled or LDtk map; ' +
        'if brackets are cells of a drawing, use `format` text',
    );
  }
  const array = chooseArray(source, arrays, options.level);
  if (array.fault) throw source.error(array.fault.problem, array.fault.line);
  if (!options.format) refuseWallBits(source, array);

  const strings = stringRowsOf(array);
  const shape = strings ? shapeOfStrings(source, strings) : shapeOf(source, array, constants);
  const cells = new Cells(source, options, shape.width, shape.height);
  if (strings) for (const row of strings) cells.addCharacters(row.text, row);
  else fill(cells, array, shape, resolverOf(source, options, constants));

  const { grid, starts, goals, reading, doubts, alternatives } = cells.finish([]);
  const notes = [
    `${reading}, from the array ${array.name ? `${array.name} ` : ''}on line ${array.line.number}`,
    ...shape.notes,
  ];
  if (starts.length === 0 && ENDPOINT_NAME.test(source.text)) {
    notes.push('a start or goal outside the array is not read');
  }
  return {
    grid,
    starts,
    goals,
    format: 'array',
    reading: notes.join('; '),
    doubts,
    ...(alternatives && { alternatives }),
  };
}

function refuseOtherDocuments(source: Source): void {
  if (isXml(source)) {
    throw source.error('this is XML or HTML, but not a Tiled map; open the .tmx file, or a grid');
  }
  if (EDITOR_KEY.test(source.text)) {
    const hasRows = scan(source).arrays.some(({ form, fault }) => form === 'nested' && !fault);
    throw source.ask({
      kind: 'not-a-grid',
      facts: { seems: 'tile numbers' },
      message: 'this JSON is from Tiled or LDtk, but is not a whole map; open the map',
      choices: hasRows ? [{ label: 'its numbers as they are', options: { format: 'array' } }] : [],
    });
  }
  if (TILED_LUA.test(source.text)) {
    throw source.error("this is Tiled's export for Lua; open the .tmx or .tmj file");
  }
}

function refuseWallBits(source: Source, { rows, weight }: FoundArray): void {
  if (weight > MOST_WALL_BITS) return;
  const values = rows.flatMap((row) => row.values).map(Number);
  if (!areWallBits(values.length, (at) => values[at], rows.at(0)?.values.length)) return;
  const asCosts = { label: 'the numbers are costs', options: { format: 'array' as const } };
  throw source.ask({ ...WALL_BITS, choices: values.includes(0) ? [] : [asCosts] });
}

function shapeOfStrings(source: Source, rows: readonly Line[]): Shape {
  const widths = rows.map(({ text }) => countCharacters(text));
  const width = usualWidth(widths);
  const odd = widths.findIndex((length) => length !== width);
  if (odd !== -1) throw raggedRow(source, rows[odd], widths[odd], width);
  return { width, height: rows.length, isFlat: false, notes: [] };
}

type Resolver = (text: string) => CellValue;

/** Takes the quotes off a string, and turns a name into its number unless the legend has it. */
function resolverOf(source: Source, options: ReadMapOptions, constants: Constants): Resolver {
  const named = namedMeanings(source, options);
  const known = new Map<string, CellValue>();
  return (text) => {
    if (text.startsWith(QUOTED)) return valueOf(text.slice(1));
    let value = known.get(text);
    if (value === undefined) {
      const isConstant = /^[a-z_]\w*$/i.test(text) && !named.has(text) && !INFINITY.test(text);
      value = (isConstant ? constants.evaluate(text) : undefined) ?? text;
      known.set(text, value);
    }
    return value;
  };
}

function fill(cells: Cells, array: FoundArray, shape: Shape, resolve: Resolver): void {
  let count = 0;
  for (const [y, { line, values }] of array.rows.entries()) {
    for (const value of values) cells.add(typeof value === 'string' ? resolve(value) : value, line);
    count += values.length;
    for (; !shape.isFlat && count < (y + 1) * shape.width; count++) cells.add(0, line);
  }
  for (; count < shape.width * shape.height; count++) cells.add(0, array.line);
}
