import { Grid, WALL, findPath } from 'floodpath';

const grid = Grid.fromCosts([
  [1, 1, 1, 1],
  [1, WALL, 4, 1],
  [1, 1, 1, 1],
]);
const route = findPath(grid, { x: 0, y: 1 }, { x: 3, y: 1 });
console.log(route.cost, route.path);
