// A flow field on a grid. Points are (x, y), from 0.
// Entering . costs 1, entering ~ costs MUD, and # is a wall.
const MAP = [
  '..........#..........~..........',
  '..........#..........~..........',
  '..####....#...###....~...###....',
  '..#..#........###........###....',
  '..#..#....#...###....~..........',
  '..#.......#..........~..........',
  '..####....#..........~..........',
  '..........#...~~~~...~..........',
  '..........#...~~~~...~..........',
  '..........#...~~~~...~..........',
  '..........#...~~~~...~..........',
  '..........#..........~..........',
  '.~~~~~....#..........~..........',
  '.~~~~~....#####..#####....##....',
  '.~~~~~....#..........~....##....',
  '.~~~~~....#..........~..........',
  '..........#.....................',
  '.....................~..........',
  '..........#..........~..........',
  '..........#..........~..........',
];
const START = [3, 13];
const GOALS = [[28, 9]];
const MUD = 4;
const TO_GOAL = true; // false prices each step the wrong way round
const SHOW_PATH = false;
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

const table = (value) => MAP.map((row) => Array(row.length).fill(value));
const costOf = (x, y) => (MAP[y][x] === '~' ? MUD : 1);

// The cells above, right, below and left that are not walls.
function neighbours(x, y) {
  const around = DX.map((dx, d) => [x + dx, y + DY[d]]);
  return around.filter(([u, v]) => MAP[v]?.[u] && MAP[v][u] !== '#');
}

// Every goal starts in the open list, at distance 0.
const g = table(Infinity); // least distance to a goal found so far
const arrow = table(null); // the cell to step to next
const open = [...GOALS];
const closed = [];
for (const [x, y] of GOALS) g[y][x] = 0;

while (open.length > 0) {
  // Close the open cell of least g, in reading order among equals.
  open.sort(([x, y], [u, v]) => g[y][x] - g[v][u] || y - v || x - u);
  const [x, y] = open.shift();
  closed.push([x, y]);
  console.log(`(${x},${y})`);
  // Relax backwards: a walker on (nx, ny) pays to enter (x, y).
  for (const [nx, ny] of neighbours(x, y)) {
    const newG = g[y][x] + (TO_GOAL ? costOf(x, y) : costOf(nx, ny));
    if (newG < g[ny][nx]) {
      if (g[ny][nx] === Infinity) open.push([nx, ny]);
      g[ny][nx] = newG;
    }
  }
}

// Point each arrow at the first neighbour on a shortest path.
for (const [x, y] of closed) {
  for (const [nx, ny] of neighbours(x, y)) {
    if (costOf(nx, ny) + g[ny][nx] === g[y][x]) {
      arrow[y][x] = [nx, ny];
      break;
    }
  }
}

// A walker follows the arrows from the start. A goal has none.
const cost = g[START[1]][START[0]];
const path = [];
let at = cost < Infinity ? START : null;
for (; at; at = arrow[at[1]][at[0]]) {
  path.push(at);
}
if (SHOW_PATH) console.log('path', ...path.map((p) => `(${p})`));
console.log(cost < Infinity ? `cost ${cost}` : 'no route');
