import { say } from '../../app/language.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { MESH_CHECKS } from './checks.js';
import { choosingPart } from './choosing.js';
import { Comparison } from './comparison.js';
import { MESH_EXERCISES } from './exercises.js';
import { lengthsPart } from './lengths.js';
import { polyanyaPart } from './polyanya.js';
import { polygonsPart } from './polygons.js';
import { evidence, workspace } from './study.js';
import { meshSummary } from './summary.js';
import { tautPart } from './taut.js';
import { zigzagPart } from './zigzag.js';

export const navmeshLesson: LessonPlan = {
  workspace,
  title: () => say('From cells to polygons', '从格子到多边形'),
  blurb: () =>
    say(
      'Build a navigation mesh, and find paths at any angle with Polyanya and the funnel algorithm.',
      '把格子合并成导航网格，用 Polyanya 和漏斗算法求任意角度的路径。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return [
      say(
        p`Nobody crosses a yard one square at a time. People walk straight, and turn only to get round something. This lesson finds such an {any-angle}, on a yard ${width} cells wide and ${height} high. It ends the course with <#/navmesh/comparison|a table of all the methods>.`,
        p`没有人会一格一格地穿过院子。人总是走直线，只在需要绕开东西时才转弯。这一课就来求这样的{any-angle}，院子宽 ${width} 格、高 ${height} 格。课末附有<#/navmesh/comparison|全课程各种方法的比较表>。`,
      ),
      say(
        p`Points are still (x, y), with y pointing down, but now they are points of the plane. Corner (x, y) is the top left of cell (x, y), and that cell’s centre is (x + 0.5, y + 0.5). A path runs from the centre of the start to the centre of the goal. Lengths are in cell widths, rounded to two decimal places, so a sum may seem to be out by 0.01.`,
        p`坐标仍写作 (x, y)，y 轴向下，但现在表示的是平面上的点：墙角 (x, y) 是格子 (x, y) 的左上角，这一格的中心是 (x + 0.5, y + 0.5)。路径从起点格的中心连到终点格的中心。长度以格子的边长为单位，保留两位小数，所以相加时可能差 0.01。`,
      ),
    ];
  },
  aims: () =>
    say(
      [
        'explain why the shortest path on a grid can be longer than the shortest path across the same ground;',
        'describe a navigation mesh, and how Polyanya searches it;',
        'write the funnel algorithm, and say what it does and does not guarantee;',
        'choose among all the methods of this course.',
      ],
      [
        '解释为什么网格上的最短路径，可能比同一块地面上真正的最短路径长；',
        '说明什么是导航网格，以及 Polyanya 算法怎样在上面搜索；',
        '写出漏斗算法，并说清它能保证什么、不能保证什么；',
        '根据问题的需要，从本课程的各种方法中选出合适的一种。',
      ],
    ),
  parts: [zigzagPart, polygonsPart, polyanyaPart, tautPart, choosingPart, lengthsPart],
  programs: () => [evidence.value.funnels.polyanya.run],
  summary: meshSummary,
  Ending: Comparison,
  exercises: MESH_EXERCISES,
  checks: () => runChecks(MESH_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'The walker is a point, so its path touches the walls. For a walker with a body, the library can keep a margin of cells clear.',
        'All open ground costs the same. With mud, the shortest path would also bend at the mud’s edge, as light does on entering water.',
        'The mesh is built afresh after every edit. It need not have the fewest polygons possible; another mesh would change the steps, but not the shortest length.',
        'The library’s Polyanya takes two shortcuts. It skips dead ends that it knows to hold no goal, and when a step makes just one interval, that interval may be expanded next whatever its f.',
        'funnel.js is only the last stage. The page builds the mesh with the library, chooses the corridor, and writes its portals into the program.',
        'A diagonal step on the grid may not clip a wall’s corner, while a mesh path may graze one. That accounts for some of the difference in length.',
      ],
      [
        '行人被看作一个点，所以路径会贴着墙。如果要考虑行人的大小，可以让库沿墙留出几格的余量。',
        '所有空地的代价都相同。如果有泥地，代价最小的路径还会在泥地的边缘转折，就像光射入水中那样。',
        '每改一次地图，导航网格都会重新生成。多边形的个数未必最少；换一种分法，搜索的步骤会变，最短长度不会变。',
        '库中的 Polyanya 有两处优化：已知没有终点的死胡同，不进去搜索；如果某一步只产生一个区间，可以不论 f 的大小，紧接着扩展它。',
        'funnel.js 只负责最后一个环节。导航网格由库生成，通道由本页选出，再把公共边填进程序。',
        '在格子上斜走时不能擦过墙角，导航网格上的路径却可以。长度的差别有一部分来自这里。',
      ],
    ),
  credits: [
    {
      work: 'M. Cui, D. Harabor and A. Grastien, “Compromise-free pathfinding on a navigation mesh”, 2017.',
      why: () =>
        say(
          'Polyanya. The library’s version also puts corners in the open list, as nodes of their own.',
          '提出了 Polyanya 算法。本库的实现还把墙角单独作为结点，放进开放列表。',
        ),
    },
    {
      work: 'D. T. Lee and F. P. Preparata, “Euclidean shortest paths in the presence of rectilinear barriers”, 1984.',
      why: () => say('The funnel algorithm.', '提出了漏斗算法。'),
    },
    {
      work: 'M. Mononen, “Simple stupid funnel algorithm”, 2010.',
      why: () =>
        say(
          'The short form taught here, which goes back after a turn and so needs no queue.',
          '给出了本课采用的简化写法：转弯后退回重扫，因而不需要队列。',
        ),
    },
    {
      work: 'S. Hertel and K. Mehlhorn, “Fast triangulation of simple polygons”, 1983.',
      why: () =>
        say(
          'Convex polygons from triangles, by taking out the edges that no corner needs.',
          '提出了去掉多余的边、把三角形合并成凸多边形的方法。',
        ),
    },
  ],
};
