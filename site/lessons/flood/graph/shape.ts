// The small directed graph of the part on relaxation. The reader can change only its weights.

/** Where each node is drawn. Node 0 is the start, and the last is the goal. */
export const NODES = [
  { x: 26, y: 105 },
  { x: 122, y: 42 },
  { x: 122, y: 168 },
  { x: 258, y: 42 },
  { x: 258, y: 168 },
  { x: 354, y: 105 },
];
export const GOAL = NODES.length - 1;

export const EDGES = [
  { from: 0, to: 1, firstWeight: 4 },
  { from: 0, to: 2, firstWeight: 1 },
  { from: 1, to: 3, firstWeight: 2 },
  { from: 1, to: 4, firstWeight: 5 },
  { from: 2, to: 1, firstWeight: 2 },
  { from: 2, to: 4, firstWeight: 9 },
  { from: 3, to: 4, firstWeight: 1 },
  { from: 3, to: 5, firstWeight: 7 },
  { from: 4, to: 5, firstWeight: 3 },
];
export const FIRST_WEIGHTS = EDGES.map(({ firstWeight }) => firstWeight);
export const GREATEST_WEIGHT = 12;

/** The least cost from node 0, found by trying every path. The graph has no cycle. */
export function leastCostTo(node: number, weights: readonly number[]): number {
  const costs = EDGES.flatMap(({ from, to }, edge) =>
    to === node ? leastCostTo(from, weights) + weights[edge] : [],
  );
  return node === 0 ? 0 : Math.min(...costs);
}
