// Runs in a process of its own, so that its peak memory is that of one grid and one scheduler.
import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import { Grid, Scheduler, WALL } from '../dist/queries/index.js';
import { peakMegabytes, timed } from './measure.js';

/** Far more than any run needs, so that a starved request is an error and not a hang. */
const MOST_TICKS = 50_000;
const WARM_UP_REQUESTS = 100;

const { costs, width, moves, queries, sites, standing, isWarm } = deserialize(
  await buffer(process.stdin),
);
const grid = Grid.fromArray(costs, width, { moves });
const scheduler = new Scheduler();
const buildings = [];

function pullDown(site) {
  for (let y = site.y; y < site.y + site.height; y++) {
    for (let x = site.x; x < site.x + site.width; x++) grid.setCost({ x, y }, costs[y * width + x]);
  }
}

function build(site) {
  if (buildings.length === standing) pullDown(buildings.shift());
  grid.fill(site, WALL);
  buildings.push(site);
}

// Otherwise the first ticks also wait for the compiler.
for (const { from, to } of isWarm ? queries.slice(0, WARM_UP_REQUESTS) : []) {
  scheduler.request(grid, from, to);
  while (scheduler.pending > 0) scheduler.tick({ ms: 2 });
}

const { ms: requestMs, result: requests } = timed(() =>
  queries.map(({ from, to }) => scheduler.request(grid, from, to)),
);
const ticks = [];
const buildingsAtFinish = new Map();
while (scheduler.pending > 0) {
  if (ticks.length === MOST_TICKS) throw new Error(`${scheduler.pending} requests never finished.`);
  if (sites.length > 0) build(sites[ticks.length % sites.length]);
  const { ms, result: finished } = timed(() => scheduler.tick({ ms: 2 }));
  ticks.push(ms);
  for (const request of finished) buildingsAtFinish.set(request, [...buildings]);
}

const megabytes = peakMegabytes();
const answers = requests.map((request) => {
  const { status, cost, waypoints } = request.route;
  return { route: { status, cost }, points: waypoints, buildings: buildingsAtFinish.get(request) };
});
process.stdout.write(serialize({ answers, requestMs, ticks, megabytes }));
