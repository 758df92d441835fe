import { say } from '../../app/language.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { FLOOR } from '../../model/world.js';
import { arrowsPart } from './arrows.js';
import { backwardsPart } from './backwards.js';
import { FLOW_CHECKS } from './checks.js';
import { crowdPart } from './crowd.js';
import { FLOW_EXERCISES } from './exercises.js';
import { goalsPart } from './goals.js';
import { MUD } from './map.js';
import { mendingPart } from './mending.js';
import { evidence, workspace } from './study.js';
import './flow.css';

export const flowLesson: LessonPlan = {
  workspace,
  title: () => say('One field, a thousand walkers', '一个流场，千人同行'),
  blurb: () =>
    say(
      'Flood once from the goal, and a whole crowd finds its way without a search.',
      '从终点放一次水，整群人不用搜索就能找到路。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      p`When a whole army makes for one gate, searching once for each soldier answers the same question over and over. Better to write the way on the ground. This map is ${width} cells wide and ${height} high. Entering open ground costs ${FLOOR}, and striped mud ${MUD}. Points are (x, y), from 0 at the top left.`,
      p`一支大军奔向同一座城门，要是每个士兵都搜索一次，就是把同一个问题答了一遍又一遍。不如干脆把路写在地上。这张地图宽 ${width} 格、高 ${height} 格。进入平地的代价是 ${FLOOR}，带斜纹的泥地是 ${MUD}。坐标写作 (x, y)，从左上角的 0 数起。`,
    );
  },
  parts: [backwardsPart, arrowsPart, crowdPart, goalsPart, mendingPart],
  exercises: FLOW_EXERCISES,
  checks: () => runChecks(FLOW_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Walkers pass through one another, and a crowd never slows anyone. A game adds steering to keep them apart, and may make crowded cells dearer.',
        'Steps go up, right, down and left only, and a tie goes to the first of those, which is why tracks run in straight lines. The library also makes fields with diagonals.',
        'So that you can step through it, the first figure runs the search from lesson 2 with a cost function that prices each step the other way. flowField() has a loop of its own, and a self-check compares the two.',
        'After an edit, the figures show the crowd as if it had set out on the new map. In a game, each walker carries on from where it stands.',
        'Work is counted in cells settled, not in time. A field also makes one pass to draw its arrows, and keeps a number and an arrow for every cell.',
        'The repair is replayed from what update() reports, lowest number first. The library also looks at neighbours that turn out not to change, and on a large field it starts afresh if the repair spreads too far. Adding or moving a goal makes a new field.',
      ],
      [
        '行人可以互相穿过，再挤也不会减速。游戏里还要加上避让，让他们彼此分开，也可以给拥挤的格子加价。',
        '只能上下左右走；几个方向一样便宜时，按上、右、下、左的顺序取第一个，所以足迹都是直来直去的。库也能生成可以斜走的流场。',
        '为了能单步运行，第一幅图用的是第 2 课的搜索，再配上一个反向计价的代价函数。flowField() 另有自己的循环，自检会比较两者的结果。',
        '修改地图后，图中的人群就当作是在新地图上出发的。在游戏里，每个行人会从当时所在的位置接着走。',
        '工作量按确定的格数计，而不是按时间。流场还要把全图过一遍来画箭头，并且为每一格保存一个数字和一个箭头。',
        '修补的过程是根据 update() 的报告，按数字从小到大重演的。库还会查看一些最终没有变的邻格；大流场里要改的格子太多时，它会从头重算。增加或移动终点，则要新建一个流场。',
      ],
    ),
  credits: [
    {
      work: 'E. W. Dijkstra, “A note on two problems in connexion with graphs”, 1959.',
      why: () => say('The flood, which runs backwards here.', '本课倒着用的洪水算法。'),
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
