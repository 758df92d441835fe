import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchGraph, startGraphSearch } from '../../src/graph/index.js';
import { forAll, wholesFrom } from '../support/worlds.js';

/** A directed graph with zero costs, loops and parallel edges, and its costs by Floyd and Warshall. */
const graphs = fc.integer().map((seed) => {
  const below = wholesFrom(seed);
  const count = 1 + below(14);
  const nodes = [...Array(count).keys()];
  const edges = nodes.map(() =>
    Array.from({ length: below(5) }, () => [below(count), below(8) / 2]),
  );
  const least = nodes.map((from) =>
    nodes.map((to) =>
      Math.min(
        from === to ? 0 : Infinity,
        ...edges[from].flatMap(([end, cost]) => (end === to ? cost : [])),
      ),
    ),
  );
  for (const via of nodes)
    for (const from of nodes)
      for (const to of nodes)
        least[from][to] = Math.min(least[from][to], least[from][via] + least[via][to]);
  const goals = [below(count), below(count)];
  const rest = nodes.map((from) => Math.min(...goals.map((goal) => least[from][goal])));
  const problem = {
    start: 0,
    isGoal: (node) => goals.includes(node),
    neighbours: (node) => edges[node],
  };
  return { below, edges, rest, problem };
});

function costOf(path, edges) {
  const step = (from, to) =>
    Math.min(...edges[from].flatMap(([end, cost]) => (end === to ? cost : [])));
  return path.slice(1).reduce((sum, to, index) => sum + step(path[index], to), 0);
}

test('any heuristic that never overestimates gives the least cost, within any limit', () => {
  forAll(graphs, 600, ({ below, edges, rest, problem }) => {
    // Each state's share of the truth is its own, so the heuristic is seldom consistent.
    const estimates = rest.map((truth) => [0, truth / 2, truth, Math.min(truth, 1) - 3][below(4)]);
    const maxCost = [undefined, below(8) / 2][below(2)];
    for (const heuristic of [undefined, (node) => estimates[node]]) {
      const { status, cost, path } = searchGraph({ ...problem, heuristic, maxCost });
      const isFound = rest[0] < Infinity && !(rest[0] > maxCost);
      expect([status, cost]).toEqual(isFound ? ['found', rest[0]] : ['unreachable', Infinity]);
      if (isFound)
        expect([path[0], problem.isGoal(path.at(-1)), costOf(path, edges)]).toEqual([
          0,
          true,
          cost,
        ]);
      else expect(path).toEqual([]);
    }
  });
});

test('after an overestimate, the cost is still that of the path', () => {
  forAll(graphs, 300, ({ below, edges, rest, problem }) => {
    const estimates = rest.map(() => below(20));
    const { cost, path } = searchGraph({ ...problem, heuristic: (node) => estimates[node] });
    expect(cost).toBe(rest[0] < Infinity ? costOf(path, edges) : Infinity);
  });
});

test('steps of any size give the same route, and the listener hears what the search holds', () => {
  forAll(graphs, 200, ({ below, rest, problem }) => {
    const heard = new Map();
    const listener = (event) => heard.set(event.state, event);
    const search = startGraphSearch({ ...problem, listener });
    expect([search.settled, search.waiting()]).toEqual([0, [0]]);
    expect(() => search.route()).toThrow(/not over/);
    while (search.step(below(3)) === 'running') {
      const waiting = search.waiting().map((state) => search.distanceAt(state));
      expect(waiting).toEqual(waiting.toSorted((a, b) => a - b));
    }
    expect(search.route()).toEqual(searchGraph(problem));
    for (const state of rest.keys()) {
      const { type = 'none', distance = Infinity, parent = null } = heard.get(state) ?? {};
      expect([search.stateAt(state), search.distanceAt(state), search.parentOf(state)]).toEqual([
        { none: 'unseen', settle: 'settled' }[type] ?? 'waiting',
        distance,
        parent,
      ]);
    }
  });
});

const LINE = { start: 0, isGoal: (n) => n === 3, neighbours: (n) => [[n + 1, 1]] };

test.each([
  [{ neighbours: (n) => [[n + 1, -1]] }, 'BAD_COST', /cost -1/],
  [{ neighbours: (n) => [[n + 1, Infinity]] }, 'BAD_COST', /leave out/],
  [{ neighbours: (n) => [[n + 1]] }, 'BAD_COST', /undefined/],
  [{ neighbours: (n) => [n + 1] }, 'BAD_OPTION', /a pair/],
  [{ neighbours: () => undefined }, 'BAD_OPTION', /iterable/],
  [{ neighbours: (n) => [[n + 1, 1e308]] }, 'COST_OVERFLOW', /too large/],
  [{ neighbours: undefined, neighbors: () => [] }, 'UNKNOWN_OPTION', /neighbours/],
  [{ isGoal: undefined }, 'BAD_OPTION', /isGoal/],
  [{ start: undefined }, 'BAD_OPTION', /start/],
  [{ heuristic: () => NaN }, 'BAD_OPTION', /heuristic/],
  [{ key: (n) => [n] }, 'BAD_OPTION', /string or a number/],
  [{ maxStates: 3 }, 'TOO_MANY_STATES', /more than 3/],
  [{ isGoal: () => false }, 'TOO_MANY_STATES', /1000000/],
  [{ start: {}, neighbours: () => [[{}, 1]], maxStates: 9 }, 'TOO_MANY_STATES', /need a key/],
])('a bad problem is refused: %#', (change, code, message) => {
  expect(() => searchGraph({ ...LINE, ...change })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('a search whose step has thrown cannot go on', () => {
  const search = startGraphSearch({ ...LINE, maxStates: 2 });
  expect(() => search.step(Infinity)).toThrow(/more than 2/);
  expect(search.status).toBe('running');
  expect(() => search.step()).toThrow(/did not finish/);
});
