// Threads run the built files, so this imports the package by its name.
import { Grid, WALL, findPath, fromSnapshot, prepare, toSnapshot } from 'floodpath';
import { generate } from 'floodpath/mazes';
import { Pool } from 'floodpath/pool';
import { afterAll, expect, test } from 'vitest';
import { assertAnswer } from './support/answers.js';
import { addPortal, randomPortal, removePortal } from './support/edits.js';
import { runNode } from './support/node.js';
import { viewOf } from './support/views.js';
import { wholesFrom } from './support/worlds.js';

const { grid } = generate('terrain', { width: 40, height: 30, seed: 5, moves: 8 });
const pool = new Pool(grid, { threads: 2 });
afterAll(() => pool.close());

const below = wholesFrom(2);
const point = () => ({ x: below(40), y: below(30) });
const OPTIONS = [
  undefined,
  { nearest: true, unitSize: 2 },
  { portals: [{ from: point(), to: point() }], turnCost: 1 },
];
const queries = Array.from({ length: 150 }, (_, index) => ({
  from: point(),
  to: point(),
  options: OPTIONS[index % 3],
}));
const hereAndNow = () =>
  queries.map(({ from, to, options }) => findPath(grid, from, to, options).toJSON().path);

test('a batch gives the routes of findPath, in order, with progress', async () => {
  const progress = [];
  const routes = await pool.findPaths(queries, {
    onProgress: (...counts) => progress.push(counts),
  });
  expect(routes.map(({ path }) => path)).toEqual(hereAndNow());
  expect(progress.length).toBeGreaterThan(2);
  expect(progress.at(-1)).toEqual([150, 150]);
  expect(await pool.findPaths([])).toEqual([]);
});

test('each batch sees the grid as it stood at its call', async () => {
  const [before, first] = [hereAndNow(), pool.findPaths(queries)];
  for (let y = 1; y < 30; y++) grid.setCost({ x: 20, y }, WALL);
  grid.setCost({ x: 3, y: 3 }, 0.5);
  grid.setPassage({ x: 20, y: 0 }, { x: 21, y: 0 }, 'forward');
  const batches = await Promise.all([first, pool.findPaths(queries)]);
  expect(batches.map((routes) => routes.map(({ path }) => path))).toEqual([before, hereAndNow()]);
});

test('an abort rejects with its reason, and the pool goes on', async () => {
  const controller = new AbortController();
  const batch = pool.findPaths(queries, {
    signal: controller.signal,
    onProgress: () => controller.abort(new Error('enough')),
  });
  await expect(batch).rejects.toThrow('enough');
  await expect(pool.findPaths(queries, { signal: controller.signal })).rejects.toThrow('enough');
  expect(await pool.findPaths(queries)).toHaveLength(150);
});

test('an abort spares another batch on the same threads', async () => {
  const controller = new AbortController();
  const many = Array(10).fill(queries).flat();
  const [aborted, spared] = await Promise.allSettled([
    pool.findPaths(many, { signal: controller.signal, onProgress: () => controller.abort() }),
    pool.findPaths(many),
  ]);
  expect([aborted.status, spared.value?.length]).toEqual(['rejected', 1500]);
});

test('bad input is refused, and so is a closed pool', async () => {
  const [from, to] = [point(), point()];
  await expect(pool.findPaths([{ from, to: { x: 99, y: 0 } }])).rejects.toThrow(/outside/);
  await expect(pool.findPaths([{ from, to, options: { cost: () => 1 } }])).rejects.toThrow(
    /cannot be sent/,
  );
  await expect(pool.findPaths([{ from, to, unitSize: 2 }])).rejects.toThrow(/no option 'unitSize'/);
  await expect(pool.findPaths([], { signal: true })).rejects.toThrow(/AbortSignal/);
  expect(() => new Pool(grid, { threads: 0 })).toThrow(/threads is 0/);
  const other = new Pool(grid, { threads: 1 });
  const running = expect(other.findPaths(queries)).rejects.toThrow(/closed/);
  await other.close();
  await running;
  await expect(other.findPaths(queries)).rejects.toThrow(/closed/);
});

test('a thread that dies gives an error, and an idle pool lets the process end', () => {
  // Threads inherit the preload, which makes them exit as soon as they do any arithmetic.
  const preload = `import { isMainThread } from 'node:worker_threads';
    if (!isMainThread) Math.clz32 = Math.min = () => process.exit(3);`;
  const script = `import { Grid } from 'floodpath'; import { Pool } from 'floodpath/pool';
    const query = { from: { x: 0, y: 0 }, to: { x: 8, y: 8 } };
    await new Pool(new Grid(9, 9), { threads: 1 }).findPaths([query]).catch(({ message }) => console.log(message));`;
  const env = {
    ...process.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}`,
  };
  const { status, stdout } = runNode(['--input-type=module'], { input: script, env });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^A worker thread failed/)]);
});

test('a snapshot of version 1 opens, and a damaged one is refused', () => {
  const barriers = [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, passage: 'forward' }];
  const snapshot = {
    version: 1,
    width: 3,
    height: 1,
    moves: 8,
    cutCorners: 'one',
    costs: Float64Array.of(1, 2.5, 0),
    barriers,
  };
  const opened = fromSnapshot(structuredClone(snapshot));
  expect([opened.costAt({ x: 2, y: 0 }), toSnapshot(opened)]).toEqual([WALL, snapshot]);
  expect(() => fromSnapshot(JSON.parse(JSON.stringify(snapshot)))).toThrow(/JSON cannot carry/);
  expect(() => fromSnapshot({ ...snapshot, width: 4 })).toThrow(/3 costs for 4×1/);
  expect(() => fromSnapshot({ ...snapshot, version: 3 })).toThrow(/newer/);
});

test.each(['terrain', 'caves'])(
  'threads answer from an index of %s, until the grid is edited',
  async (kind) => {
    const prepared = prepare(generate(kind, { width: 40, height: 30, seed: 1 }).grid);
    const indexed = new Pool(prepared, { threads: 2 });
    const routes = await indexed.findPaths(queries);
    expect(routes.map((route) => route.toJSON())).toEqual(
      queries.map(({ from, to, options }) => prepared.findPath(from, to, options).toJSON()),
    );
    prepared.grid.setCost({ x: 0, y: 0 }, 0.5);
    await expect(indexed.findPaths(queries)).rejects.toThrow(/prepare again/);
    await indexed.close();
  },
);

const CROSSING = { from: { x: 5, y: 5 }, to: { x: 30, y: 20 } };

/** Two halves that only a portal can join. */
function dividedWorld() {
  const row = () => Array.from({ length: 40 }, (_, x) => (x === 20 ? WALL : 1));
  return { moves: 8, cutCorners: 'never', rows: Array.from({ length: 30 }, row), below, point };
}

test.each([
  ['a grid', (grid) => grid, {}],
  ['an index', prepare, {}],
  ['a view', (grid) => grid.view({ unitSize: 2 }), { unitSize: 2 }],
])('threads honour the portals of %s', async (_, wrap, viewed) => {
  const world = dividedWorld();
  const grid = Grid.fromCosts(world.rows, { moves: 8 });
  addPortal(world, grid, { ...CROSSING, cost: 2.5, twoWay: true });
  for (let count = 0; count < 3; count++) addPortal(world, grid, randomPortal(world));
  const linked = new Pool(wrap(grid), { threads: 1 });
  const some = queries.slice(0, 20).map(({ from, to }, index) => ({
    from,
    to,
    options: index % 2 ? { unitSize: { width: 1, height: 2 } } : undefined,
  }));
  const routes = await linked.findPaths(some);
  await linked.close();
  some.forEach(({ from, to, options }, index) =>
    assertAnswer(viewOf(world, viewed), routes[index], [from], [to], options),
  );
  expect(routes.some(({ path }) => path.some(({ jump }) => jump))).toBe(true);
});

test('each batch sees the portals as they stood at its call', async () => {
  const world = dividedWorld();
  const grid = Grid.fromCosts(world.rows);
  const linked = new Pool(grid, { threads: 1 });
  const batches = [linked.findPaths([CROSSING])];
  addPortal(world, grid, { ...CROSSING, cost: 2.5 });
  batches.push(linked.findPaths([CROSSING]));
  removePortal(world, grid, CROSSING.from, CROSSING.to);
  batches.push(linked.findPaths([CROSSING]));
  const costs = (await Promise.all(batches)).map(([{ cost }]) => cost);
  await linked.close();
  expect(costs).toEqual([Infinity, 2.5, Infinity]);
});

test('threads serve hexagons that wrap, on floors', async () => {
  const floor = Array.from({ length: 4 }, (_, y) => [1, 2, 1 + y, 9, 1]);
  const world = Grid.fromFloors([floor, floor], { hex: 'even-r', wrap: 'both', vertical: true });
  const queries = [0, 1, 2, 3].map((y) => ({ from: { x: 0, y: 0 }, to: { x: 4, y, z: 1 } }));
  const other = new Pool(world, { threads: 1 });
  const routes = await other.findPaths(queries).finally(() => other.close());
  expect(routes).toEqual(queries.map(({ from, to }) => findPath(world, from, to)));
  expect(routes[0].path.at(-1)).toEqual({ x: 4, y: 0, z: 1 });
});
