// A* search on a grid. Points are (x, y), from 0.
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
const STOP_AT_GOAL = true;
const SHOW_PATH = false;
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

const [W, H] = [MAP[0].length, MAP.length];
const table = (value) => MAP.map(() => Array(W).fill(value));
const g = table(Infinity); // least distance found so far
const pre = table(null); // predecessor
const closed = table(false);
const open = [START];
g[START[1]][START[0]] = 0;

// The heuristic h is the Manhattan distance to the goal, and f = g + h.
const h = (x, y) => Math.abs(x - GOAL[0]) + Math.abs(y - GOAL[1]);
const f = (x, y) => g[y][x] + h(x, y);

// The priority queue: least f, then greatest g, then reading order.
function takeLeast() {
  const isBefore = ([x, y], [u, v]) =>
    (f(x, y) - f(u, v) || g[v][u] - g[y][x] || y - v || x - u) < 0;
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
  if (STOP_AT_GOAL && x === GOAL[0] && y === GOAL[1]) break;
  // Look at each neighbour that is neither a wall nor closed.
  for (let d = 0; d < 4; d++) {
    const [nx, ny] = [x + DX[d], y + DY[d]];
    if (nx < 0 || ny < 0 || nx >= W || ny >= H) continue;
    if (MAP[ny][nx] === '#' || closed[ny][nx]) continue;
    // Relax: keep the way through (x, y) if it is shorter.
    const newG = g[y][x] + (MAP[ny][nx] === '~' ? MUD : 1);
    if (newG < g[ny][nx]) {
      if (g[ny][nx] === Infinity) open.push([nx, ny]);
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
console.log(cost < Infinity ? `cost ${cost}` : 'no route');
