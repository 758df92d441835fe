// A* with switches to experiment with. Points are (x, y), from 0.
// Entering . costs 1, entering ~ costs MUD, and # is a wall.
const MAP = [
  '....................#...................',
  '....................#...................',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '........................~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '....................#...~~~~~~~.........',
  '........................~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#~~~~~~~.........',
  '....................#..#................',
  '....................#..#................',
  '....................#..#................',
  '....................#..#................',
  '.......................#................',
  '....................#..#................',
  '....................#..#................',
];
const START = [7, 10];
const GOAL = [36, 10];
const MUD = 4;
const GREEDY = false; // f = h, which is greedy best-first search
const RELAX = true; // when off, a cell keeps its first g
const SCALE = 1; // multiplies h; 0 gives Dijkstra's algorithm
const MOVES = 4; // 8 allows diagonal steps
const HIGH_G_FIRST = true; // which g goes first when f ties
const SHOW_PATH = false;
const DX = [0, 1, 0, -1, 1, 1, -1, -1];
const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

const [W, H] = [MAP[0].length, MAP.length];
const table = (value) => MAP.map(() => Array(W).fill(value));
const g = table(Infinity); // least distance found so far
const pre = table(null); // predecessor
const closed = table(false);
const open = [START];
g[START[1]][START[0]] = 0;

// The heuristic h is the cost to the goal with no walls and no mud.
const h = (x, y) => {
  const [dx, dy] = [Math.abs(x - GOAL[0]), Math.abs(y - GOAL[1])];
  if (MOVES === 4) return dx + dy;
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
};
const f = (x, y) => (GREEDY ? h(x, y) : g[y][x] + SCALE * h(x, y));

// Sums with fractions are inexact, so a tiny difference counts as none.
const minus = (a, b) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);

// The priority queue: least f, then by g, then reading order.
function takeLeast() {
  const isBefore = ([x, y], [u, v]) => {
    const byG = minus(g[y][x], g[v][u]) * (HIGH_G_FIRST ? -1 : 1);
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
  // Look at each neighbour that is neither a wall nor closed.
  for (let d = 0; d < MOVES; d++) {
    const [nx, ny] = [x + DX[d], y + DY[d]];
    if (nx < 0 || ny < 0 || nx >= W || ny >= H) continue;
    if (MAP[ny][nx] === '#' || closed[ny][nx]) continue;
    // A diagonal step may not cut the corner of a wall.
    if (MAP[y][nx] === '#' || MAP[ny][x] === '#') continue;
    // Relax: keep the way through (x, y) if it is shorter.
    const step = d < 4 ? 1 : Math.SQRT2;
    const newG = g[y][x] + step * (MAP[ny][nx] === '~' ? MUD : 1);
    const isNew = g[ny][nx] === Infinity;
    if (isNew || (RELAX && minus(newG, g[ny][nx]) < 0)) {
      if (isNew) open.push([nx, ny]);
      g[ny][nx] = newG;
      pre[ny][nx] = [x, y];
    }
  }
}

// Follow the predecessors back from the goal.
const cost = g[GOAL[1]][GOAL[0]];
const path = [];
let at = cost < Infinity ? GOAL : null;
for (; at; at = pre[at[1]][at[0]]) path.unshift(at);
if (SHOW_PATH) console.log('path', ...path.map((p) => `(${p})`));
console.log(cost < Infinity ? `cost ${+cost.toPrecision(6)}` : 'no route');
