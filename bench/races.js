// floodpath beside its rivals, on the same queries in the same process.
import { checkPublished, fieldJudge, routeJudge } from './answers.js';
import * as entrants from './entrants.js';
import { evenly, weighted } from './maps.js';
import {
  figure,
  liveMegabytes,
  mean,
  printTable,
  ratioCells,
  sweepYoungObjects,
  timed,
} from './measure.js';
import { World } from './world.js';

const route = {
  ours: entrants.floodpathRoute,
  judge: judgeRoute,
  movement: { moves: 4 },
  queryCount: 100,
};
const field = {
  ours: entrants.floodpathField,
  judge: judgeField,
  movement: { moves: 4 },
  queryCount: 20,
};
const pathfinding = [entrants.pathfindingAStar, entrants.pathfindingJps];

export const RACES = {
  route8: {
    ...route,
    title: 'Route, 8 moves',
    movement: { moves: 8 },
    hasPublishedLengths: true,
    rivals: pathfinding,
    prepared: { title: 'Prepared, 8 moves', rivals: pathfinding },
  },
  route4: {
    ...route,
    title: 'Route, 4 moves',
    rivals: [entrants.javascriptAstarRoute, ...pathfinding],
    prepared: { title: 'Prepared, 4 moves', rivals: [entrants.l1PathFinder] },
  },
  weighted: {
    ...route,
    title: 'Route, 4 moves, weighted',
    isWeighted: true,
    rivals: [entrants.javascriptAstarRoute, entrants.easystar],
    prepared: { title: 'Prepared, weighted', rivals: [entrants.floodpathRoute] },
  },
  weighted8: {
    ...route,
    title: 'Route, 8 moves, weighted',
    // The rival has no other rule for corners.
    movement: { moves: 8, cutCorners: 'always' },
    isWeighted: true,
    rivals: [entrants.javascriptAstarRoute],
  },
  field: { ...field, title: 'Whole field, unit costs', rivals: [entrants.javascriptAstarField] },
  weightedField: {
    ...field,
    title: 'Whole field, weighted',
    isWeighted: true,
    rivals: [entrants.javascriptAstarField],
  },
};

function judgeRoute(world, query, { hasPublishedLengths }) {
  const { least, acceptsPoints } = routeJudge(world, query);
  if (hasPublishedLengths) checkPublished(query, least);
  return acceptsPoints;
}

function judgeField(world, { from }) {
  return fieldJudge(world, from);
}

const WARM_UP_MS = 300;
// The entrants take short turns, so that a slow spell of the machine hits all alike.
const TURNS = 10;
const TURN_MS = 40;

/** Returns the rows of the summary: one for the plain query, and one for the prepared if any. */
export function runRace(race, maps, queryCount = race.queryCount) {
  const contests = [
    race,
    ...(race.prepared ? [{ ...race.prepared, ours: entrants.floodpathPrepared }] : []),
  ];
  const field = [...new Set(contests.flatMap(({ ours, rivals }) => [ours, ...rivals]))];
  const results = maps.map((map) => {
    const rows = race.isWeighted ? weighted(map.rows) : map.rows;
    const queries = evenly(map.queries, queryCount);
    const world = new World({ rows, ...race.movement });
    const judges = queries.map((query) => race.judge(world, query, race));
    const isRight = (answer, index) => judges[index](answer);
    const reports = runTogether(field, rows, race.movement, queries, () => isRight);
    const byEntrant = new Map(reports.map((report, index) => [field[index], report]));
    if (contests.some(({ ours }) => byEntrant.get(ours).wrong > 0))
      throw new Error(`floodpath went wrong on ${map.name}.`);
    return byEntrant;
  });

  const lines = results.flatMap((byEntrant, index) =>
    [...byEntrant.values()].map(({ name, ms, wrong, setUpMs, megabytes }) => {
      const figures = [ms, ms / byEntrant.get(race.ours).ms, setUpMs, megabytes].map(figure);
      return [maps[index].name, name, ...figures, wrong];
    }),
  );
  printTable(race.title, ['Map', 'Library', 'ms', 'Times ours', 'Set-up ms', 'MB', 'Wrong'], lines);
  return contests.map(({ title, ours, rivals }) => {
    const ratios = results.map((byEntrant) => {
      const correct = rivals
        .map((rival) => byEntrant.get(rival))
        .filter(({ wrong }) => wrong === 0);
      if (correct.length === 0) throw new Error(`${title}: no rival was always right.`);
      return Math.min(...correct.map(({ ms }) => ms)) / byEntrant.get(ours).ms;
    });
    return [title, ...ratioCells(ratios)];
  });
}

/** Returns a report for each entrant. `judgeFor` gives the check of answers for a place in `field`. */
export function runTogether(field, rows, movement, queries, judgeFor) {
  const runners = field.map((entrant, place) =>
    warmRunner(entrant, rows, movement, queries, judgeFor(place)),
  );
  for (let turn = 0; turn < TURNS; turn++) for (const runner of runners) runner.takeTurn();
  return runners.map((runner) => runner.report());
}

/** Sets an entrant up and warms it. The runner then goes round and round the queries. */
function warmRunner(entrant, rows, movement, queries, isRight) {
  const before = liveMegabytes();
  const { ms: setUpMs, result: solver } = timed(() => entrant.setUp(rows, movement));
  const times = queries.map(() => []);
  const wrong = new Set();
  let index = 0;
  const takeTurn = (leastMs = TURN_MS) => {
    sweepYoungObjects();
    for (let count = 0, spent = 0; count < queries.length / TURNS || spent < leastMs; count++) {
      solver.reset?.();
      const { ms, result } = timed(() => solver.run(queries[index]));
      if (!isRight(solver.read(result, queries[index]), index)) wrong.add(index);
      times[index].push(ms);
      spent += ms;
      index = (index + 1) % queries.length;
    }
  };
  takeTurn(WARM_UP_MS);
  for (const list of times) list.length = 0;
  const megabytes = liveMegabytes() - before;
  const { name } = entrant;
  const report = () => ({ name, ms: mean(times.map(mean)), wrong: wrong.size, setUpMs, megabytes });
  return { takeTurn, report };
}
