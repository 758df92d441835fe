// Fields whose sources or goals start from numbers of their own, and goals that move.
import { expect, test } from 'vitest';
import { Grid, flood, flowField } from '../../src/queries/index.js';

const [A, B, C, D, E] = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }));
const corridor = () => new Grid(5, 1);
const numbersOf = (field) => [...field.distances()];

test.each([flood, flowField].map((make) => [make.name, make]))(
  '%s starts from the lowest number of each point, and maxCost includes it',
  (_, make) => {
    const numbers = (points, options) => numbersOf(make(corridor(), points, options));
    expect(numbers([A, E], { initial: [-2, 1] })).toEqual([-2, -1, 0, 1, 1]);
    expect(numbers([A, A, A], { initial: [3, 0.5, 2] })).toEqual([0.5, 1.5, 2.5, 3.5, 4.5]);
    expect(numbers([A, E], { initial: [-1, 2], maxCost: 1 })).toEqual([
      -1,
      0,
      1,
      Infinity,
      Infinity,
    ]);
  },
);

test("a route's cost leaves the initial number out, and may pass another source", () => {
  const { cost, path } = flood(corridor(), [A, C], { initial: [-10, 0] }).routeTo(D);
  expect([cost, path]).toEqual([3, [A, B, C, D]]);
});

test('a walker passes a goal for a better one, and stops where its own number is the best', () => {
  const flow = flowField(corridor(), [A, C, E], { initial: [-5, 0, -1.5] });
  expect([A, C, E].map((goal) => flow.next(goal))).toEqual([null, B, null]);
});

test('setGoals keeps the other options, drops the old numbers, and is reported', () => {
  const flow = flowField(corridor(), A, { avoid: E, maxCost: 2, initial: [1] });
  expect(numbersOf(flow)).toEqual([1, 2, Infinity, Infinity, Infinity]);
  flow.setGoals(D);
  expect(numbersOf(flow)).toEqual([Infinity, 2, 1, 0, Infinity]);
  // B has the same number, but now leads the other way.
  expect(flow.update().sort((a, b) => a.x - b.x)).toEqual([A, B, C, D]);
  flow.setGoals(D);
  expect(flow.update()).toEqual([]);
});

test('a setGoals that is refused changes nothing', () => {
  const flow = flowField(corridor(), A);
  expect(() => flow.setGoals([E], { initial: [NaN] })).toThrow(RangeError);
  expect([numbersOf(flow), flow.update()]).toEqual([[0, 1, 2, 3, 4], []]);
});

test("a flow field's distances are up to date, and the caller's to keep", () => {
  const grid = corridor();
  const initial = [1];
  const flow = flowField(grid, [A], { initial });
  const kept = flow.distances();
  flow.distances().fill(0);
  initial[0] = 50;
  grid.setCost(A, 2);
  expect([[...kept], numbersOf(flow)]).toEqual([
    [1, 2, 3, 4, 5],
    [1, 3, 4, 5, 6],
  ]);
});
