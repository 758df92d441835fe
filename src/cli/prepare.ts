import type { Command } from 'commander';
import { MOST_INDEX_BYTES } from '../prepared/route-index.js';
import { type Grid, type PreparedGrid, loadPrepared, prepare } from '../queries/index.js';
import { fileError, readBytes } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { note } from './output.js';
import { progressBar } from './progress.js';
import { checkNotInput, saveFile } from './save.js';

export function addPrepare(program: Command): void {
  addMapCommand(program, 'prepare')
    .description('build an index that makes routes on an unchanging map quick')
    .requiredOption('--out <file>', 'where to save the index; - for standard output')
    .addHelpText(
      'after',
      `
An index fits one map under one movement rule, so read the map with the same flags later.

Examples:
  floodpath prepare arena.map --out arena.index
  floodpath solve arena.map --index arena.index --from 1,11 --to 40,30
  floodpath scen arena.map.scen --index arena.index`,
    )
    .action(run);
}

async function run(path: string, flags: MapFlags & { out: string }): Promise<void> {
  const map = await loadMapBy(path, flags);
  checkNotInput(flags.out, path);
  const bar = progressBar();
  const onProgress = (done: number, total: number): void => {
    if (done === 1) bar.start(total, done);
    bar.update(done);
  };
  const began = performance.now();
  const bytes = prepare(map.grid, { onProgress }).toBytes();
  const seconds = (performance.now() - began) / 1000;
  bar.stop();
  await saveFile(flags.out, bytes);
  noteReading(path, map, flags);
  note(`Prepared in ${seconds.toFixed(2)} s; the index has ${bytes.length} bytes.`);
}

export async function loadIndex(path: string, grid: Grid): Promise<PreparedGrid> {
  const bytes = await readBytes(path, MOST_INDEX_BYTES);
  try {
    return loadPrepared(grid, bytes);
  } catch (error) {
    throw fileError(error, path);
  }
}
