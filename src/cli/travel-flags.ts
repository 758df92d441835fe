// The flags for a query's own rules, which solve and field share.
import { type Command, InvalidArgumentError } from 'commander';
import type { FloodOptions, Grid } from '../queries/index.js';
import { type Axes, type Coordinates, collectPoint, pointsOn } from './points.js';
import { parseWholeNumber } from './whole-number.js';

export interface TravelFlags {
  avoid?: Coordinates[];
  unitSize?: number;
  turnCost?: number;
  maxCost?: number;
  portal?: { ends: Coordinates[]; cost?: number }[];
}

export function addTravelFlags(command: Command): Command {
  return command
    .optionsGroup('Rules of travel:')
    .option('--avoid <x,y[,z]>', 'a cell to treat as a wall; repeatable', collectPoint)
    .option('--unit-size <n>', 'move an n×n square, named by its top left cell', parseWholeNumber)
    .option('--turn-cost <n>', 'the cost of each change of direction', parseAmount)
    .option('--max-cost <n>', 'reach no cell that costs more', parseAmount)
    .option(
      '--portal <x,y:x,y[:cost]>',
      'a one-way jump, costing 1 by default; on floors, x,y,z; repeatable',
      collectPortal,
    )
    .optionsGroup('Options:');
}

export function travelOptions(flags: TravelFlags, grid: Grid, axes: Axes): FloodOptions {
  if (grid.hex && (flags.unitSize ?? 1) > 1)
    throw new RangeError('--unit-size makes a square unit, but this map has hexagons');
  return {
    avoid: flags.avoid && pointsOn(grid, axes, '--avoid', flags.avoid),
    unitSize: flags.unitSize,
    turnCost: flags.turnCost,
    maxCost: flags.maxCost,
    portals: flags.portal?.map(({ ends, cost }) => {
      const [from, to] = pointsOn(grid, axes, '--portal', ends);
      return { from, to, cost };
    }),
  };
}

export function parseAmount(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Use a number from 0, such as 2 or 1.5.');
}

function collectPortal(text: string, earlier: TravelFlags['portal'] = []): TravelFlags['portal'] {
  const parts = text.split(':');
  if (parts.length < 2 || parts.length > 3)
    throw new InvalidArgumentError('Use two cells and a colon, such as 1,1:8,8.');
  const ends = parts.slice(0, 2).flatMap((part) => collectPoint(part));
  return [...earlier, { ends, cost: parts.length === 3 ? parseAmount(parts[2]) : undefined }];
}
