import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { FormatError, type ScenarioQuery, readScenario } from '../formats/index.js';
import { quote } from '../formats/wording.js';
import type { Grid } from '../queries/index.js';
import { solveAll } from './batch.js';
import { checkLines } from './scen-line.js';
import { type Report, faultOf } from './scen-route.js';
import { STANDARD_INPUT, loadMap, nameOf, readBytes } from './input.js';
import { EXIT_NO_ROUTE, note, print } from './output.js';
import { loadIndex } from './prepare.js';
import { progressBar } from './progress.js';
import { parseWholeNumber } from './whole-number.js';

interface ScenFlags {
  map?: string;
  json?: boolean;
  threads?: number;
  index?: string;
  anyAngle?: boolean;
}

const MAX_LISTED_FAULTS = 10;

export function addScen(program: Command): void {
  program
    .command('scen')
    .description('run a Moving AI scenario, and check that every route is legal and optimal')
    .argument('<file>', 'a .scen file, or - for standard input')
    .option('--map <map>', 'the map to use, instead of the one that the scenario names')
    .option('--index <file>', 'answer from an index made by prepare')
    .option('--threads <n>', 'search on this many worker threads', parseWholeNumber)
    .addOption(
      new Option(
        '--any-angle',
        'points are cell corners, and lengths are straight lines',
      ).conflicts(['index', 'threads']),
    )
    .option('--json', 'print { queries, optimal, seconds }')
    .addHelpText(
      'after',
      `
Examples:
  floodpath scen arena.map.scen
  floodpath scen scenarios/arena.map.scen --map maps/arena.map --json
  floodpath scen any-angle/arena.map.scen --any-angle`,
    )
    .action(runScenario);
}

async function runScenario(path: string, flags: ScenFlags): Promise<void> {
  if (path === STANDARD_INPUT && flags.map === STANDARD_INPUT) {
    throw new RangeError('the scenario and the map cannot both come from standard input');
  }
  const file = nameOf(path);
  const { queries } = readScenario(await readBytes(path), { name: file });
  const faults: string[] = [];
  let milliseconds = 0;

  const bar = progressBar();
  const report = (query: ScenarioQuery, fault: string | undefined): void => {
    if (fault) faults.push(`${file}, line ${query.line}: ${fault}`);
    bar.increment();
  };
  bar.start(queries.length, 0);
  try {
    for (const group of groupByMap(queries, flags.map)) {
      const mapPath = flags.map ?? (await findMap(group[0], path));
      const { grid } = await loadMap(mapPath, { moves: 8, cutCorners: 'never' });
      for (const query of group) checkSize(query, grid, file);
      milliseconds += await (flags.anyAngle ? checkLines : checkRoutes)(grid, group, report, flags);
    }
  } finally {
    bar.stop();
  }

  faults.slice(0, MAX_LISTED_FAULTS).forEach(note);
  if (faults.length > MAX_LISTED_FAULTS) note(`… and ${faults.length - MAX_LISTED_FAULTS} more.`);
  if (faults.length > 0) process.exitCode = EXIT_NO_ROUTE;
  const optimal = queries.length - faults.length;
  const seconds = Number((milliseconds / 1000).toFixed(6));
  await print([
    flags.json
      ? JSON.stringify({ queries: queries.length, optimal, seconds })
      : `${optimal} of ${queries.length} routes are legal and optimal; ` +
        `the searches took ${seconds.toFixed(3)} s.`,
  ]);
}

/** Returns the milliseconds that the searches took. */
async function checkRoutes(
  grid: Grid,
  queries: readonly ScenarioQuery[],
  report: Report,
  { index, threads }: ScenFlags,
): Promise<number> {
  const prepared = index === undefined ? null : await loadIndex(index, grid);
  return solveAll(grid, prepared, queries, threads, (query, route) => {
    report(query, faultOf(grid, query, route));
  });
}

/** Lets each map be loaded once, and dropped before the next. */
function groupByMap(queries: ScenarioQuery[], onlyMap: string | undefined): ScenarioQuery[][] {
  const groups = new Map<string, ScenarioQuery[]>();
  for (const query of queries) {
    const map = onlyMap ?? query.map;
    const group = groups.get(map);
    if (group) group.push(query);
    else groups.set(map, [query]);
  }
  return [...groups.values()];
}

async function findMap({ map, line }: ScenarioQuery, scenarioPath: string): Promise<string> {
  const named = map.replaceAll('\\', '/');
  const folder = dirname(scenarioPath);
  const beside = join(resolve(folder), basename(named));
  for (const candidate of [resolve(folder, named), beside, resolve(named)]) {
    const stats = await stat(candidate).catch(() => undefined);
    if (stats?.isFile()) return candidate;
  }
  throw new FormatError(
    `cannot find the map ${quote(basename(named))}; put it beside the scenario, or use --map`,
    { file: nameOf(scenarioPath), line },
  );
}

function checkSize({ width, height, line }: ScenarioQuery, grid: Grid, file: string): void {
  if (width === grid.width && height === grid.height && grid.floors === 1) return;
  const floors = grid.floors > 1 ? ` with ${grid.floors} floors` : '';
  throw new FormatError(
    `this query is for a ${width}×${height} map, but the map is ${grid.width}×${grid.height}${floors}`,
    { file, line },
  );
}
