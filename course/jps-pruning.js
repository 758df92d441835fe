// Dijkstra's algorithm with pruning. Points are (x, y), from 0.
// A straight step costs 1, a diagonal costs sqrt(2), and # is a wall.
const MAP = [
  '..........................',
  '..........................',
  '..........................',
  '..........................',
  '..................#.......',
  '..................#.......',
  '..................#.......',
  '..................#.......',
  '..................#.......',
  '..................#.......',
  '..................#..##...',
  '..................#.......',
  '..................#.......',
  '..........##......#.......',
  '..........##......#.......',
  '..........##..............',
];
const START = [2, 12];
const GOAL = [23, 6];
const PRUNE = true; // when off, all 8 neighbours are tried
const FORCE = true; // when off, forced neighbours are left out
const SHOW_PATH = false;
const SHOW_SCANS = false;
// Directions go clockwise from 0, which is up. Odd ones are diagonal.
const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const DY = [-1, -1, 0, 1, 1, 1, 0, -1];
const turn = (d, by) => (d + by + 8) % 8;

const table = (value) => MAP.map((row) => Array(row.length).fill(value));
const g = table(Infinity); // least distance found so far
const pre = table(null); // predecessor
const heading = table(-1); // the direction in which it was entered
const closed = table(false);
const open = [START];
const scanned = []; // kept only to show the work done
g[START[1]][START[0]] = 0;

// A step may not enter a wall, or cut the corner of one.
const isFree = (x, y) => (MAP[y]?.[x] ?? '#') !== '#';
const canStep = (x, y, d) =>
  isFree(x + DX[d], y + DY[d]) &&
  isFree(x + DX[d], y) &&
  isFree(x, y + DY[d]);

// Forced: the cell at the side is free, and the one behind it is a wall.
function forced(x, y, d) {
  const has = (by) => isFree(x + DX[turn(d, by)], y + DY[turn(d, by)]);
  const sides = [-1, 1].filter((s) => has(2 * s) && !has(3 * s));
  return sides.flatMap((s) => [turn(d, s), turn(d, 2 * s)]);
}

// Pruning: go on only towards the natural and the forced neighbours.
function directions(x, y, d) {
  if (d < 0 || !PRUNE) return [0, 1, 2, 3, 4, 5, 6, 7];
  if (d % 2 === 1) return [turn(d, -1), turn(d, 1), d];
  return FORCE ? [d, ...forced(x, y, d)] : [d];
}

// Sums with fractions are inexact, so a tiny difference counts as none.
const minus = (a, b) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);

// The priority queue: least g, then reading order.
function takeLeast() {
  const isBefore = ([x, y], [u, v]) =>
    (minus(g[y][x], g[v][u]) || y - v || x - u) < 0;
  let best = 0;
  for (let i = 1; i < open.length; i++) {
    if (isBefore(open[i], open[best])) best = i;
  }
  return open.splice(best, 1)[0];
}

while (open.length > 0) {
  // Close the open cell of least g.
  const [x, y] = takeLeast();
  closed[y][x] = true;
  console.log(`(${x},${y})`);
  // Take one step in each direction that is left after pruning.
  for (const d of directions(x, y, heading[y][x])) {
    if (!canStep(x, y, d)) continue;
    const [nx, ny] = [x + DX[d], y + DY[d]];
    scanned.push([nx, ny, d]);
    // Relax: keep the way through (x, y) if it is shorter.
    const newG = g[y][x] + (d % 2 === 1 ? Math.SQRT2 : 1);
    if (minus(newG, g[ny][nx]) < 0) {
      if (g[ny][nx] === Infinity) open.push([nx, ny]);
      g[ny][nx] = newG;
      pre[ny][nx] = [x, y];
      heading[ny][nx] = d;
    }
  }
}

// Follow the predecessors back from the goal.
const cost = g[GOAL[1]][GOAL[0]];
const path = [];
let at = cost < Infinity ? GOAL : null;
for (; at; at = pre[at[1]][at[0]]) path.unshift(at);
if (SHOW_PATH) console.log('path', ...path.map((p) => `(${p})`));
if (SHOW_SCANS) console.log('scans', scanned.length);
console.log(cost < Infinity ? `cost ${+cost.toPrecision(6)}` : 'no route');
