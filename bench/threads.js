// What a second thread gains.
import { Pool } from '../dist/pool/index.js';
import { Grid } from '../dist/queries/index.js';
import { evenly, weighted } from './maps.js';
import { figure, printTable } from './measure.js';

export async function runThreads(maps) {
  const lines = [];
  for (const map of maps) {
    const grid = Grid.fromCosts(weighted(map.rows));
    // The pool refuses a query with any other key.
    const queries = evenly(map.queries, 500).map(({ from, to }) => ({ from, to }));
    const pools = [1, 2].map((threads) => new Pool(grid, { threads }));
    const totals = [0, 0];
    // The first round is the warm-up.
    for (let round = 0; round <= 4; round++) {
      for (const [index, pool] of pools.entries()) {
        const start = performance.now();
        await pool.findPaths(queries);
        if (round > 0) totals[index] += (performance.now() - start) / 4;
      }
    }
    await Promise.all(pools.map((pool) => pool.close()));
    lines.push([map.name, ...totals.map(figure), `${figure(totals[0] / totals[1])}×`]);
  }
  printTable(
    'A batch of 500 weighted routes',
    ['Map', 'One thread ms', 'Two threads ms', 'Ratio'],
    lines,
  );
}
