import { say } from '../../app/language.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { MESH_CHECKS } from './checks.js';
import { MESH_EXERCISES } from './exercises.js';
import { lengthsPart } from './lengths.js';
import { polygonsPart } from './polygons.js';
import { evidence, workspace } from './study.js';
import { tautPart } from './taut.js';
import { viewsPart } from './views.js';
import { zigzagPart } from './zigzag.js';

export const navmeshLesson: LessonPlan = {
  workspace,
  title: () => say('From cells to polygons', '从格子到多边形'),
  blurb: () =>
    say(
      'Merge the cells, write numbers on corners, and walk at any angle.',
      '把格子合并起来，把数字写在墙角上，朝任意角度行走。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      p`Nobody crosses a yard one square at a time. People walk straight, and turn only to get round something. This lesson finds that route, on a yard ${width} cells wide and ${height} high. Lengths are in cells, from the centre of the start to the centre of the goal, and corner (x, y) is the top left of cell (x, y).`,
      p`没有人会一格一格地穿过院子。人总是走直线，只在需要绕开东西时才转弯。这一课就来找这样的路线。院子宽 ${width} 格、高 ${height} 格；长度以格为单位，从起点格的中心量到终点格的中心；墙角 (x, y) 指格子 (x, y) 的左上角。`,
    );
  },
  parts: [zigzagPart, polygonsPart, viewsPart, tautPart, lengthsPart],
  exercises: MESH_EXERCISES,
  checks: () => runChecks(MESH_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'The walker is a point, so its route touches the walls. For a walker with a body, the library can keep a margin of cells clear.',
        'All open ground costs the same. With mud, the cheapest route would also bend at the mud’s edge, as light does on entering water.',
        'The mesh is built afresh after every edit. It need not have the fewest polygons possible; another mesh would change the steps, but not the shortest length.',
        'The search takes two shortcuts. It skips dead ends that it knows to hold no goal, and when a step makes just one view, that view may go next whatever its total.',
        'The slack string is only an illustration, drawn backwards from the route that the search found.',
        'A diagonal step on the grid may not clip a wall’s corner, while a mesh route may graze one. That accounts for some of the difference in length.',
      ],
      [
        '行人被看作一个点，所以路线会贴着墙。如果要考虑行人的大小，可以让库沿墙留出几格的余量。',
        '所有空地的代价都相同。如果有泥地，最便宜的路线还会在泥地的边缘转折，就像光射入水中那样。',
        '每改一次地图，导航网格都会重新生成。多边形的个数未必最少；换一种分法，搜索的步骤会变，最短长度不会变。',
        '搜索用了两个省事的办法：已知没有终点的死胡同，不进去看；如果某一步只产生一个视野，就可以不论总和大小，紧接着确定它。',
        '松弛的绳子只是示意，是根据搜索找到的路线倒推着画出来的。',
        '在格子上斜走时不能擦过墙角，导航网格上的路线却可以。长度的差别有一部分来自这里。',
      ],
    ),
  credits: [
    {
      work: 'M. Cui, D. Harabor and A. Grastien, “Compromise-free pathfinding on a navigation mesh”, 2017.',
      why: () =>
        say(
          'Polyanya, the search over views. The library’s version also lets corners wait and settle.',
          '提出了在视野上搜索的 Polyanya。本库的实现让墙角也参与排队和确定。',
        ),
    },
    {
      work: 'S. Hertel and K. Mehlhorn, “Fast triangulation of simple polygons”, 1983.',
      why: () =>
        say(
          'Convex pieces from triangles, by taking out the edges that no corner needs.',
          '提出了去掉多余的边、把三角形合并成凸多边形的方法。',
        ),
    },
  ],
};
