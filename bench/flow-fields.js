// What a flow field costs to keep and to follow. There are no rivals here.
import { Grid, WALL, flowField } from '../dist/queries/index.js';
import { flowJudge } from './answers.js';
import { KINDS, evenly, seeded } from './maps.js';
import { figure, mean, median, printTable, takeTurns, timed } from './measure.js';
import { World } from './world.js';

const REPAIRS = 200;
const WALKERS = 10_000;

function reachedCells(flow, count, below) {
  const cells = [];
  while (cells.length < count) {
    const point = { x: below(flow.width), y: below(flow.height) };
    if (flow.next(point)) cells.push(point);
  }
  return cells;
}

export function runRepairs(maps) {
  const lines = maps.flatMap((map) =>
    KINDS.map(({ name, moves, price }) => {
      const rows = price(map.rows);
      const grid = Grid.fromCosts(rows, { moves });
      const [{ to: goal }] = evenly(map.queries, 1);
      const flow = flowField(grid, goal);
      // Each cell is walled and then opened again, and both edits are timed with their report.
      const repairAll = () =>
        reachedCells(flow, REPAIRS / 2, seeded(9)).flatMap((cell) =>
          [WALL, grid.costAt(cell)].map(
            (cost) => timed(() => (grid.setCost(cell, cost), flow.update())).ms,
          ),
        );
      repairAll();
      const repairs = repairAll();
      const [afresh] = takeTurns(() => flowField(grid, goal));
      if (!flowJudge(new World({ rows, moves }), goal)(flow))
        throw new Error('A repair went wrong.');
      const figures = [median(repairs), mean(repairs), afresh].map(figure);
      return [map.name, name, ...figures, `${figure(afresh / median(repairs))}×`];
    }),
  );
  const header = [
    'Map',
    'Grid',
    'Median repair ms',
    'Mean repair ms',
    'Afresh ms',
    'Afresh over median',
  ];
  printTable('Repairing a flow field after one edit', header, lines);
}

export function runWalkers(maps) {
  const lines = maps.map((map) => {
    const flow = flowField(Grid.fromCosts(map.rows, { moves: 8 }), evenly(map.queries, 1)[0].to);
    const walkers = reachedCells(flow, WALKERS, seeded(10));
    const advance = () => {
      for (let index = 0; index < WALKERS; index++)
        walkers[index] = flow.next(walkers[index]) ?? walkers[index];
    };
    takeTurns(advance);
    return [map.name, figure(takeTurns(advance)[0])];
  });
  printTable('Advancing 10,000 walkers one cell', ['Map', 'ms'], lines);
}
