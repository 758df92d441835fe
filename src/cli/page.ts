import type { Command } from 'commander';
import type { Grid } from '../queries/index.js';
import type { Page } from '../render/text-layout.js';
import { parseWholeNumber } from './whole-number.js';

/** The width to draw in where no terminal gives one. */
const PIPE_COLUMNS = 200;

export interface PageFlags {
  showFloor?: number;
}

export function addPageFlags(command: Command): Command {
  return command.option(
    '--show-floor <z>',
    'draw this floor, not all side by side',
    parseWholeNumber,
  );
}

export function pageFor({ floors }: Grid, { showFloor: floor }: PageFlags): Page {
  if (floor !== undefined && floor >= floors) {
    const range = floors > 1 ? `its floors are 0 to ${floors - 1}` : 'it has one floor, which is 0';
    throw new RangeError(`--show-floor ${floor} is outside the map; ${range}`);
  }
  const { isTTY, columns } = process.stdout;
  return { columns: isTTY && columns > 0 ? columns : PIPE_COLUMNS, floor };
}
