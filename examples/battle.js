// A real-time battle: two armies cross a river, while buildings go up in their way.
import { Grid, Scheduler, WALL } from 'floodpath';

const SIDE = 256;
const [FORD, FOREST, WATER] = [2, 3, 9];

let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

const map = new Grid(SIDE, SIDE, { moves: 8 });
const riverAt = (y) => 123 + Math.round(12 * Math.sin(y / 20));
for (let y = 0; y < SIDE; y++) {
  map.fill({ x: riverAt(y), y, width: 10, height: 1 }, y % 64 >= 28 && y % 64 < 36 ? FORD : WATER);
}
// Each lot holds a forest, a rock or a building site. The lanes between them fit every unit.
const sites = [];
for (let y = 3; y < SIDE; y += 16) {
  for (const x of [35, 51, 67, 83, 163, 179, 195, 211]) {
    const lot = { x, y, width: 4 + random(7), height: 4 + random(7) };
    if (random(3) === 0) sites.push(lot);
    else map.fill(lot, random(2) === 0 ? FOREST : WALL);
  }
}

// Each kind of unit has its own view of the map, which follows the map's edits.
const land = map.view({ costOf: (cost) => (cost === WATER ? WALL : cost) });
const river = map.view({ costOf: (cost) => (cost === WATER || cost === FORD ? 1 : WALL) });
const soldier = { name: 'soldier', size: 1, priority: 0, view: land };
const tank = { name: 'tank', size: 2, priority: 1, view: land.view({ unitSize: 2 }) };
const walker = { name: 'walker', size: 3, priority: 2, view: land.view({ unitSize: 3 }) };
const boat = { name: 'boat', size: 1, priority: 3, view: river };

const inCamp = (side) => ({ x: 2 + 226 * side + random(24), y: random(SIDE - 2) });
const afloat = (y) => ({ x: riverAt(y) + 5, y });
const army = (kind, count) =>
  Array.from({ length: count }, (_, i) => ({ kind, at: inCamp(i % 2), goal: inCamp(1 - (i % 2)) }));
const units = [
  ...army(soldier, 200),
  ...army(tank, 70),
  ...army(walker, 29),
  { kind: boat, at: afloat(0), goal: afloat(SIDE - 1) },
];

const scheduler = new Scheduler();
const waiting = new Map();
const tally = { orders: 0, buildings: 0 };
const isSame = (a, b) => a.x === b.x && a.y === b.y;
const hasArrived = ({ at, goal }) => isSame(at, goal);

function order(unit) {
  const { view, priority } = unit.kind;
  unit.steps = [];
  waiting.set(scheduler.request(view, unit.at, unit.goal, { priority }), unit);
  tally.orders++;
}

function walk(unit) {
  const next = unit.steps.pop();
  if (!next) return;
  // A route is right when it is found, but a building may have gone up since.
  if (unit.kind.view.neighbours(unit.at).some((point) => isSame(point, next))) unit.at = next;
  else order(unit);
}

function build() {
  const isOn = ({ at, kind: { size } }, { x, y, width, height }) =>
    at.x + size > x && at.x < x + width && at.y + size > y && at.y < y + height;
  const index = sites.findIndex((site) => !units.some((unit) => isOn(unit, site)));
  if (index < 0) return;
  map.fill(sites.splice(index, 1)[0], WALL);
  tally.buildings++;
}

function frame(number) {
  if (number === 0) units.forEach(order);
  if (number % 5 === 4) build();
  for (const request of scheduler.tick({ ms: 2 })) {
    waiting.get(request).steps = request.route.path.slice(1).reverse();
    waiting.delete(request);
  }
  units.forEach(walk);
}

// A game would call frame() from requestAnimationFrame.
const times = [];
do {
  const start = performance.now();
  frame(times.length);
  times.push(performance.now() - start);
} while (scheduler.pending > 0 || sites.length > 0 || units.some(({ steps }) => steps.length > 0));

for (const kind of [soldier, tank, walker, boat]) {
  const all = units.filter((unit) => unit.kind === kind);
  console.log(`${kind.name}: ${all.filter(hasArrived).length} of ${all.length} arrived.`);
}
const again = tally.orders - units.length;
console.log(`${tally.buildings} buildings went up, and blocked units asked again ${again} times.`);
times.sort((a, b) => a - b);
const ms = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(2)} ms`;
console.log(
  `${times.length} frames: median ${ms(0.5)}, 99th percentile ${ms(0.99)}, worst ${ms(1)}.`,
);
