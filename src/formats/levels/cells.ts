import { MAX_CELLS } from '../../grid/validate.js';
import type { Source } from '../source.js';
import { counted } from '../wording.js';
import { meansWall } from './names.js';
import { showValue } from './shape.js';
import type { Layer, LayerValue, Patch } from './types.js';

/** Each different value of a layer becomes an object, so they need a limit of their own. */
const MAX_VALUES = 1_000_000;
/** The steps that finding the cells under large tiles may take, for all kinds of tile together. */
const MAX_TILE_WORK = 2_000_000;
const MAX_VALUE = 0xffffffff;

/** A small file can declare many large layers, so their cells count against one limit. */
export class CellBudget {
  #cells = 0;
  #values = 0;
  #tileWork = 0;

  constructor(readonly source: Source) {}

  /** Call this before allocating. */
  spend(width: number, height: number): void {
    this.source.checkSize(width, height);
    this.spendCells(width * height);
  }

  spendCells(count: number): void {
    this.#cells += count;
    if (this.#cells <= MAX_CELLS) return;
    throw this.source.error(`the layers are too big; the limit is ${MAX_CELLS} cells in all`);
  }

  spendOnTile(steps: number): void {
    this.#tileWork += steps;
    if (this.#tileWork <= MAX_TILE_WORK) return;
    throw this.source.error(
      `the tiles are too big; the limit is ${MAX_TILE_WORK} cells under them`,
    );
  }

  countValues(patches: readonly Patch[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const { values } of patches) {
      for (let start = 0, end = 0; start < values.length; start = end) {
        const value = values[start];
        while (end < values.length && values[end] === value) end++;
        if (value === 0) continue;
        const before = counts.get(value) ?? 0;
        if (before === 0 && ++this.#values > MAX_VALUES) {
          throw this.source.error(`the layers hold over ${MAX_VALUES} different values`);
        }
        counts.set(value, before + end - start);
      }
    }
    return counts;
  }
}

/** `owner` is as "layer 'Ground'". */
export function checkCellCount(source: Source, owner: string, found: number, size: number): void {
  if (found === size) return;
  throw source.error(`${owner} has ${counted(found, 'cell')} but its size calls for ${size}`);
}

export function checkCell(source: Source, owner: string, value: unknown, index: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_VALUE) {
    return value;
  }
  throw source.error(
    `cell ${index + 1} of ${owner} is ${showValue(value)}, not a whole number from 0 to ${MAX_VALUE}`,
  );
}

export function cellsFromList(
  source: Source,
  owner: string,
  list: readonly unknown[],
  size: number,
): Uint32Array {
  checkCellCount(source, owner, list.length, size);
  const values = new Uint32Array(size);
  for (let index = 0; index < size; index++) {
    values[index] = checkCell(source, owner, list[index], index);
  }
  return values;
}

export function forEachFilled(
  { patches }: Pick<Layer, 'patches'>,
  visit: (value: number, x: number, y: number, flips: number) => void,
): void {
  for (const { x, y, width, height, values, flips } of patches) {
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0; column < width; column++, index++) {
        if (values[index] !== 0) visit(values[index], x + column, y + row, flips?.[index] ?? 0);
      }
    }
  }
}

export function filledCount({ counts }: Layer): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The values that the layers' cells hold, the commonest of each layer first. */
export function valuesIn(layers: readonly Layer[]): LayerValue[] {
  return layers.flatMap((layer) =>
    [...layer.counts].sort((a, b) => b[1] - a[1]).map(([value]) => ({ layer, value })),
  );
}

export function nameOf({ layer, value }: LayerValue): string | undefined {
  return layer.meanings.get(value)?.name;
}

/** Its own name and its group's, where it has them. */
export function namesOf({ layer, value }: LayerValue): string[] {
  const { name, group } = layer.meanings.get(value) ?? {};
  return [name, group].filter((each) => each !== undefined);
}

export function isNamedWall(held: LayerValue): boolean {
  return namesOf(held).some(meansWall);
}
