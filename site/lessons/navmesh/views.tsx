import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { anyAngleLayer } from '../../board/mesh.js';
import { NOT_YET } from '../../figure/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { packPoints } from '../../model/plane.js';
import { isSamePoint } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { accountFor } from './explain.js';
import { between } from './geometry.js';
import { guideLayer, meshScene } from './marks.js';
import { type MeshMoment, momentOf, pointsAmong } from './mesh-recording.js';
import { isClear, isClose } from './reference.js';
import { numberLayer, viewLayer } from './search-layers.js';
import { evidence, forecast, workspace } from './study.js';
import { nodeName, rounded, shortestRow } from './wording.js';

function narration({ waiting, next }: MeshMoment): string {
  if (!next) {
    return say(
      'Point at a corner or a cell to see the straight line that reaches it.',
      '指向一个墙角或格子，看看是哪条直线到达了它。',
    );
  }
  const [total, known, rest] = [next.total, next.distance, next.total - next.distance].map(rounded);
  const isOutOfTurn = waiting.some((other) => rounded(other.total) < total);
  return say(
    `Next${isOutOfTurn ? ', as the last step’s only view' : ''}: ${nodeName(next)}. Total ${total} = number ${known} + estimate ${rest}.`,
    `下一个${isOutOfTurn ? '（上一步唯一的新视野）' : ''}：${nodeName(next)}。总和 ${total} = 数字 ${known} + 估计 ${rest}。`,
  );
}

function ViewsFigure(): VNode {
  const { showsTotals } = workspace.settings.value;
  const { search, goal, routes } = evidence.value;
  const timeline = useTimeline([search], 1);
  const moment = momentOf(search, timeline.time);
  const { settled, waiting } = moment;
  const isOver = moment.next === undefined;
  const offered = waiting.find(({ root }) => isSamePoint(root, goal))?.distance;
  return (
    <Figure
      timeline={timeline}
      scene={meshScene(
        viewLayer(moment),
        anyAngleLayer(packPoints(isOver ? routes.shortest : [])),
        numberLayer(moment, showsTotals),
      )}
      layerAt={(cell) => guideLayer((cell && accountFor(moment, cell).line) ?? [])}
      readouts={[
        { id: 'settled', label: say('Settled', '已确定'), value: settled.length },
        { id: 'waiting', label: say('Waiting', '等待中'), value: waiting.length },
        {
          id: 'lowest',
          label: say('Lowest total', '最小的总和'),
          value: isOver ? NOT_YET : Math.min(...waiting.map(({ total }) => total)),
        },
        {
          id: 'goal',
          label: say('Goal’s number', '终点的数字'),
          value: isOver ? search.route.cost : (offered ?? NOT_YET),
        },
      ]}
      hint={narration(moment)}
      explain={(cell) => accountFor(moment, cell).text}
    >
      <Choice
        label={say('Labels show', '标签显示')}
        value={showsTotals}
        options={[
          [false, say('Numbers', '数字')],
          [true, say('Totals', '总和')],
        ]}
        onChange={(chosen) => {
          workspace.set({ showsTotals: chosen });
        }}
      />
    </Figure>
  );
}

export const viewsPart: PartPlan = {
  title: () => say('Look through the doors', '从门里望出去'),
  Figure: ViewsFigure,

  text: () => {
    const { search, grids } = evidence.value;
    const points = pointsAmong(search.settled).length;
    const [views, cornerCount] = [search.settled.length - points, points - 1];
    return [
      say(
        p`Stand a lamp on the start. It lights its own polygon, and throws a wedge through each door. That wedge is a *view*: all the straight lines from one point, its *root*, through one stretch of a door. To settle a view is to carry it across the next polygon, and split it among the doors there.`,
        p`在起点放一盏灯。它照亮自己所在的多边形，又从每道门里射出一束楔形的光。这束光叫作*视野*：从同一点出发、穿过门上某一段的所有直线；出发的那一点叫作*根点*。确定一个视野，就是让它照过下一个多边形，再分给那里的各道门。`,
      ),
      say(
        p`Light cannot turn, so walls cast shadows. A corner at the edge of a shadow gets a *number*: the number of the root that lights it, plus the straight distance between them. When that corner settles, it becomes a new root and lights the shadow behind it.`,
        p`光不会拐弯，所以墙后会留下影子。影子边上的墙角会得到一个*数字*：照到它的那个根点的数字，加上两者间的直线距离。这个墙角确定之后，就成为新的根点，去照亮它身后的影子。`,
      ),
      say(
        p`Views and corners wait together. As in A*, the lowest total goes first. A view’s total is its root’s number plus an estimate: the shortest way from the root through the view to the goal, as if there were no more walls. A corner’s estimate is its straight distance to the goal. This search is called Polyanya.`,
        p`视野和墙角一起排队等待。和 A* 一样，总和最小的先确定。视野的总和等于根点的数字加上估计，即假设前面再没有墙时，从根点穿过这个视野到终点的最短距离；墙角的估计则是它到终点的直线距离。这种搜索叫作 Polyanya。`,
      ),
      search.route.status === 'unreachable'
        ? noRouteText()
        : say(
            p`Here it settles ${views} view(s) and ${cornerCount} corner(s), and then the goal, at ${search.route.cost}. With 8 moves, A* settles ${grids[8].settledCounts[grids[8].stepCount]} cell(s).`,
            p`在这张地图上，它先确定了 ${views} 个视野和 ${cornerCount} 个墙角，然后确定终点，数字是 ${search.route.cost}。八方向的 A* 则要确定 ${grids[8].settledCounts[grids[8].stepCount]} 个格子。`,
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
      shortestRow(say('Goal’s number', '终点的数字'), search.route.cost),
      {
        id: 'numbers',
        quantity: say('Settled numbers that are the least possible', '已确定且确为最小的数字'),
        expected: points.filter(({ root, distance }) =>
          isClose(distance, forecast.value.lengthTo(root)),
        ).length,
        measured: points.length,
        method: say(
          'Compare each corner’s, and the goal’s, with that search.',
          '把各墙角和终点的数字与上述搜索的结果逐一比较。',
        ),
      },
      {
        id: 'views',
        quantity: say('Settled views whose root sees the door', '根点确实看得见门的视野'),
        expected: sights.filter(({ root, middle }) => isClear(world, root, middle)).length,
        measured: sights.length,
        method: say(
          'Follow the middle line of each from cell to cell.',
          '沿每个视野的中线逐格检查。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Reset, and step. Show the totals, and guess what will settle next. “Whole ring” runs on until a corner is next.',
        toWatch:
          'A wedge’s angle never widens as it passes doors; only a settled corner opens a new fan. With the goal walled off, nothing settles at all: the mesh knows which polygons are joined.',
        itShows:
          'It is still the same rule, lowest first. But one step now deals with endlessly many straight lines at once.',
      },
      {
        toTry: '重置后单步前进。显示总和，猜猜下一个确定谁。“前进一圈”会一直走到轮到墙角为止。',
        toWatch:
          '光束穿过一道道门，张角只减不增；只有墙角确定时，才会展开新的扇形。如果把终点围死，搜索一步也不用走：导航网格事先就知道哪些多边形相通。',
        itShows: '规则仍然是先确定最小的，只是现在每一步都同时处理了无穷多条直线。',
      },
    ),
};
