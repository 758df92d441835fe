import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { explainNumber } from '../../figure/explain.js';
import { NOT_YET } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { Frame } from '../../model/frame.js';
import { gapBetween } from '../../model/plane.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { bendsIn } from './geometry.js';
import { guideLayer } from './drawing.js';
import { evidence, workspace } from './study.js';
import { extraOver, gridRow } from './wording.js';

/** On open ground a grid does worst when the goal lies midway between two of its headings. */
function worstExtra(headings: number): string {
  return extraOver(1 / Math.cos(Math.PI / headings), 1);
}

function ZigzagFigure(): VNode {
  const { moves } = workspace.settings.value;
  const { world, grids, routes, start, goal } = evidence.value;
  const timeline = useTimeline([grids[moves]], 60);
  const frame = new Frame(grids[moves], timeline.time);
  const route = frame.isOver ? routes[moves === 4 ? 'four' : 'eight'] : [];
  const straight = guideLayer([start, goal], say('Straight line', '直线'));
  return (
    <Figure
      timeline={timeline}
      scene={{ world, frame, layers: [straight] }}
      readouts={[
        { id: 'settled', label: say('Closed list', '关闭列表'), value: frame.settledCount },
        {
          id: 'length',
          label: say('Path’s length', '路径长度'),
          value: frame.isOver ? grids[moves].cost : NOT_YET,
        },
        {
          id: 'bends',
          label: say('Turns', '转弯次数'),
          value: route.length > 0 ? bendsIn(route).length : NOT_YET,
        },
        { id: 'straight', label: say('Straight line', '直线距离'), value: gapBetween(start, goal) },
      ]}
      explain={(point) => explainNumber(world, frame, point)}
    >
      <Choice<4 | 8>
        label={say('Moves', '走法')}
        value={moves}
        options={[
          [4, say('4 moves', '四方向')],
          [8, say('8 moves', '八方向')],
        ]}
        onChange={(chosen) => {
          workspace.set({ moves: chosen });
        }}
      />
    </Figure>
  );
}

export const zigzagPart: PartPlan = {
  title: () => say('A path on a grid zigzags', '网格上的路径总在转弯'),
  Figure: ZigzagFigure,

  text: () => {
    const { grids, routes, start, goal } = evidence.value;
    const [fourBends, eightBends] = [routes.four, routes.eight].map((each) => bendsIn(each).length);
    return [
      say(
        p`So far, a {shortest-path} has meant the shortest *that a grid allows*. A walker on a grid can move in only four directions, or eight. To head anywhere in between, it has to mix two of them, and so it turns even in open ground, where nothing is in its way.`,
        p`到目前为止，我们说的{shortest-path}，都只是*网格所允许的*最短路径。在网格上只能朝四个或八个方向走；想去两个方向之间的地方，就得交替着走，于是明明前面什么也没挡着，也要转弯。`,
      ),
      routes.four.length === 0
        ? noRouteText()
        : say(
            p`With 4 moves, {astar|A*} finds a path that is ${grids[4].cost} long and has ${fourBends} turn(s). With 8 moves, where a diagonal step counts as √2, the path is ${grids[8].cost} long and has ${eightBends} turn(s). The dashed line, which takes no notice of walls, is ${gapBetween(start, goal)} long.`,
            p`按四方向走，{astar}找到的路径长 ${grids[4].cost}，转弯 ${fourBends} 次；按八方向走（斜走一步算 √2），路径长 ${grids[8].cost}，转弯 ${eightBends} 次。虚线是不管墙的直线，长 ${gapBetween(start, goal)}。`,
          ),
      say(
        p`Even with no wall at all, a path can be as much as ${worstExtra(4)} longer than the straight line with 4 moves, and ${worstExtra(8)} longer with 8. Smaller cells do not help: the stairs get finer, and their length stays the same.`,
        p`即使一面墙也没有，路径也可能比直线长：四方向最多长出 ${worstExtra(4)}，八方向最多长出 ${worstExtra(8)}。把格子画小也没用：台阶变细了，总长度却不变。`,
      ),
    ];
  },

  ledger: () => [gridRow('four'), gridRow('eight')],

  closing: () =>
    say(
      {
        toTry:
          'Switch between 4 and 8 moves. Then drag the goal into plain sight of the start: level with it, on its diagonal, and in between.',
        toWatch:
          'The path is as short as the straight line only when the goal lies exactly in one of the directions of movement.',
        itShows: 'The search is exact. The extra length comes from treating the ground as a grid.',
      },
      {
        toTry: '切换两种走法。再把终点拖到起点能直接看到的地方：同一行、对角线上，以及两者之间。',
        toWatch: '只有终点恰好落在某个可走的方向上，路径长度才等于直线距离。',
        itShows: '搜索本身没有算错，多出来的路程来自把地面划成了格子。',
      },
    ),
};
