// Repairs a flow field's distances. Points are (x, y), from 0.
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
  '.....................~..........',
  '.~~~~~....#..........~..........',
  '.~~~~~....#####..#####....##....',
  '.~~~~~....#..........~....##....',
  '.~~~~~....#..........~..........',
  '..........#.....................',
  '.....................~..........',
  '..........#..........~..........',
  '..........#..........~..........',
];
const EDITS = [[10, 11, '#']]; // x, y and what that cell becomes
const START = [3, 13];
const GOALS = [[28, 9]];
const MUD = 4;
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

const map = MAP.map((row) => [...row]);
const g = map.map((row) => row.map(() => Infinity));
const open = [];
const costOf = (x, y) => (map[y][x] === '~' ? MUD : 1);
const has = (list, x, y) => list.some(([u, v]) => u === x && v === y);

// The cells above, right, below and left that are not walls.
function neighbours(x, y) {
  const around = DX.map((dx, d) => [x + dx, y + DY[d]]);
  return around.filter(([u, v]) => map[v]?.[u] && map[v][u] !== '#');
}

// The least distance that a cell can get from its neighbours.
function bestFor(x, y) {
  if (map[y][x] === '#') return Infinity;
  const sums = neighbours(x, y).map(([u, v]) => costOf(u, v) + g[v][u]);
  return has(GOALS, x, y) ? 0 : Math.min(...sums);
}

// Keep a lower distance, and put its cell in the open list.
function relax(x, y, newG) {
  if (newG >= g[y][x]) return;
  g[y][x] = newG;
  if (!has(open, x, y)) open.push([x, y]);
}

// One round of Dijkstra's algorithm, run backwards.
function closeLeast() {
  open.sort(([x, y], [u, v]) => g[y][x] - g[v][u] || y - v || x - u);
  const [x, y] = open.shift();
  for (const [nx, ny] of neighbours(x, y)) {
    relax(nx, ny, g[y][x] + costOf(x, y));
  }
  return [x, y];
}

// Flood the old map. Then edit it, and queue the cells to check.
for (const [x, y] of GOALS) relax(x, y, 0);
while (open.length > 0) closeLeast();
for (const [x, y, ground] of EDITS) map[y][x] = ground;
const queue = EDITS.flatMap(([x, y]) => [[x, y], ...neighbours(x, y)]);

// Stage 1: erase each distance that no neighbour supports.
for (let front = 0; front < queue.length; front++) {
  const [x, y] = queue[front];
  if (g[y][x] < bestFor(x, y)) {
    g[y][x] = Infinity;
    queue.push(...neighbours(x, y));
  }
}

// Stage 2: relax the checked cells, and flood on from them.
const seeds = queue.map(([x, y]) => [x, y, bestFor(x, y)]);
for (const [x, y, newG] of seeds) relax(x, y, newG);
while (open.length > 0) {
  const cell = closeLeast();
  console.log(`(${cell})`);
}
const cost = g[START[1]][START[0]];
console.log(cost < Infinity ? `cost ${cost}` : 'no route');
