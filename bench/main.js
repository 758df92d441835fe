// npm run bench -- [map folder] [--only PART,...] [--maps folder/name,...] [--rows ROW,...]
//                  [--queries N]
// `--rows` picks among the rows of the part `games`. `--queries` is for it, `frames` and the races.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runAnyAngle } from './any-angle.js';
import { runRepairs, runWalkers } from './flow-fields.js';
import { runFrames } from './frames.js';
import { GAME_ROWS, runGames } from './games.js';
import { runGrowth } from './growth.js';
import { generatedMaps, publishedMaps } from './maps.js';
import { printTable } from './measure.js';
import { RACES, runRace } from './races.js';
import { runEdits, runMemory, runRanges, runShortQueries } from './scaling.js';
import { runShortOptions } from './short-options.js';
import { runThreads } from './threads.js';
import { WORLD_RACES } from './world-races.js';
import { runWorstRepair } from './worst-repair.js';

const UNRIVALLED = {
  games: runGames,
  frames: runFrames,
  growth: runGrowth,
  edits: runEdits,
  short: runShortQueries,
  shortOptions: runShortOptions,
  memory: runMemory,
  repairs: runRepairs,
  worstRepair: runWorstRepair,
  walkers: runWalkers,
  ranges: runRanges,
  threads: runThreads,
};
const PARTS = [
  ...Object.keys(RACES),
  'anyAngle',
  ...Object.keys(WORLD_RACES),
  ...Object.keys(UNRIVALLED),
];

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function chosen(flag, known) {
  const names = values[flag]?.split(',');
  if (names?.some((name) => !known.includes(name))) {
    refuse(`--${flag} takes any of ${known.join(', ')}.`);
  }
  return names;
}

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, maps: text, rows: text, queries: text },
});
const rows = chosen('rows', GAME_ROWS);
const parts = chosen('only', PARTS) ?? (rows ? ['games'] : PARTS);
if (!/^[1-9]\d*$/.test(values.queries ?? '1')) refuse('--queries takes a whole number from 1.');
const queryCount = values.queries && Number(values.queries);
const [folder] = positionals;
if (values.maps && !folder) refuse('--maps needs the folder that holds them.');
const maps = folder
  ? publishedMaps(resolve(process.env.INIT_CWD ?? '.', folder), values.maps?.split(','))
  : generatedMaps();

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, ${cpus().length} cores`);
const summary = parts
  .filter((part) => part in RACES)
  .flatMap((part) => runRace(RACES[part], maps, queryCount));
if (parts.includes('anyAngle')) summary.push(...(await runAnyAngle(maps)));
for (const part of parts) WORLD_RACES[part]?.(maps, queryCount);
for (const part of parts) await UNRIVALLED[part]?.(maps, { rows, queryCount });
if (summary.length > 0) {
  const header = ['Work', ...maps.map(({ name }) => name), 'Geometric mean'];
  printTable('The fastest correct rival’s time over ours', header, summary);
}
