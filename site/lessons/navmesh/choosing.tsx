import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { centreOf } from '../../model/plane.js';
import { isOpen } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { guideLayer } from './drawing.js';
import type { CorridorKind, Funnelling } from './evidence.js';
import { FunnelFigure } from './funnel-figure.js';
import { holds, middleOf } from './geometry.js';
import { clearLegs } from './reference.js';
import { evidence, workspace } from './study.js';
import { rounded, shortestRow, wallText } from './wording.js';

function chosen(): Funnelling {
  return evidence.value.funnels[workspace.settings.value.corridor];
}

function ringsOfCorridor(): (readonly Point[])[] {
  return chosen().corridor?.polygons.map((index) => evidence.value.polygons[index].points) ?? [];
}

function describe(cell: Point): string {
  if (!isOpen(evidence.value.world, cell)) return wallText(cell);
  const place = ringsOfCorridor().findIndex((ring) => holds(ring, centreOf(cell))) + 1;
  return place === 0
    ? say(
        `${asXY(cell)} is outside the corridor, so the funnel algorithm knows nothing of it.`,
        `${asXY(cell)} 在通道之外，漏斗算法不会考虑这里。`,
      )
    : say(
        `${asXY(cell)} is in polygon ${place} of the corridor.`,
        `${asXY(cell)} 在通道的第 ${place} 个多边形里。`,
      );
}

function ChoosingFigure(): VNode {
  const middles = ringsOfCorridor().map(middleOf);
  return (
    <FunnelFigure
      funnelling={chosen()}
      layers={[guideLayer(middles, say('From middle to middle', '多边形中心的连线'))]}
      readout={{
        id: 'shortest',
        label: say('Shortest of all', '全图最短'),
        value: evidence.value.search.route.cost,
      }}
      explain={describe}
    >
      <Choice<CorridorKind>
        label={say('Corridor from', '通道来自')}
        value={workspace.settings.value.corridor}
        options={[
          ['middles', say('Polygon search', '多边形图搜索')],
          ['polyanya', 'Polyanya'],
        ]}
        onChange={(corridor) => {
          workspace.set({ corridor });
        }}
      />
    </FunnelFigure>
  );
}

function outcome(): VNode {
  const { middles, polyanya } = evidence.value.funnels;
  const [found, least] = [middles.cost, polyanya.cost].map(rounded);
  if (least === Infinity) return noRouteText();
  return found > least
    ? say(
        p`On this map it picks the wrong corridor. The funnel algorithm does its best there, and the path is ${found} long. Through Polyanya’s corridor it is ${least}.`,
        p`在这张地图上，它就选错了通道。漏斗算法在这条通道里做到了最好，路径长 ${found}；而在 Polyanya 的通道里，路径只有 ${least}。`,
      )
    : say(
        p`On this map its choice does no harm: the path is ${least} long in either corridor. Nothing guarantees that, so move the goal or build a wall, and compare again.`,
        p`在这张地图上，它选的通道没有问题：两种办法得到的路径都长 ${least}。但这并没有保证，请移动终点或者砌一面墙，再比较一次。`,
      );
}

export const choosingPart: PartPlan = {
  word: 'corridor',
  title: () => say('Choosing the corridor', '怎样选出通道'),
  Figure: ChoosingFigure,

  text: () => [
    say(
      p`Where does the corridor come from, if not from Polyanya? Treat the mesh as a {graph}. Each polygon is a node, each portal is an {edge}, and its {weight} is the distance between the middles of the two polygons. Search from the start’s polygon to the goal’s with A*, or with {dijkstra} as this figure does. The predecessors give the corridor.`,
      p`不用 Polyanya，通道从哪里来？把导航网格看成一张{graph}：每个多边形是一个结点，每条公共边是一条{edge}，{weight}取两个多边形中心之间的距离。从起点所在的多边形搜索到终点所在的多边形，再沿前驱倒推，就得到通道。搜索可以用 A*，本页用的是 {dijkstra}。`,
    ),
    say(
      p`This graph is small, so the search is fast. But nobody walks from middle to middle, and so its weights are only roughly right. It always finds a corridor if there is one, but not always the one that holds the shortest path.`,
      p`这张图的结点很少，所以搜索很快。可是，没有人真的从一个中心走到下一个中心，这些权值只是近似值。只要通道存在，它就一定能找到一条，但最短路径未必在这一条里面。`,
    ),
    outcome(),
  ],

  ledger: () => {
    const { world, funnels } = evidence.value;
    const { path } = funnels.middles;
    return [
      shortestRow(
        say('Length through Polyanya’s corridor', 'Polyanya 的通道内的路径长度'),
        funnels.polyanya.cost,
      ),
      {
        id: 'legs',
        quantity: say('Clear legs through the other corridor', '另一条通道内不穿墙的线段数'),
        expected: clearLegs(world, path),
        measured: path.slice(1).length,
        method: say('Follow each line from cell to cell.', '沿每条直线逐格检查。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two corridors. Then drag the goal up and down the right-hand side of the map.',
        toWatch:
          'The path never leaves the shaded polygons, even where there is a shorter way outside them. Large polygons mislead the search most, because their middles can be far from the path.',
        itShows:
          'The funnel algorithm guarantees the shortest path in its corridor. Polyanya guarantees the shortest on the whole map.',
      },
      {
        toTry: '切换两种通道。再把终点沿地图右侧上下拖动。',
        toWatch:
          '即使外面有更近的走法，路径也不会离开涂色的多边形。多边形越大，它的中心就可能离路径越远，搜索也越容易选错。',
        itShows: '漏斗算法只保证在给定的通道内最短；Polyanya 才保证在整张地图上最短。',
      },
    ),
};
