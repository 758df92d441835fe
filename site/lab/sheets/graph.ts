// The textbook's table for Dijkstra's algorithm. A grid alone never shows a distance falling.
import { say } from '../../app/language.js';
import type { Dice } from '../dice.js';
import type { Question } from '../sheet.js';

const NODES = [0, 1, 2, 3, 4];

interface Round {
  joined: number;
  dist: number[];
}

function drawMatrix(dice: Dice): number[][] {
  const upper = NODES.map((u) =>
    NODES.map((v) => (u < v && dice.chance(75) ? dice.between(1, 9) : Infinity)),
  );
  return NODES.map((u) => NODES.map((v) => (u === v ? 0 : Math.min(upper[u][v], upper[v][u]))));
}

function roundsOn(matrix: number[][]): Round[] {
  const rounds: Round[] = [];
  let dist = NODES.map((node) => (node === 0 ? 0 : Infinity));
  for (let outside = NODES; outside.length > 0;) {
    const [joined, ...rest] = outside.toSorted((u, v) => dist[u] - dist[v]);
    dist = dist.map((old, v, all) => Math.min(old, all[joined] + matrix[joined][v]));
    rounds.push({ joined, dist });
    outside = rest;
  }
  return rounds;
}

/** Every node is reached, no two tie, and at least two distances fall after they are first set. */
function isWorthAsking(rounds: Round[]): boolean {
  const final = rounds[rounds.length - 1].dist;
  const fallen = NODES.filter((v) =>
    rounds.some(({ dist }) => dist[v] < Infinity && dist[v] > final[v]),
  );
  return !final.includes(Infinity) && new Set(final).size === NODES.length && fallen.length >= 2;
}

export function graphQuestion(dice: Dice): () => Question {
  let matrix = drawMatrix(dice);
  while (!isWorthAsking(roundsOn(matrix))) matrix = drawMatrix(dice);
  // The last round changes nothing.
  const rounds = roundsOn(matrix).slice(0, -1);
  return () => ({
    text: say(
      'The first table is the adjacency matrix of another graph, where ∞ means no edge. Run Dijkstra’s algorithm from node 0, which round 1 closes. For each round, give the node that is closed, and dist after its edges are relaxed.',
      '第一张表是另一张图的邻接矩阵，∞ 表示没有边。从结点 0 出发运行 Dijkstra 算法（第 1 轮关闭结点 0），写出每一轮关闭的结点，以及松弛它的各条边之后的 dist。',
    ),
    given: [[say('Node', '结点'), ...NODES], ...matrix.map((row, u) => [u, ...row])],
    table: [
      [say('Round', '轮次'), say('Closed', '关闭'), ...NODES.slice(1).map((v) => `dist[${v}]`)],
      ...rounds.map(({ joined, dist }, round) => [round + 1, joined, ...dist.slice(1)]),
    ],
  });
}
