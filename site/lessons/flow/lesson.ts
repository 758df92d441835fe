import { say } from '../../app/language.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { FLOOR } from '../../model/world.js';
import { arrowsPart } from './arrows.js';
import { backwardsPart } from './backwards.js';
import { FLOW_CHECKS } from './checks.js';
import { crowdPart } from './crowd.js';
import { FLOW_EXERCISES } from './exercises.js';
import { goalsPart } from './goals.js';
import { MUD } from './map.js';
import { repairPart } from './repair.js';
import { evidence, workspace } from './study.js';
import { flowSummary } from './summary.js';
import './flow.css';

export const flowLesson: LessonPlan = {
  workspace,
  title: () => say('One field, a thousand walkers', '一个流场，千人同行'),
  blurb: () =>
    say(
      'Flood once from the goal, and a whole crowd finds its way with no further search.',
      '从终点泛洪一次，整群人不必再搜索就能找到路径。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      [
        p`When a whole army makes for one gate, running {astar} for each soldier works out much the same path over and over. A {flow-field} does the work once. It stores an arrow in every cell, and whoever follows the arrows takes a {shortest-path} to the goal.`,
        p`This map is ${width} cells wide and ${height} high. Entering plain ground costs ${FLOOR}, and entering striped mud costs ${MUD}. A shortest path is one of least cost. Points are (x, y), from 0 at the top left.`,
      ],
      [
        p`一支大军奔向同一座城门，如果每个士兵都运行一次 {astar}，就是把差不多的路径算了一遍又一遍。{flow-field}只算一次：它在每个格子里存一个箭头，无论是谁，顺着箭头走，走的就是通向终点的{shortest-path}。`,
        p`本课的地图宽 ${width} 格、高 ${height} 格。进入平地的代价是 ${FLOOR}，进入带斜纹的泥地是 ${MUD}；最短路径指代价最小的路径。坐标写作 (x, y)，从左上角的 0 数起。`,
      ],
    );
  },
  aims: () =>
    say(
      [
        'Write a flow field: run Dijkstra’s algorithm backwards from one goal or several, and turn the distances into arrows.',
        'Judge when one flow field is less work than an A* search for each walker.',
        'Say which distances a new wall can change, and repair just those.',
      ],
      [
        '写出流场算法：从一个或多个终点反向运行 Dijkstra 算法，再把距离变成箭头。',
        '判断什么时候共用一个流场比每个行人各做一次 A* 搜索更省事。',
        '说清新砌的墙会改变哪些距离，并且只修补这些距离。',
      ],
    ),
  parts: [backwardsPart, arrowsPart, crowdPart, goalsPart, repairPart],
  programs: () => [evidence.value.programRuns.toGoal, evidence.value.repair.run],
  summary: flowSummary,
  exercises: FLOW_EXERCISES,
  checks: () => runChecks(FLOW_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Walkers pass through one another, and a crowd never slows anyone. A game adds steering to keep them apart, and may raise the cost of crowded cells.',
        'Steps go up, right, down and left only, and a tie goes to the first of those, which is why tracks run in straight lines. The library also makes fields with diagonals.',
        'The crowd follows the arrows that flow.js draws. After every edit the page runs that program again from the top, so part 2 shows a new walk from the start. Only part 5 repairs.',
        'A walker in the crowd finishes the step that it has begun. If a new wall is in the way, or on top of it, it first moves to the nearest cell that is not a wall.',
        'Work is counted in cells closed, not in time. The searches are lesson 3’s A*, run by the library, and each is counted as if it knew nothing of the others. A game can label the connected components first, and so spare a walker with no path its search.',
        'repair.js floods the old map first only because it has to stand alone. A game would keep the distances that it already has. The library does so, and floods afresh if a repair spreads too far.',
      ],
      [
        '行人可以互相穿过，再挤也不会减速。游戏里还要加上避让，使他们彼此分开，也可以提高拥挤格子的代价。',
        '只能上下左右走；几个方向代价相同时，按上、右、下、左的顺序取第一个，所以足迹都是直来直去的。库也能生成允许斜走的流场。',
        '人群用的是 flow.js 画出的箭头。每次修改地图，本页都把这个程序从头运行一遍，所以第 2 节显示的是从起点重新走的一趟。只有第 5 节做修补。',
        '人群中的行人会先走完已经迈出的那一步。如果新砌的墙挡住了这一步，或者正好砌在他脚下，他就先走到最近的一个不是墙的格子。',
        '工作量按关闭的格子数计，而不是按时间。各人的搜索就是第 3 课的 A*，由库来运行，并且假定彼此不共享任何信息。游戏里可以事先标出连通分量，没有路径的行人就不必搜索了。',
        'repair.js 先在旧地图上泛洪，只是为了能独立运行。游戏里直接沿用已有的距离即可。库就是这样做的，而且修补的范围太大时，它会改为重新泛洪。',
      ],
    ),
  credits: [
    {
      work: 'E. W. Dijkstra, “A note on two problems in connexion with graphs”, 1959.',
      why: () =>
        say('The algorithm that this lesson runs backwards.', '提出了本课反向运行的算法。'),
    },
    {
      work: 'G. Ramalingam and T. Reps, “An incremental algorithm for a generalization of the shortest-path problem”, 1996.',
      why: () =>
        say(
          'Repairing distances with work that depends on how much changed.',
          '只修补变了的距离，工作量随变化的大小而定。',
        ),
    },
    {
      work: 'A. Treuille, S. Cooper and Z. Popović, “Continuum crowds”, 2006.',
      why: () =>
        say(
          'One field for each group of walkers, with the crowd itself among the costs.',
          '每群行人共用一个场，并把拥挤程度也算进代价。',
        ),
    },
    {
      work: 'E. Emerson, “Crowd pathfinding and steering using flow field tiles”, in Game AI Pro, 2013.',
      why: () =>
        say(
          'Flow fields cut into tiles, for the large maps of games.',
          '把流场分块，用于游戏里的大地图。',
        ),
    },
  ],
};
