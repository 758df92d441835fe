// A door opens only for its key, so a state is a place together with the keys held there.
import { searchGraph } from 'floodpath/graph';

const MAZE = ['#########', '#b.A.S.a#', '#####B###', '#E......#', '#########'];
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function* neighbours({ x, y, keys }) {
  for (const [dx, dy] of STEPS) {
    const sign = MAZE[y + dy][x + dx];
    const isLocked = /[AB]/.test(sign) && !keys.includes(sign.toLowerCase());
    if (sign === '#' || isLocked) continue;
    const held = /[ab]/.test(sign) ? [...new Set(keys + sign)].sort().join('') : keys;
    yield [{ x: x + dx, y: y + dy, keys: held }, 1];
  }
}

const { cost, path } = searchGraph({
  start: { x: 5, y: 1, keys: '' },
  isGoal: ({ x, y }) => MAZE[y][x] === 'E',
  neighbours,
  key: ({ x, y, keys }) => `${x} ${y} ${keys}`,
});
const passed = path.map(({ x, y }) => MAZE[y][x]).filter((sign) => sign !== '.');
console.log(`${cost} steps, by way of ${passed.join(' ')}`);
