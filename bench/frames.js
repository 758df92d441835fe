// Whether a scheduler under load keeps to its deadline, and in how much memory.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { routeJudge } from './answers.js';
import { Course } from './course.js';
import { evenly, weighted } from './maps.js';
import { figure, percentile, printTable, verdict } from './measure.js';
import { drawing, pointsIn, squareAround, stepsApart } from './scenery.js';

const SCRIPT = fileURLToPath(new URL('frames-process.js', import.meta.url));
const LATE_MS = 3;
const LIMITS = { latePercent: 1, megabytes: 100 };
const SITES = 500;
/** Old buildings come down. Otherwise they would cut the map up, and leave only quick refusals. */
const STANDING = 20;

export function runFrames(maps, { queryCount = 300 }) {
  const lines = maps.flatMap((map) =>
    [8, 4].flatMap((moves) => {
      const queries = evenly(longestThird(map.queries), queryCount);
      const course = new Course({ rows: weighted(map.rows), moves }, queries);
      const judges = queries.map((query) => routeJudge(course.world, query));
      const settings = [
        { title: 'warm', isWarm: true, sites: [] },
        { title: 'a new process', isWarm: false, sites: [] },
        ...(moves === 4
          ? [{ title: 'buildings', isWarm: true, sites: buildingSites(course) }]
          : []),
      ];
      return settings.map((setting) => [
        ...[map.name, moves, setting.title],
        ...figuresOf(runChecked(course, setting, judges, map.name)),
      ]);
    }),
  );
  const header = [
    ...['Map', 'Moves', 'Setting', 'Found', 'Requests ms', 'Ticks', `Within ${LATE_MS} ms`],
    ...['99th percentile ms', 'Worst ms', 'Peak MB', ''],
  ];
  printTable(`${queryCount} long weighted requests through tick({ ms: 2 })`, header, lines);
}

function longestThird(queries) {
  const lengthOf = ({ from, to, length }) => length ?? stepsApart(from, to);
  const sorted = queries.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  return sorted.slice(0, Math.max(Math.ceil(sorted.length / 3), 300));
}

/** Squares of 3×3 that overlap no other, no edge and no end of a query. */
function buildingSites(course) {
  const ends = course.queries.flatMap(({ from, to }) => [from, to]);
  const isFree = (centre) =>
    centre.x % 3 === 1 &&
    centre.y % 3 === 1 &&
    course.world.contains({ x: centre.x + 1, y: centre.y + 1 }) &&
    ends.every((end) => stepsApart(end, centre) > 1);
  return drawing(course.region(), 18)(SITES, isFree).map((centre) => squareAround(centre, 1));
}

/** Judges each route on the map as it stood at the tick that finished it. */
function runChecked({ setting: { rows, moves }, world, queries }, { sites, isWarm }, judges, name) {
  const costs = Float32Array.from(rows.flat());
  const standing = Math.min(STANDING, sites.length);
  const input = serialize({ costs, width: world.width, moves, queries, sites, standing, isWarm });
  const report = deserialize(
    execFileSync(process.execPath, [SCRIPT], { input, maxBuffer: 2 ** 28 }),
  );
  queries.forEach((query, index) => {
    const answer = report.answers[index];
    const walls = answer.buildings.flatMap((site) => pointsIn(rows, site));
    const judge = walls.length > 0 ? routeJudge(world, query, { walls }) : judges[index];
    if (!judge.accepts(answer)) {
      throw new Error(`floodpath went wrong: frames on ${name}, query ${index}.`);
    }
  });
  return report;
}

function figuresOf({ answers, requestMs, ticks, megabytes }) {
  const latePercent = (100 * ticks.filter((ms) => !(ms <= LATE_MS)).length) / ticks.length;
  return [
    answers.filter(({ route }) => route.status === 'found').length,
    figure(requestMs),
    ticks.length,
    `${(100 - latePercent).toFixed(1)}%`,
    ...[percentile(ticks, 99), ticks.reduce((a, b) => Math.max(a, b)), megabytes].map(figure),
    verdict(latePercent, LIMITS.latePercent) || verdict(megabytes, LIMITS.megabytes),
  ];
}
