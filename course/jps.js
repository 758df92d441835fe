// Jump point search with 8 moves. Points are (x, y), from 0.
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
  if (d < 0) return [0, 1, 2, 3, 4, 5, 6, 7];
  if (d % 2 === 1) return [turn(d, -1), turn(d, 1), d];
  return [d, ...forced(x, y, d)];
}

// Scan in direction d, and return the first jump point, if there is one.
function jump(x, y, d) {
  while (canStep(x, y, d)) {
    [x, y] = [x + DX[d], y + DY[d]];
    scanned.push([x, y, d]);
    if (x === GOAL[0] && y === GOAL[1]) return [x, y];
    if (d % 2 === 0) {
      if (forced(x, y, d).length > 0) return [x, y];
    } else if (jump(x, y, turn(d, -1)) || jump(x, y, turn(d, 1))) {
      return [x, y];
    }
  }
  return null;
}

// The octile distance is both h and the cost of a jump.
const octile = (x, y, u, v) => {
  const [dx, dy] = [Math.abs(x - u), Math.abs(y - v)];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
};
const f = (x, y) => g[y][x] + octile(x, y, ...GOAL);
// Sums with fractions are inexact, so a tiny difference counts as none.
const minus = (a, b) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);

// The priority queue: least f, then greatest g, then reading order.
function takeLeast() {
  const isBefore = ([x, y], [u, v]) => {
    const byG = minus(g[v][u], g[y][x]);
    return (minus(f(x, y), f(u, v)) || byG || y - v || x - u) < 0;
  };
  let best = 0;
  for (let i = 1; i < open.length; i++) {
    if (isBefore(open[i], open[best])) best = i;
  }
  return open.splice(best, 1)[0];
}

while (open.length > 0) {
  // Close the open cell of least f.
  const [x, y] = takeLeast();
  closed[y][x] = true;
  console.log(`(${x},${y})`);
  if (x === GOAL[0] && y === GOAL[1]) break;
  // Jump in each direction that is left after pruning.
  for (const d of directions(x, y, heading[y][x])) {
    const point = jump(x, y, d);
    if (!point || closed[point[1]][point[0]]) continue;
    // Relax: keep the way through (x, y) if it is shorter.
    const [nx, ny] = point;
    const newG = g[y][x] + octile(x, y, nx, ny);
    if (minus(newG, g[ny][nx]) < 0) {
      if (g[ny][nx] === Infinity) open.push([nx, ny]);
      g[ny][nx] = newG;
      pre[ny][nx] = [x, y];
      heading[ny][nx] = d;
    }
  }
}

// Follow the predecessors back. The path is a list of jump points.
const cost = g[GOAL[1]][GOAL[0]];
const path = [];
let at = cost < Infinity ? GOAL : null;
for (; at; at = pre[at[1]][at[0]]) path.unshift(at);
if (SHOW_PATH) console.log('path', ...path.map((p) => `(${p})`));
if (SHOW_SCANS) console.log('scans', scanned.length);
console.log(cost < Infinity ? `cost ${+cost.toPrecision(6)}` : 'no route');
