import { say } from '../app/language.js';
import type { Term } from './term.js';

export const MAZE_TERMS: readonly Term[] = [
  {
    id: 'graph',
    english: 'graph',
    chinese: '图',
    meaning: () =>
      say(
        'A set of nodes and the edges that join them. A maze is a graph: each open cell is a node, and an edge joins two open cells that share a side.',
        '由结点和连接结点的边组成的结构。迷宫就是一张图：每个可走的格子是一个结点，相邻的两个可走格子之间有一条边。',
      ),
  },
  {
    id: 'node',
    english: 'node',
    chinese: '结点',
    meaning: () =>
      say(
        'One place that a search can be in, also called a vertex. On a map it is an open cell.',
        '搜索中可能到达的一个位置，也叫顶点。在地图上，它就是一个可走的格子。',
      ),
  },
  {
    id: 'edge',
    english: 'edge',
    chinese: '边',
    meaning: () =>
      say(
        'A link that allows one move from a node to a neighbour.',
        '两个结点之间的连线，表示可以从一个结点一步走到另一个。',
      ),
  },
  {
    id: 'path',
    english: 'path',
    chinese: '路径',
    meaning: () =>
      say(
        'A sequence of nodes in which an edge leads from each to the next.',
        '一个结点序列，其中每个结点都有一条边通向下一个结点。',
      ),
  },
  {
    id: 'shortest-path',
    english: 'shortest path',
    chinese: '最短路径',
    meaning: () =>
      say(
        'A path of the least length between two nodes. Where every move counts the same, length is the number of moves. Where edges have weights, it is their sum, the path’s cost.',
        '两个结点之间长度最小的路径。每步代价相同时，长度就是步数；边带权时，长度是各边权值之和，也叫路径的代价。',
      ),
  },
  {
    id: 'stack',
    english: 'stack',
    chinese: '栈',
    meaning: () =>
      say(
        'A list that is added to and taken from at the same end, its top: last in, first out.',
        '只在一端（栈顶）插入和删除的线性表，后进先出。',
      ),
  },
  {
    id: 'dfs',
    english: 'depth-first search (DFS)',
    chinese: '深度优先搜索',
    meaning: () =>
      say(
        'A search that goes on from the newest node for as long as it can, and then backs up. It finds a path if there is one, but not always a shortest one.',
        '总是从最新到达的结点继续往前走，走不通再退回的搜索。只要有路径就能找到，但不保证最短。',
      ),
  },
  {
    id: 'backtracking',
    english: 'backtracking',
    chinese: '回溯',
    meaning: () =>
      say(
        'Going back from a dead end to the latest node that still has a direction left to try.',
        '走进死路后，退回到最近一个还有方向没试过的结点。',
      ),
  },
  {
    id: 'visited',
    english: 'visited',
    chinese: '访问',
    meaning: () =>
      say(
        'A node is marked as visited when the search first reaches it, so that it is never added a second time.',
        '搜索第一次到达一个结点，就是访问了它。给它加上“已访问”标记，它就不会被重复加入栈或队列。',
      ),
  },
  {
    id: 'queue',
    english: 'queue',
    chinese: '队列',
    meaning: () =>
      say(
        'A list that is added to at its rear and taken from at its front: first in, first out.',
        '在队尾插入、从队头删除的线性表，先进先出。',
      ),
  },
  {
    id: 'bfs',
    english: 'breadth-first search (BFS)',
    chinese: '广度优先搜索',
    meaning: () =>
      say(
        'A search that takes nodes from a queue, and so visits them in order of their number of moves from the start. Its path has the fewest moves.',
        '借助队列，按离起点的步数由近到远访问结点的搜索。它找到的路径步数最少。',
      ),
  },
  {
    id: 'layer',
    english: 'layer',
    chinese: '层',
    meaning: () =>
      say('All the nodes at one distance from the start.', '与起点距离相同的全部结点。'),
  },
  {
    id: 'predecessor',
    english: 'predecessor',
    chinese: '前驱',
    meaning: () =>
      say(
        'The node just before this one on the path that the search has found to it, also called its parent. Following predecessors leads back to the start.',
        '在搜索找到的路径上，紧排在某结点前面的那个结点，也叫父结点。沿着前驱一直走，就回到起点。',
      ),
  },
  {
    id: 'time-complexity',
    english: 'time complexity',
    chinese: '时间复杂度',
    meaning: () =>
      say(
        'How an algorithm’s work grows with its input. O(V + E) means at most in proportion to the number of nodes, V, plus the number of edges, E.',
        '算法的工作量随输入规模增长的快慢。O(V + E) 表示至多与结点数 V 和边数 E 之和成正比。',
      ),
  },
  {
    id: 'space-complexity',
    english: 'space complexity',
    chinese: '空间复杂度',
    meaning: () =>
      say(
        'How the memory that an algorithm needs grows with its input.',
        '算法所需的内存随输入规模增长的快慢。',
      ),
  },
];
