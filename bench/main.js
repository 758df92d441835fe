// npm run bench -- [map folder] [--only PART,...] [--maps folder/name,...]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runAnyAngle } from './any-angle.js';
import { runRepairs, runWalkers } from './flow-fields.js';
import { generatedMaps, publishedMaps } from './maps.js';
import { printTable } from './measure.js';
import { RACES, runRace } from './races.js';
import { runEdits, runMemory, runRanges, runShortQueries } from './scaling.js';
import { runThreads } from './threads.js';

const SCALING = {
  edits: runEdits,
  short: runShortQueries,
  memory: runMemory,
  repairs: runRepairs,
  walkers: runWalkers,
  ranges: runRanges,
  threads: runThreads,
};
const PARTS = [...Object.keys(RACES), 'anyAngle', ...Object.keys(SCALING)];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, maps: { type: 'string' } },
});
const parts = values.only?.split(',') ?? PARTS;
if (!parts.every((part) => PARTS.includes(part))) {
  console.error(`--only takes any of ${PARTS.join(', ')}.`);
  process.exit(2);
}
const [folder] = positionals;
const maps = folder
  ? publishedMaps(resolve(process.env.INIT_CWD ?? '.', folder), values.maps?.split(','))
  : generatedMaps();

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, ${cpus().length} cores`);
const summary = parts.filter((part) => part in RACES).flatMap((part) => runRace(RACES[part], maps));
if (parts.includes('anyAngle')) summary.push(...(await runAnyAngle(maps)));
for (const part of parts) await SCALING[part]?.(maps);
if (summary.length > 0) {
  const header = ['Work', ...maps.map(({ name }) => name), 'Geometric mean'];
  printTable('The fastest correct rival’s time over ours', header, summary);
}
