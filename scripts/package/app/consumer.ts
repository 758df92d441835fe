// Values cross from entry to entry, which fails if each has its own copy of a class.
import { type Route, findPath, flood } from 'floodpath';
import { checkAnswer } from 'floodpath/check';
import { readMap, writeText } from 'floodpath/formats';
import { generate } from 'floodpath/mazes';
import { renderSvg } from 'floodpath/render';

const { grid: made, ...markers } = generate('wilson', { width: 9, height: 9, seed: 1 });
const { grid, starts, goals } = readMap(writeText(made, markers));
const route: Route = findPath(grid, starts, goals, { algorithm: 'astar' });
checkAnswer(grid, starts[0], goals[0], `cost ${route.cost}`);
renderSvg(grid, { route: route.path, field: flood(grid, starts) });

// @ts-expect-error This would compile if the types had decayed to `any`.
export const wrong = () => findPath(grid, starts, goals, { algorithm: 'guess' });

console.log(route.status);
