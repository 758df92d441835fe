// How the lesson runs course/graph.js, and reads its variables.
import c from '../../../../course/graph.c?raw';
import js from '../../../../course/graph.js?traced';
import py from '../../../../course/graph.py?raw';
import { say } from '../../../app/language.js';
import { showNumber } from '../../../app/wording.js';
import { ProgramRun } from '../../../program/program-run.js';
import type { Program } from '../../../program/program.js';
import { EDGES, NODES } from './shape.js';

/** The three arrays of the textbook's table. */
export interface Tables {
  dist: number[];
  path: number[];
  inS: boolean[];
}

export interface GraphVariables extends Tables {
  WEIGHT: number[][];
  u?: number;
  v?: number;
}

const GRAPH: Program<GraphVariables> = {
  ...{ name: 'graph', js, c, py },
  comments: {
    "Dijkstra's algorithm on a directed graph, from node 0.":
      '有向图上的 Dijkstra 算法，起点是结点 0。',
    'WEIGHT[u][v] is the weight of the edge from u to v, or 0 for none.':
      'WEIGHT[u][v] 是从 u 到 v 的边的权值，0 表示没有边。',
    'least distance found so far': '目前找到的最短距离',
    predecessor: '前驱',
    'whether the distance is final': '距离是否已经确定',
    'Find the nearest node outside S, and put it in S.': '在 S 之外找出距离最小的结点，加入 S。',
    'Relax each edge from u to a node outside S.': '松弛从 u 出发、通向 S 之外的每一条边。',
    'Every distance is now final.': '至此，所有距离都已确定。',
  },
  mainLoops: ['for (let round'],
  watch: ({ dist, WEIGHT, u, v }) =>
    u === undefined || v === undefined || WEIGHT[u][v] === 0
      ? []
      : [
          ['dist[u]', dist[u]],
          ['WEIGHT[u][v]', WEIGHT[u][v]],
          ['dist[v]', dist[v]],
        ],
  lists: ({ dist, inS }) => [
    {
      title: say(
        'The nodes outside S, nearest first: they are the priority queue',
        'S 之外的结点，按距离从小到大排列，相当于优先队列',
      ),
      items: [...dist.keys()]
        .filter((node) => !inS[node])
        .sort((a, b) => (dist[a] === dist[b] ? a - b : dist[a] - dist[b]))
        .map((node) => `dist[${node}]=${showNumber(dist[node])}`),
      next: 0,
    },
  ],
};

export interface GraphEvidence {
  run: ProgramRun<GraphVariables>;
  /** Before the first round, and after each. */
  rounds: Tables[];
  /** For each node, every distance but ∞ that it has held, in order. */
  histories: number[][];
}

export function runOnGraph(weights: readonly number[]): GraphEvidence {
  const matrix = NODES.map(() => NODES.map(() => 0));
  EDGES.forEach(({ from, to }, edge) => (matrix[from][to] = weights[edge]));
  const run = new ProgramRun(GRAPH, { WEIGHT: matrix });
  const rounds = run.everyStep(({ dist, path, inS }) => structuredClone({ dist, path, inS }));
  const histories = NODES.map((_, node) =>
    [...new Set(rounds.map(({ dist }) => dist[node]))].filter(Number.isFinite),
  );
  return { run, rounds, histories };
}

/** The nodes from the start to `node`, by the predecessors. */
export function pathTo(node: number, tables: Tables): number[] {
  return node < 0 ? [] : [...pathTo(tables.path[node], tables), node];
}
