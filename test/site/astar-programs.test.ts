// The switches at the top of the programs of lessons 3 and 4, set as a student would set them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedTrace } from '../support/programs.js';
import { settleOrder } from './astar-oracle.js';

const TRUTHS = { js: ['false', 'true'], c: ['0', '1'], py: ['False', 'True'] };

function traceWith(name, endings, switches) {
  const files = endings.map((ending) => {
    let text = readFileSync(`course/${name}.${ending}`, 'utf8');
    for (const [constant, value] of Object.entries(switches)) {
      const literal = typeof value === 'boolean' ? TRUTHS[ending][Number(value)] : value;
      text = text.replace(new RegExp(`\\b${constant} = [\\w.]+`), `${constant} = ${literal}`);
    }
    return [`${name}.${ending}`, text];
  });
  return sharedTrace(Object.fromEntries(files));
}

test.each([
  [{ RELAX: false }, { relaxes: false }],
  [{ GREEDY: true }, { isGreedy: true }],
  [{ SCALE: 0 }, { scale: 0 }],
  [{ SCALE: 1.35 }, { scale: 1.35 }],
  [{ MOVES: 8 }, { moves: 8 }],
  [
    { MOVES: 8, HIGH_G_FIRST: false },
    { moves: 8, isLowestFirst: true },
  ],
])('astar-variants with %o prints the oracle’s trace', async (switches, setup) => {
  const order = settleOrder(setup);
  expect(await traceWith('astar-variants', ['js', 'c', 'py'], switches)).toEqual([
    ...order.map(({ x, y }) => `(${x},${y})`),
    `cost ${Number(order.at(-1).number.toPrecision(6))}`,
  ]);
});

test.each(['astar', 'astar-variants'])('%s can print its path', async (name) => {
  const path = (await traceWith(name, ['js', 'c', 'py'], { SHOW_PATH: true })).at(-2).split(' ');
  expect([path.length, path[1], path.at(-1)]).toEqual([1 + 48, '(7,10)', '(36,10)']);
});

test('jps can print its jump points and count its scans', async () => {
  const trace = await traceWith('jps', ['js', 'py'], { SHOW_PATH: true, SHOW_SCANS: true });
  expect(trace.slice(-3, -1)).toEqual([
    'path (2,12) (11,3) (19,3) (20,4) (22,6) (23,6)',
    'scans 385',
  ]);
});

test.each([
  [{ PRUNE: false }, 'cost 25.9706'],
  [{ FORCE: false }, 'no route'],
])('jps-pruning with %o ends with %s', async (switches, last) => {
  const shown = { ...switches, SHOW_PATH: true, SHOW_SCANS: true };
  expect((await traceWith('jps-pruning', ['js', 'py'], shown)).at(-1)).toBe(last);
});
