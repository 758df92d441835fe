import { type Command, Option } from 'commander';
import { type CheckOptions, type Verdict, checkAnswer, readMaze } from '../check/index.js';
import { MAX_ANSWER_SIZE } from '../check/limits.js';
import { KINDS, SEARCHES } from '../check/types.js';
import { FormatError, type LoadedMap } from '../formats/index.js';
import { printable } from '../formats/wording.js';
import type { Point } from '../queries/index.js';
import { type Setting, describeVerdict } from './check-wording.js';
import { type Endpoints, chooseEndpoints } from './endpoints.js';
import { STANDARD_INPUT, nameOf, readBytes } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { EXIT_BAD_INPUT, EXIT_NO_ROUTE, note, print } from './output.js';
import { Axes, type Coordinates, type PointFlags, collectPoint } from './points.js';
import { showEndpoints } from './problem.js';

interface CheckFlags extends MapFlags, PointFlags, Pick<CheckOptions, 'algorithm' | 'kind'> {
  to?: Coordinates[];
  xY?: boolean;
  countFrom?: '0' | '1';
}

/** A file that could not be opened has no verdict. */
type Outcome = Verdict | { status: 'unreadable'; code: 'file'; message: string };

export function addCheck(program: Command): void {
  addMapCommand(program, 'check')
    .description("find the first wrong step in what students' programs printed")
    .argument('<answer...>', 'a path or an order of visits; - for standard input')
    .option('--from <x,y>', 'the start, counted from 0', collectPoint)
    .option('--to <x,y>', 'the goal, counted from 0', collectPoint)
    .addOption(
      new Option(
        '--algorithm <name>',
        'the search that was set (default: any of least cost)',
      ).choices(SEARCHES),
    )
    .option('--row-col', 'the answers, --from and --to are all (row, column)')
    .addOption(new Option('--x-y', 'the answers are (x, y)').conflicts('rowCol'))
    .addOption(new Option('--count-from <n>', "the answers' first row").choices(['0', '1']))
    .addOption(new Option('--kind <kind>', 'what a single list of cells is').choices(KINDS))
    .option('--json', 'print JSON, in which points always have x and y')
    .addHelpText(
      'after',
      `
Whatever the flags leave open is worked out for each answer, and its line says how
it was read. Exit status: 0 if all are right, 1 if any is wrong, and otherwise 2
if any could not be judged.

Examples:
  floodpath check maze.txt answers/*.txt
  floodpath check maze.txt answers/*.txt --row-col --algorithm dfs
  python3 dijkstra.py | floodpath check dijkstra.py -`,
    )
    .action(check);
}

async function check(mapPath: string, paths: string[], flags: CheckFlags): Promise<void> {
  if ([mapPath, ...paths].filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new RangeError('only one file can be standard input');
  }
  const map = await loadMapBy(mapPath, flags, readMaze);
  const { grid } = map;
  const axes = new Axes(flags.rowCol);
  const from = chooseEndpoints('--from', flags.from, map, axes, nameOf(mapPath));
  const to = chooseEndpoints('--to', flags.to, map, axes, nameOf(mapPath));
  const [start, goal] = [onlyPoint('--from', from, map), onlyPoint('--to', to, map)];
  const options: CheckOptions = {
    algorithm: flags.algorithm,
    axes: flags.rowCol ? 'row-col' : flags.xY ? 'x-y' : undefined,
    countFrom: flags.countFrom && ({ 0: 0, 1: 1 } as const)[flags.countFrom],
    kind: flags.kind,
  };

  const results: { file: string; outcome: Outcome }[] = [];
  for (const path of paths) {
    const outcome = await readBytes(path, MAX_ANSWER_SIZE).then(
      (bytes) => checkAnswer(grid, start, goal, bytes, options),
      (error: unknown) => unopened(error, path),
    );
    results.push({ file: nameOf(path), outcome });
  }

  noteReading(mapPath, map, flags);
  note(showEndpoints({ grid, from, to, axes }));
  const statuses = results.map(({ outcome }) => outcome.status);
  if (statuses.includes('wrong')) process.exitCode = EXIT_NO_ROUTE;
  else if (statuses.some((status) => status !== 'right')) process.exitCode = EXIT_BAD_INPUT;
  if (flags.json) {
    const answers = results.map(({ file, outcome }) => ({ file, ...outcome }));
    await print([JSON.stringify({ start, goal, answers })]);
    return;
  }
  const setting: Setting = { start, goal, options, given: { from: !!flags.from, to: !!flags.to } };
  await print(
    results.map(({ file, outcome }) => {
      const text = 'message' in outcome ? outcome.message : describeVerdict(outcome, setting);
      return printable(`${file}: ${outcome.status}: ${text}`);
    }),
  );
}

function onlyPoint(flag: string, { points, description }: Endpoints, { grid }: LoadedMap): Point {
  const role = flag === '--from' ? 'start' : 'goal';
  if (points.length > 1) {
    throw new RangeError(`check needs one ${role}, not ${description}; choose with one ${flag}`);
  }
  if (!grid.isOpen(points[0])) {
    throw new RangeError(`the ${role} is ${description}; give an open cell, counted from 0`);
  }
  return points[0];
}

function unopened(error: unknown, path: string): Outcome {
  if (!(error instanceof FormatError)) throw error;
  const message = error.message.slice(`${nameOf(path)}: `.length);
  return { status: 'unreadable', code: 'file', message };
}
