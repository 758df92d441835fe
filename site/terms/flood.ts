import { say } from '../app/language.js';
import type { Term } from './term.js';

export const FLOOD_TERMS: readonly Term[] = [
  {
    id: 'flood',
    english: 'flood',
    chinese: '泛洪',
    meaning: () =>
      say(
        'A search that spreads from the start in every direction and writes each cell’s distance on it. With equal costs it is breadth-first search, and with unequal ones Dijkstra’s algorithm.',
        '从起点向四面八方扩展，给每个格子写上距离的搜索。代价相同时它就是广度优先搜索，代价不同时就是 Dijkstra 算法。',
      ),
  },
  {
    id: 'distance',
    english: 'distance',
    chinese: '距离',
    meaning: () =>
      say(
        'The cost of the best path found so far from the start to node n. It is ∞ until n is reached.',
        '到目前为止找到的、从起点到结点 n 的最优路径的代价，记作 g(n)。n 尚未到达时为 ∞。',
      ),
  },
  {
    id: 'open-list',
    english: 'open list',
    chinese: '开放列表',
    meaning: () =>
      say(
        'The nodes that have been reached but not yet expanded. Their distances may still fall.',
        '已经到达、但尚未扩展的结点，也叫 OPEN 表。它们的距离还可能变小。',
      ),
  },
  {
    id: 'closed-list',
    english: 'closed list',
    chinese: '关闭列表',
    meaning: () =>
      say(
        'The nodes that have been expanded. In Dijkstra’s algorithm they are also called settled, or the set S, because their distances are final.',
        '已经扩展过的结点，也叫 CLOSED 表。在 Dijkstra 算法中，它们的距离已经确定，教材里常记作集合 S。',
      ),
  },
  {
    id: 'expand',
    english: 'expand',
    chinese: '扩展',
    meaning: () =>
      say(
        'To take a node out of the open list and examine the edge to each of its neighbours.',
        '把一个结点从开放列表中取出，逐一检查它通向各相邻结点的边。',
      ),
  },
  {
    id: 'priority-queue',
    english: 'priority queue',
    chinese: '优先队列',
    meaning: () =>
      say(
        'A collection that always gives up its lowest item first. A list that is scanned will do; a binary heap takes O(log n) time for each operation.',
        '每次都先取出最小元素的容器。最简单的实现是逐个扫描一个数组；用二叉堆实现，每次操作只需 O(log n) 时间。',
      ),
  },
  {
    id: 'weight',
    english: 'weight',
    chinese: '权值',
    meaning: () =>
      say(
        'The cost of crossing an edge. On this course’s maps it is the cost of the cell that the step enters.',
        '经过一条边要付出的代价。在本课程的地图上，它等于这一步所进入的格子的代价。',
      ),
  },
  {
    id: 'dijkstra',
    english: 'Dijkstra’s algorithm',
    chinese: 'Dijkstra 算法',
    meaning: () =>
      say(
        'Repeatedly close the open node of least distance, and relax its edges. It finds the shortest paths from one start, provided that no weight is negative.',
        '反复取出开放列表中距离最小的结点，并松弛它的各条边。只要没有负的权值，就能求出从一个起点到各结点的最短路径。也译作迪杰斯特拉算法。',
      ),
  },
  {
    id: 'relaxation',
    english: 'relaxation',
    chinese: '松弛',
    meaning: () =>
      say(
        'The test of an edge from u to v: if g(u) plus its weight is less than g(v), then g(v) falls to that sum and u becomes v’s predecessor.',
        '对一条从 u 到 v 的边做如下检查：如果 g(u) 加上边的权值小于 g(v)，就把 g(v) 改成这个和，并把 v 的前驱改成 u。',
      ),
  },
  {
    id: 'adjacency-matrix',
    english: 'adjacency matrix',
    chinese: '邻接矩阵',
    meaning: () =>
      say(
        'A table whose entry in row u and column v is the weight of the edge from u to v.',
        '用二维数组表示图：第 u 行第 v 列存放从 u 到 v 的边的权值。',
      ),
  },
  {
    id: 'component',
    english: 'connected component',
    chinese: '连通分量',
    meaning: () =>
      say(
        'All the nodes that paths join to a given node. A path exists exactly when the start and the goal are in the same one.',
        '与某个结点有路径相连的全部结点。起点和终点之间有路径，当且仅当它们属于同一个连通分量。',
      ),
  },
];
