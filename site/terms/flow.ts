import { say } from '../app/language.js';
import type { Term } from './term.js';

export const FLOW_TERMS: readonly Term[] = [
  {
    id: 'flow-field',
    english: 'flow field',
    chinese: '流场',
    meaning: () =>
      say(
        'A table that gives, for every cell, the next step of a shortest path to the goal. Any number of walkers can share it, and none of them has to search.',
        '为每个格子记下“沿最短路径走向终点的下一步”的表。任意多个行人可以共用它，谁都不必自己搜索。',
      ),
  },
  {
    id: 'reverse-graph',
    english: 'reverse graph',
    chinese: '反向图',
    meaning: () =>
      say(
        'The graph with every edge turned round and its weight kept. The shortest paths from a node in the reverse graph are the shortest paths to that node in the original.',
        '把每条边的方向反过来、权值不变而得到的图，也叫转置图。在反向图中从某结点出发的最短路径，就是原图中到达该结点的最短路径。',
      ),
  },
  {
    id: 'multi-source',
    english: 'multi-source search',
    chinese: '多源搜索',
    meaning: () =>
      say(
        'A search that begins with several nodes in the open list, all at distance 0. One run gives every node its distance from the nearest of them.',
        '一开始就把多个结点以距离 0 放入开放列表的搜索。只需运行一次，就能求出每个结点与其中最近一个的距离。',
      ),
  },
  {
    id: 'incremental-search',
    english: 'incremental search',
    chinese: '增量搜索',
    meaning: () =>
      say(
        'A search that keeps its distances when the graph changes, and works out again only those that the change affects.',
        '图发生变化后保留已有的距离，只重新计算受影响部分的搜索。',
      ),
  },
];
