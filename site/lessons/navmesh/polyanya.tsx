import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { anyAngleLayer } from '../../board/mesh.js';
import { NOT_YET } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { packPoints } from '../../model/plane.js';
import { isSamePoint } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { accountFor } from './explain.js';
import { between } from './geometry.js';
import { guideLayer, meshScene } from './drawing.js';
import { type MeshMoment, momentOf, pointsAmong } from './mesh-recording.js';
import { isClear, isClose } from './reference.js';
import { labelLayer, intervalLayer } from './search-layers.js';
import { evidence, forecast, workspace } from './study.js';
import { nodeName, rounded, shortestRow } from './wording.js';

function narration({ waiting, next }: MeshMoment): string {
  if (!next) {
    return say(
      'Point at a corner or a cell to see the straight line that reaches it.',
      '指向一个墙角或格子，看看是哪条直线到达了它。',
    );
  }
  const [f, g, h] = [next.total, next.distance, next.total - next.distance].map(rounded);
  const isOutOfTurn = waiting.some((other) => rounded(other.total) < f);
  return say(
    `Next${isOutOfTurn ? ', as the last step’s only interval' : ''}: ${nodeName(next)}. f = g + h = ${g} + ${h} = ${f}.`,
    `下一个${isOutOfTurn ? '（上一步只产生了这一个区间）' : ''}：${nodeName(next)}。f = g + h = ${g} + ${h} = ${f}。`,
  );
}

function PolyanyaFigure(): VNode {
  const { showsTotals } = workspace.settings.value;
  const { search, goal, routes } = evidence.value;
  const timeline = useTimeline([search], 1);
  const moment = momentOf(search, timeline.time);
  const { settled, waiting } = moment;
  const isOver = moment.next === undefined;
  const goalDistance = waiting.find(({ root }) => isSamePoint(root, goal))?.distance;
  return (
    <Figure
      timeline={timeline}
      scene={meshScene(
        intervalLayer(moment),
        anyAngleLayer(packPoints(isOver ? routes.shortest : []), say('Path', '路径')),
        labelLayer(moment, showsTotals),
      )}
      layerAt={(cell) => guideLayer((cell && accountFor(moment, cell).line) ?? [])}
      readouts={[
        { id: 'settled', label: say('Expanded', '已扩展'), value: settled.length },
        { id: 'waiting', label: say('Open list', '开放列表'), value: waiting.length },
        {
          id: 'lowest',
          label: say('Least f', '最小的 f'),
          value: isOver ? NOT_YET : Math.min(...waiting.map(({ total }) => total)),
        },
        {
          id: 'goal',
          label: say('Goal’s g', '终点的 g'),
          value: isOver ? search.route.cost : (goalDistance ?? NOT_YET),
        },
      ]}
      hint={narration(moment)}
      explain={(cell) => accountFor(moment, cell).text}
    >
      <Choice
        label={say('Labels show', '标签显示')}
        value={showsTotals}
        options={[
          [false, 'g'],
          [true, 'f = g + h'],
        ]}
        onChange={(chosen) => {
          workspace.set({ showsTotals: chosen });
        }}
      />
    </Figure>
  );
}

export const polyanyaPart: PartPlan = {
  title: () => say('Polyanya: A* on intervals', 'Polyanya：在区间上做 A*'),
  Figure: PolyanyaFigure,

  text: () => {
    const { search, grids } = evidence.value;
    const points = pointsAmong(search.settled).length;
    const [intervals, cornerCount] = [search.settled.length - points, points - 1];
    return [
      say(
        p`A path may cross a portal anywhere, so there are too many points to try one by one. {polyanya} takes them a stretch at a time. Imagine a lamp on the start, which throws a wedge of light through each portal of its polygon. The lit stretch of a portal is an {interval}, and the point that lights it is its {root}. An interval and its root make one {node} of the search.`,
        p`路径可以从公共边上的任何一点穿过，这些点没法逐个去试，{polyanya}于是一段一段地处理。设想在起点放一盏灯，光从所在多边形的每条公共边射出去。公共边上被照亮的一段叫作{interval}，发光的那一点叫作它的{root}。一个区间连同它的根点，就是搜索中的一个{node}。`,
      ),
      say(
        p`To {expand} an interval, extend its wedge across the next polygon. Each portal that the wedge reaches gives a new interval with the same root, unless a nearby corner already offers a shorter way to all of it. What lies behind a wall can be reached only by turning at a corner, so a corner at the edge of the wedge becomes a node too. Its {distance} is the root’s g plus the straight distance between them. When that corner is expanded, it becomes the root of new intervals behind the wall.`,
        p`{expand}一个区间，就是让这束光继续穿过下一个多边形；它照到的每条公共边都产生一个新区间，根点不变（如果经过附近的墙角到这一整段都更近，就把它丢掉）。墙后照不到的地方，只有在墙角转弯才能到达，所以光束边上的墙角也成为结点。它的{distance}等于根点的 g 加上两点间的直线距离。扩展这个墙角时，就以它为根点，向墙后生成新的区间。`,
      ),
      say(
        p`The rest is A*: expand the node in the {open-list} that has the least f = g + h. An interval’s g is its root’s. Its {heuristic} is the length of the shortest way from the root through the interval to the goal, as if there were no walls. For a corner, h is the straight distance to the goal. Neither is ever too high, so the path is a shortest one.`,
        p`其余的和 A* 一样：每次从{open-list}中取出 f = g + h 最小的结点来扩展。区间的 g 就是根点的 g；它的{heuristic}是假设没有墙时，从根点穿过这个区间到终点的最短长度。墙角的 h 则是它到终点的直线距离。两者都不会高估，所以求出的路径是最短的。`,
      ),
      search.route.status === 'unreachable'
        ? noRouteText()
        : say(
            p`Here it expands ${intervals} interval(s) and ${cornerCount} corner(s), and then takes the goal, with g = ${search.route.cost}. On the grid with 8 moves, A* takes ${grids[8].settledCounts[grids[8].stepCount]} cell(s) from its open list.`,
            p`在这张地图上，它扩展了 ${intervals} 个区间和 ${cornerCount} 个墙角，然后取出终点，g = ${search.route.cost}。而在八方向的网格上，A* 要从开放列表中取出 ${grids[8].settledCounts[grids[8].stepCount]} 个格子。`,
          ),
    ];
  },

  ledger: () => {
    const { world, search } = evidence.value;
    const points = pointsAmong(search.settled);
    const sights = search.settled.flatMap(({ root, view }) =>
      view ? { root, middle: between(...view.ends, 0.5) } : [],
    );
    return [
      shortestRow(say('Goal’s g', '终点的 g'), search.route.cost),
      {
        id: 'numbers',
        quantity: say('Expanded points whose g is the least possible', '已扩展且 g 确为最小的点'),
        expected: points.filter(({ root, distance }) =>
          isClose(distance, forecast.value.lengthTo(root)),
        ).length,
        measured: points.length,
        method: say(
          'Compare each corner’s, and the goal’s, with that search.',
          '把各墙角和终点的 g 与上述搜索的结果逐一比较。',
        ),
      },
      {
        id: 'views',
        quantity: say('Expanded intervals that their root can see', '根点确实看得见的已扩展区间'),
        expected: sights.filter(({ root, middle }) => isClear(world, root, middle)).length,
        measured: sights.length,
        method: say(
          'Follow the line to the middle of each from cell to cell.',
          '沿根点到区间中点的连线逐格检查。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, and step. Show f, and predict which node is expanded next. “Next root” runs on until it is a corner’s turn.',
        toWatch:
          'A wedge never widens as it passes portals. Only expanding a corner opens new directions. If the goal is walled off, nothing is expanded, because the library already knows which polygons are connected.',
        itShows:
          'A* does not need its nodes to be cells. Here one node stands for all the straight lines from a root through an interval.',
      },
      {
        toTry:
          '回到开头，单步执行。让标签显示 f，预测下一个扩展的结点。点“下一个根点”，可以连续执行到下一个墙角即将扩展时。',
        toWatch:
          '光束穿过一条条公共边，张角只减不增；只有扩展墙角时，才会出现新的方向。如果把终点围死，一个结点也不用扩展，因为库事先就知道哪些多边形是连通的。',
        itShows: 'A* 的结点不一定是格子。这里的一个结点，代表了从根点穿过一个区间的所有直线。',
      },
    ),
};
