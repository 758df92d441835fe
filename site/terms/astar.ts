import { say } from '../app/language.js';
import type { Term } from './term.js';

export const ASTAR_TERMS: readonly Term[] = [
  {
    id: 'astar',
    english: 'A* search',
    chinese: 'A* 算法',
    meaning: () =>
      say(
        'Dijkstra’s algorithm with the open list ordered by f(n) = g(n) + h(n), so that the search leans towards the goal.',
        '把 Dijkstra 算法的开放列表改为按 f(n) = g(n) + h(n) 排序，使搜索朝着终点的方向进行。',
      ),
  },
  {
    id: 'heuristic',
    english: 'heuristic h(n)',
    chinese: '启发函数',
    meaning: () =>
      say(
        'An estimate of the cost from node n to the goal.',
        '对从结点 n 到终点还需多少代价的估计，记作 h(n)。',
      ),
  },
  {
    id: 'manhattan',
    english: 'Manhattan distance',
    chinese: '曼哈顿距离',
    meaning: () =>
      say(
        'The number of columns between two cells plus the number of rows: the cost across open ground with 4 moves.',
        '两个格子相差的列数加上行数，也就是在空地上按四方向行走的最短距离。',
      ),
  },
  {
    id: 'greedy',
    english: 'greedy best-first search',
    chinese: '贪心最佳优先搜索',
    meaning: () =>
      say(
        'A search that always expands the open node of least h(n). It is often quick, but its path need not be a shortest one.',
        '每次都扩展开放列表中 h(n) 最小的结点的搜索。它往往很快，但不保证得到最短路径。',
      ),
  },
  {
    id: 'weighted-astar',
    english: 'weighted A*',
    chinese: '加权 A*',
    meaning: () =>
      say(
        'A* with f(n) = g(n) + w × h(n), for some w above 1. If h is consistent, the path costs at most w times the least cost.',
        '取 f(n) = g(n) + w × h(n)（w 大于 1）的 A*。只要 h 是一致的，路径代价就不超过最小代价的 w 倍。',
      ),
  },
  {
    id: 'admissible',
    english: 'admissible',
    chinese: '可采纳',
    meaning: () =>
      say(
        'Said of a heuristic that never exceeds the true cost to the goal.',
        '启发函数的值从不超过到终点的真实代价，就称它是可采纳的。',
      ),
  },
  {
    id: 'consistent',
    english: 'consistent',
    chinese: '一致',
    meaning: () =>
      say(
        'Said of a heuristic that is 0 at the goal and falls by no more than an edge’s weight along any edge. A* then never needs to reopen a closed node.',
        '启发函数在终点为 0，且沿任何一条边的减少量都不超过该边的权值，就称它是一致的。这时 A* 不必重新打开已关闭的结点。',
      ),
  },
  {
    id: 'octile',
    english: 'octile distance',
    chinese: '八方向距离',
    meaning: () =>
      say(
        'The cost across open ground with diagonal steps: the longer side of the gap plus (√2 − 1) times the shorter.',
        '允许斜走时在空地上的最短距离：横纵间隔中较大的一个，加上较小一个的 (√2 − 1) 倍。',
      ),
  },
];
