import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, isOpen, neighbours, pathCost, samePoint, stepCost } from '../support/oracle.js';
import { MOVEMENTS, PALETTES, forAll, pick, worlds } from '../support/worlds.js';
import { check, firstDetour, firstOutOfOrder } from './helpers.js';
import { STYLES } from './styles.js';

const keyOf = ({ x, y }) => `${x},${y}`;

function shuffled(world, items) {
  const left = [...items];
  return items.map(() => left.splice(world.below(left.length), 1)[0]);
}

/** Random worlds whose ends are two different open cells. */
function mazes(movement, palette) {
  return worlds(movement, palette, 9)
    .map((world) => {
      const [start, goal] = shuffled(
        world,
        cellsOf(world).filter((cell) => isOpen(world, cell)),
      );
      return { ...world, start, goal };
    })
    .filter(({ goal }) => goal !== undefined);
}

function heuristicFor(world) {
  const scale = Math.min(...world.rows.flat()) * pick(world, [1, 1, 0.75, 0.3]);
  const distance = pick(world, [
    Math.hypot,
    world.moves === 4 ? (a, b) => a + b : (a, b) => a + b + (Math.SQRT2 - 2) * Math.min(a, b),
  ]);
  return ({ x, y }) => scale * distance(Math.abs(x - world.goal.x), Math.abs(y - world.goal.y));
}

/** A right program, which takes its directions and its ties in any order. */
function run(world, name, { stop = 'taken', h = heuristicFor(world) } = {}) {
  const known = new Map([[keyOf(world.start), { cell: world.start, g: 0, path: [world.start] }]]);
  const order = [];
  let open = [...known.values()];
  while (open.length > 0) {
    const f = ({ cell, g }) => g + (name === 'astar' ? h(cell) : 0);
    const node =
      { bfs: open[0], stack: open.at(-1), recursion: open.at(-1) }[name] ??
      shuffled(world, open).reduce((a, b) => (f(b) < f(a) ? b : a));
    open = open.filter(({ cell }) => !samePoint(cell, node.cell));
    order.push(node.cell);
    if (stop !== 'never' && samePoint(node.cell, world.goal)) break;
    for (const cell of shuffled(world, neighbours(world, node.cell))) {
      const g = node.g + stepCost(world, node.cell, cell);
      const old = known.get(keyOf(cell));
      const isBetter = { bfs: false, stack: false, recursion: true }[name] ?? g < old?.g;
      if (order.some((each) => samePoint(each, cell)) || (old && !isBetter)) continue;
      known.set(keyOf(cell), { cell, g, path: [...node.path, cell] });
      open.push(known.get(keyOf(cell)));
    }
    if (stop === 'seen' && known.has(keyOf(world.goal))) break;
  }
  return { order, path: known.get(keyOf(world.goal))?.path ?? [] };
}

function printer(world) {
  const reading = { axes: pick(world, ['row-col', 'x-y']), countFrom: world.below(2) };
  const style = pick(world, Object.values(STYLES));
  const pairOf = ({ x, y }) =>
    (reading.axes === 'x-y' ? [x, y] : [y, x]).map((number) => number + reading.countFrom);
  return { reading, print: (cells) => style(cells.map(pairOf)) };
}

const KINDS = [MOVEMENTS[0], MOVEMENTS[1], MOVEMENTS[3]].flatMap((movement) =>
  ['unit', 'small', 'fractional'].map((costs) => ({ ...movement, costs })),
);

describe.each(KINDS)(
  '$moves moves, corners $cutCorners, $costs costs',
  ({ costs, ...movement }) => {
    const arbitrary = mazes(movement, PALETTES[costs]);

    test('a right program is never called wrong, however it prints', () => {
      let [cases, questions] = [0, 0];
      forAll(fc.noShrink(arbitrary), 400, (world) => {
        const name = pick(world, ['bfs', 'stack', 'recursion', 'dijkstra', 'astar']);
        const algorithm = { stack: 'dfs', recursion: 'dfs' }[name] ?? name;
        const stop = pick(world, ['taken', 'never', ...(name === 'bfs' ? ['seen'] : [])]);
        const { order, path } = run(world, name, { stop });
        const { reading, print } = printer(world);
        const parts = path.length > 0 ? pick(world, ['order', 'path', 'both']) : 'order';
        const cost = algorithm === 'bfs' ? path.length - 1 : pathCost(world, path);
        const result = pick(
          world,
          path.length > 0
            ? [`cost ${cost}`, `总代价为 ${cost.toFixed(2)}`]
            : ['no route', '没有找到路径', '-1'],
        );
        const answer = [
          pick(world, ['', '实验三 最短路径 2024-05-01', 'Lab 3 by 20230017']),
          parts === 'path' ? '' : print(order),
          parts === 'both' ? pick(world, ['Path:', '最短路径如下：', '']) : '',
          parts === 'order' ? '' : print(world.below(2) ? path : path.toReversed()),
          result,
        ].join('\n');
        // One cell alone on its line cannot show that it is one of a list.
        if (order.length === 1) return;

        const isCheapest = ['dijkstra', 'astar'].includes(name);
        const options = isCheapest && world.below(2) ? {} : { algorithm };
        const truth = { ...reading, kind: parts === 'path' ? 'path' : 'order' };
        let verdict = check(world, answer, options);
        if (verdict.status === 'unclear') questions++;
        for (let round = 0; round < 3 && verdict.status === 'unclear'; round++) {
          const isTrue = (choice) => Object.keys(choice).every((key) => choice[key] === truth[key]);
          verdict = check(world, answer, Object.assign(options, verdict.choices.find(isTrue)));
        }
        expect(verdict, answer).toMatchObject({ status: 'right' });
        expect(check(world, answer, { ...options, ...truth }), answer).toMatchObject({
          status: 'right',
          order: parts === 'path' ? [] : order,
          path: parts === 'order' ? [] : path,
        });
        cases++;
      });
      expect(questions / cases).toBeLessThan(0.15);
    });

    test('a wandering path is caught at its first detour', () => {
      let caught = 0;
      forAll(arbitrary, 60, (world) => {
        const { path } = run(world, 'recursion');
        if (path.length === 0) return;
        const { reading, print } = printer(world);
        const index = firstDetour(world, path);
        const { findings } = check(world, print(path), { ...reading, kind: 'path' });
        expect(findings).toMatchObject(
          index === -1 ? [] : [{ code: 'detour', index, cell: path[index] }],
        );
        caught += findings.length;
      });
      expect(caught).toBeGreaterThan(5);
    });

    test('two visits exchanged are caught at the first, unless they tie', () => {
      let caught = 0;
      forAll(arbitrary, 60, (world) => {
        const { order } = run(world, 'dijkstra', { stop: 'never' });
        if (order.length < 4) return;
        const [a, b] = [0, 1].map(() => 1 + world.below(order.length - 1));
        [order[a], order[b]] = [order[b], order[a]];
        const { reading, print } = printer(world);
        const index = firstOutOfOrder(world, order);
        const options = { ...reading, kind: 'order', algorithm: 'dijkstra' };
        const { findings } = check(world, print(order), options);
        expect(findings).toMatchObject(index === -1 ? [] : [{ index, cell: order[index] }]);
        caught += findings.length;
      });
      expect(caught).toBeGreaterThan(5);
    });
  },
);
