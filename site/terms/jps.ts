import { say } from '../app/language.js';
import type { Term } from './term.js';

export const JPS_TERMS: readonly Term[] = [
  {
    id: 'jps',
    english: 'jump point search (JPS)',
    chinese: '跳点搜索',
    meaning: () =>
      say(
        'A* for a grid whose cells all cost the same. It scans along lines, and puts only jump points in the open list.',
        '用于各格代价相同的网格的 A*。它沿直线和斜线扫描，只把跳点放入开放列表。',
      ),
  },
  {
    id: 'symmetric-paths',
    english: 'symmetric paths',
    chinese: '对称路径',
    meaning: () =>
      say(
        'Paths with the same start and end, made of the same steps in a different order.',
        '起点和终点都相同，只是各步的先后顺序不同的路径。',
      ),
  },
  {
    id: 'canonical-order',
    english: 'canonical order',
    chinese: '规范顺序',
    meaning: () =>
      say(
        'The one order of steps that is kept from each set of symmetric paths: diagonal steps as early as possible.',
        '在一组对称路径中约定保留的那一种顺序：能斜走就先斜走。',
      ),
  },
  {
    id: 'pruning',
    english: 'pruning',
    chinese: '剪枝',
    meaning: () =>
      say(
        'Leaving out branches of a search that cannot lead to a better answer than those that are kept.',
        '在搜索中略去某些分支，因为它们不可能比保留的分支得到更好的结果。',
      ),
  },
  {
    id: 'natural-neighbour',
    english: 'natural neighbour',
    chinese: '自然邻居',
    meaning: () =>
      say(
        'A neighbour that pruning keeps on open ground: the one ahead after a straight step, or one of three after a diagonal step.',
        '在空地上剪枝后留下的邻居：直走之后只有正前方的一个，斜走之后有三个。',
      ),
  },
  {
    id: 'forced-neighbour',
    english: 'forced neighbour',
    chinese: '强迫邻居',
    meaning: () =>
      say(
        'A neighbour that is not natural but must be kept, because a wall blocks the other way to it.',
        '本该剪掉，却因为通向它的另一条路被墙挡住而必须保留的邻居。',
      ),
  },
  {
    id: 'jump-point',
    english: 'jump point',
    chinese: '跳点',
    meaning: () =>
      say(
        'A cell at which a scan stops: the goal, a cell with a forced neighbour, or a cell on a diagonal from which a straight scan finds one of those.',
        '扫描停下的格子：终点、有强迫邻居的格子，或者斜线上能通过直线扫描找到前两者的格子。',
      ),
  },
];
