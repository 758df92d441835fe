import type { FormatError } from '../format-error.js';
import type { CellValue, Legend } from '../options.js';
import { quote } from '../wording.js';
import { nameOf, namesOf, valuesIn } from './cells.js';
import { findNamed, listed, unique } from './names.js';
import { whichLayer } from './offers.js';
import type { Request } from './request.js';
import type { LayerValue } from './types.js';

export const isNumeral = (wanted: CellValue): boolean => /^-?[\d.]+$/.test(String(wanted));
export const meansEmpty = (wanted: CellValue): boolean => String(wanted) === '0';

function showWanted(wanted: CellValue): string {
  return isNumeral(wanted) ? String(wanted) : quote(String(wanted));
}

/** "3", or "3 'water'". */
export function showHeld(held: LayerValue): string {
  const name = nameOf(held);
  return name === undefined ? String(held.value) : `${held.value} ${quote(name)}`;
}

/** The values with this number or name that the layers read hold or define. */
export function findValues(request: Request, wanted: CellValue): LayerValue[] {
  const { source, options, level, layers } = request;
  if (!isNumeral(wanted)) {
    const defined = layers.flatMap((layer) =>
      [...layer.meanings.keys()].map((value) => ({ layer, value })),
    );
    const named = findNamed(defined, String(wanted), namesOf);
    // Tiles of a missing tileset may have this class too.
    if (named.length > 0) requireMeanings(request);
    const held = named.filter(({ layer, value }) => layer.counts.has(value));
    return held.length > 0 ? held : named;
  }
  const value = Number(wanted);
  const holders = layers.filter(({ counts }) => counts.has(value));
  if (level.format === 'ldtk' && holders.length > 1 && !options.layers?.length) {
    throw source.ask(whichLayer(`several layers have a value ${value} of their own`, holders));
  }
  const found = holders.length > 0 ? holders : layers.filter(({ meanings }) => meanings.has(value));
  return found.map((layer) => ({ layer, value }));
}

/** `alsoTakes` continues the list of what the option takes. */
export function unknownValue(
  request: Request,
  option: keyof Legend,
  wanted: CellValue,
  alsoTakes = '',
): FormatError {
  const unknown = isNumeral(wanted) ? undefined : firstUnknown(request);
  const known = listed(valuesIn(request.layers).map(showHeld));
  const problem = `\`${option}\` ${showWanted(wanted)} matches nothing in the layers read`;
  return unknown ?? request.source.error(`${problem}; their values are ${known}${alsoTakes}`);
}

/** Why some tile of the layers read is not known, if one is not. */
export function firstUnknown({ layers }: Request): FormatError | undefined {
  for (const { meanings } of layers) {
    for (const { unknown } of meanings.values()) if (unknown) return unknown;
  }
  return undefined;
}

export function requireMeanings(request: Request): void {
  const unknown = firstUnknown(request);
  if (unknown) throw unknown;
}

/** A list may have numbers that this map does not use, so that one list serves a whole game. */
export function pickValues(
  request: Request,
  option: keyof Legend,
  list: readonly CellValue[],
): LayerValue[] {
  const wanted = unique(list).filter((value) => !meansEmpty(value));
  const found = wanted.map((value) => findValues(request, value));
  const isUseful = list.some(meansEmpty) || found.some((values) => values.length > 0);
  for (const [index, value] of wanted.entries()) {
    if (found[index].length > 0 || (isUseful && isNumeral(value))) continue;
    throw unknownValue(request, option, value);
  }
  return found.flat();
}
