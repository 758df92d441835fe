import { say } from '../app/language.js';
import type { Term } from './term.js';

export const NAVMESH_TERMS: readonly Term[] = [
  {
    id: 'any-angle',
    english: 'any-angle path',
    chinese: '任意角度路径',
    meaning: () =>
      say(
        'A path made of straight legs that may point in any direction, and not only in the four or eight of a grid.',
        '由若干线段连成的路径，每一段都可以朝任何方向，不受网格四方向或八方向的限制。',
      ),
  },
  {
    id: 'convex-polygon',
    english: 'convex polygon',
    chinese: '凸多边形',
    meaning: () =>
      say(
        'A polygon with no inside angle above 180°. The straight line between any two of its points stays inside it.',
        '每个内角都不超过 180° 的多边形。其中任意两点的连线都不会跑到多边形外面。',
      ),
  },
  {
    id: 'navigation-mesh',
    english: 'navigation mesh',
    chinese: '导航网格',
    meaning: () =>
      say(
        'Convex polygons that cover the open ground without overlapping, with a record of which ones are neighbours. It is called a navmesh for short.',
        '不重不漏地盖住全部空地的一组凸多边形，连同它们之间的相邻关系。英文常简称 navmesh。',
      ),
  },
  {
    id: 'portal',
    english: 'portal',
    chinese: '公共边',
    meaning: () =>
      say(
        'A side that two polygons of a navigation mesh share. A walker crosses it to get from one to the other.',
        '导航网格中两个相邻多边形共用的边，也叫门户。从一个多边形走进另一个，必须穿过它。',
      ),
  },
  {
    id: 'interval',
    english: 'interval',
    chinese: '区间',
    meaning: () =>
      say(
        'In Polyanya, an unbroken stretch of a portal, all of which can be seen from one root.',
        '在 Polyanya 算法中，指公共边上连续的一段，从根点可以直接看到其中的每一点。',
      ),
  },
  {
    id: 'root',
    english: 'root',
    chinese: '根点',
    meaning: () =>
      say(
        'In Polyanya, the point from which an interval is seen: the corner at which the path last turned, or the start.',
        '在 Polyanya 算法中，指望向一个区间的那个点：路径最近一次转弯的墙角，或者起点。',
      ),
  },
  {
    id: 'polyanya',
    english: 'Polyanya',
    chinese: 'Polyanya 算法',
    meaning: () =>
      say(
        'A* on a navigation mesh, in which a node is an interval together with its root. It finds the shortest path at any angle.',
        '在导航网格上运行的 A*，每个结点由一个区间和它的根点组成。它能求出任意角度的最短路径。',
      ),
  },
  {
    id: 'corridor',
    english: 'corridor',
    chinese: '通道',
    meaning: () =>
      say(
        'A sequence of polygons from the start’s to the goal’s, each of which shares a portal with the next.',
        '从起点所在的多边形到终点所在的多边形的一个序列，前后两个多边形之间都有公共边。',
      ),
  },
  {
    id: 'funnel',
    english: 'funnel algorithm',
    chinese: '漏斗算法',
    meaning: () =>
      say(
        'It finds the shortest path through a corridor, by narrowing a wedge of directions at each portal and turning where the wedge closes. It is also called string pulling.',
        '求通道内最短路径的算法：每过一条公共边，就把可以直行的方向范围收窄一些，收到无法直行时便转弯。也叫拉绳法（string pulling）。',
      ),
  },
  {
    id: 'apex',
    english: 'apex',
    chinese: '漏斗顶点',
    meaning: () =>
      say(
        'The point at which the two sides of the funnel meet. It is the last point that is known to be on the path.',
        '漏斗左右两条边的交点，也是路径上已经确定的最后一个点。',
      ),
  },
  {
    id: 'cross-product',
    english: 'cross product',
    chinese: '叉积',
    meaning: () =>
      say(
        'For two vectors (a, b) and (c, d) in the plane, the number ad − bc. Its sign tells whether the second points to the left or to the right of the first.',
        '平面向量 (a, b) 与 (c, d) 的叉积是 ad − bc。由它的正负，可以判断第二个向量偏向第一个的左侧还是右侧。',
      ),
  },
  {
    id: 'smoothing',
    english: 'path smoothing',
    chinese: '路径平滑',
    meaning: () =>
      say(
        'Shortening a path that has already been found, by replacing stretches of it with straight lines that meet no wall.',
        '在已经找到的路径上，把不被墙挡住的部分改成直线，使路径变短。',
      ),
  },
];
