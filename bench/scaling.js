// What edits and map size cost. There are no rivals here.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Grid, WALL, findPath, flood } from '../dist/queries/index.js';
import { KINDS, evenly, seeded } from './maps.js';
import { figure, printTable, takeTurns } from './measure.js';

export function runEdits(maps) {
  const square = maps.filter(({ rows }) => rows.length === 512 && rows[0].length === 512);
  const lines = square.map((map) => [
    map.name,
    ...KINDS.map(({ moves, price }) => {
      const queries = evenly(map.queries, 100);
      const [still, edited] = [0, 1].map(() => Grid.fromCosts(price(map.rows), { moves }));
      const edit = wallToggler(edited, queries);
      const [alone, withEdit] = takeTurns(
        () => queries.map(({ from, to }) => findPath(still, from, to).waypoints),
        () => queries.map(({ from, to }) => (edit(), findPath(edited, from, to).waypoints)),
      );
      return `${figure(withEdit / alone)}×`;
    }),
  ]);
  const header = ['Map', ...KINDS.map(({ name }) => name)];
  printTable('One edit and one query, over the query alone', header, lines);
}

/** Each call builds a wall on a random open cell, or removes the last one, so the map holds. */
function wallToggler(grid, queries) {
  const below = seeded(5);
  const ends = new Set(
    queries.flatMap(({ from, to }) => [from, to].map(({ x, y }) => y * grid.width + x)),
  );
  let built = null;
  return () => {
    if (built) {
      grid.setCost(built.point, built.cost);
      built = null;
      return;
    }
    let point;
    do point = { x: below(grid.width), y: below(grid.height) };
    while (grid.costAt(point) === WALL || ends.has(point.y * grid.width + point.x));
    built = { point, cost: grid.costAt(point) };
    grid.setCost(point, WALL);
  };
}

export function runShortQueries() {
  const lines = KINDS.flatMap(({ name, moves, price }) =>
    [0, 20].map((wallPercent) => {
      const below = seeded(6);
      const side = Array.from({ length: 64 });
      const tile = price(side.map(() => side.map(() => (below(100) < wallPercent ? WALL : 1))));
      const queries = tenStepQueries(Grid.fromCosts(tile, { moves }));
      const works = [64, 4096].map((size) => {
        const grid = tiled(tile, size, moves);
        const shift = ({ x, y }) => ({ x: x + ((size >> 7) << 6), y: y + ((size >> 7) << 6) });
        const central = queries.map(({ from, to }) => ({ from: shift(from), to: shift(to) }));
        return () => central.map(({ from, to }) => findPath(grid, from, to).waypoints);
      });
      takeTurns(...works);
      const [small, large] = takeTurns(...works).map((ms) => (1000 * ms) / queries.length);
      return [name, `${wallPercent}%`, figure(small), figure(large), `${figure(large / small)}×`];
    }),
  );
  printTable('A 10-step query, in µs', ['Grid', 'Walls', '64×64', '4096×4096', 'Ratio'], lines);
}

function tiled(tile, size, moves) {
  const wide = tile.map((row) => Float64Array.from({ length: size }, (_, x) => row[x % 64]));
  return Grid.fromCosts(
    Array.from({ length: size }, (_, y) => wide[y % 64]),
    { moves },
  );
}

function tenStepQueries(grid, count = 2000) {
  const below = seeded(7);
  const queries = [];
  while (queries.length < count) {
    const from = { x: 20 + below(24), y: 20 + below(24) };
    const to = { x: from.x - 10 + below(21), y: from.y - 10 + below(21) };
    if (findPath(grid, from, to).path.length === 11) queries.push({ from, to });
  }
  return queries;
}

export function runRanges() {
  const count = 500;
  const lines = [4, 8].map((moves) => {
    const works = [64, 4096].map((side) => {
      const grid = new Grid(side, side, { moves });
      const centre = { x: side / 2, y: side / 2 };
      return () => {
        for (let run = 0; run < count; run++) flood(grid, centre, { maxCost: 10 }).cells();
      };
    });
    const [small, large] = takeTurns(...works).map((ms) => (1000 * ms) / count);
    return [moves, figure(small), figure(large), `${figure(large / small)}×`];
  });
  printTable('A range of 10 and its cells, in µs', ['Moves', '64×64', '4096×4096', 'Ratio'], lines);
}

export function runMemory() {
  const script = fileURLToPath(new URL('large-map.js', import.meta.url));
  const lines = [4, 8].flatMap((moves) =>
    ['unit', 'whole', 'fractional'].map((costs) => {
      const output = execFileSync(process.execPath, [script, moves, costs], { encoding: 'utf8' });
      return [moves, costs, ...JSON.parse(output).map(figure)];
    }),
  );
  const header = [
    'Moves',
    'Costs',
    'Route ms',
    'Peak MB after it',
    'Field ms',
    'Peak MB after both',
  ];
  printTable('A first route and field on 4096×4096, whole process', header, lines);
}
