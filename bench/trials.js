// A trial is { run, accepts, before?, after?, calls? }. Only `run` is timed, and `accepts` judges
// what it returns, every time. `calls` says how many queries one run stands for.
import { Grid, Scheduler, findPath, flood, flowField } from '../dist/queries/index.js';
import { fieldJudge, flowJudge } from './answers.js';
import { mean, sweepYoungObjects, timed } from './measure.js';

const WARM_UP_MS = 60;
const TURN_MS = 20;
/** Slow work gets fewer rounds, since each of them is long enough to be steady. */
const ROUNDS = { least: 2, most: 5, enoughMs: 600 };

/** The mean milliseconds of a call in each list of trials. Throws at the first wrong answer. */
export function timeTrials(title, ...lists) {
  for (const trials of lists) takeTurn(title, trials, WARM_UP_MS);
  const end = performance.now() + ROUNDS.enoughMs;
  const rounds = [];
  while (rounds.length < (performance.now() < end ? ROUNDS.most : ROUNDS.least)) {
    // The lists take turns, so that a slow spell of the machine hits all alike.
    rounds.push(lists.map((trials) => takeTurn(title, trials, TURN_MS)));
  }
  return lists.map((_, side) => mean(rounds.map((round) => round[side])));
}

/** Goes through all the trials, again and again until `leastMs` is up. Returns their mean time. */
export function takeTurn(title, trials, leastMs) {
  sweepYoungObjects();
  const end = performance.now() + leastMs;
  const passes = [];
  do passes.push(mean(trials.map((trial, index) => timeTrial(trial, title, index))));
  while (performance.now() < end);
  return mean(passes);
}

function timeTrial({ before, run, after, accepts, calls = 1 }, title, index) {
  before?.();
  const { ms, result } = timed(run);
  if (accepts(result) !== true) throw new Error(`floodpath went wrong: ${title}, query ${index}.`);
  after?.();
  return ms / calls;
}

/** The grid for a setting, as world.js describes it. */
export function gridOf({ rows, moves, cutCorners = 'never', thinWalls = [], portals = [] }) {
  const grid = Grid.fromCosts(rows, { moves, cutCorners });
  for (const { from, to } of thinWalls) grid.setPassage(from, to, 'wall');
  for (const portal of portals) grid.addPortal(portal);
  return grid;
}

/** Reads the waypoints, which a route builds only when asked. */
export function answerOf(route) {
  return { route, points: route.waypoints };
}

export function routeTrial(grid, { from, to }, { accepts }, options) {
  return { run: () => answerOf(findPath(grid, from, to, options)), accepts };
}

export function floodTrial(grid, world, source) {
  const run = () => completed(flood(grid, source), source);
  return { run, accepts: fieldJudge(world, source) };
}

export function flowTrial(grid, world, goal) {
  return { run: () => completed(flowField(grid, goal), goal), accepts: flowJudge(world, goal) };
}

/** A read makes a field do any work that it has put off. */
export function completed(field, point) {
  field.distanceAt(point);
  return field;
}

/** Requests every query at once, and ticks until all are done. */
export function schedulerTrial(grid, queries, judges, budget) {
  const run = () => {
    const scheduler = new Scheduler();
    const requests = queries.map(({ from, to, options }) =>
      scheduler.request(grid, from, to, options),
    );
    while (scheduler.pending > 0) scheduler.tick(budget);
    return requests.map(({ route }) => answerOf(route));
  };
  const accepts = (answers) => judges.every((judge, index) => judge.accepts(answers[index]));
  return { run, accepts, calls: queries.length };
}

/** The same trial, with walls on `points` that go up and come down outside the clock. */
export function behindWalls(trial, grid, points) {
  const costs = points.map((point) => grid.costAt(point));
  return {
    ...trial,
    before: () => points.forEach((point) => grid.setCost(point, Infinity)),
    after: () => points.forEach((point, index) => grid.setCost(point, costs[index])),
  };
}
