import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { AStarFigure, leastCost, pathCost } from './figure.js';
import { shortestPathRings } from './layers.js';
import { outcomeOf } from './program.js';
import { truthOf } from './reference.js';
import { byRelaxing, row, searchRows } from './rows.js';
import { ScaleSlider } from './scale-slider.js';
import { PLAIN, SCALE_STEP, TOP_SCALE } from './setup.js';
import { evidence, firstWrongScale } from './study.js';

function ScaleFigure(): VNode {
  const { scale, scaled, exact } = evidence.value[4];
  const isDearer = scaled.highest.cost > exact.highest.cost;
  return (
    <AStarFigure
      trial={scaled.highest}
      setup={{ scale }}
      layers={({ frame }) =>
        frame.isOver && isDearer ? [shortestPathRings(exact.highest.route)] : []
      }
      readouts={(view) => [pathCost(view), leastCost(view)]}
      controls={() => <ScaleSlider hasChart />}
    />
  );
}

function whereItBreaks(): VNode {
  const { world, dijkstra } = evidence.value[4];
  const scale = firstWrongScale.value.measured;
  if (scale === undefined) {
    return say(
      p`On your map, every stop of the slider up to ${TOP_SCALE} happens to give a shortest path. Restore the map to see one that does not.`,
      p`在你现在的地图上，滑块一直拖到 ${TOP_SCALE}，每一档都碰巧给出了最短路径。还原地图，就能看到出错的情形。`,
    );
  }
  const { closedCount, cost } = outcomeOf(world, { ...PLAIN, scale });
  return say(
    p`The slider moves in steps of ${SCALE_STEP}, and on this map the first stop that goes wrong is ${scale}. There A* closes ${closedCount} cells, and returns a path of cost ${cost} where the shortest costs ${dijkstra.cost}. On another map, a scale only just above 1 can be enough.`,
    p`滑块每档相差 ${SCALE_STEP}。在这张地图上，最先出错的一档是 ${scale}：A* 关闭 ${closedCount} 个格子，给出的路径代价是 ${cost}，而最短路径只要 ${dijkstra.cost}。换一张地图，倍数只比 1 大一点就可能出错。`,
  );
}

function whereItStands(): VNode {
  const { scale, scaled, dijkstra } = evidence.value[4];
  const { settled, cost } = scaled.highest;
  const bound = Math.max(scale, 1) * dijkstra.cost;
  return say(
    p`The loss has a limit: when w is above 1, the path costs at most w times the least cost. At your scale, ${scale}, it can cost at most ${bound}. It does cost ${cost}, with ${settled.length} cells closed.`,
    p`损失是有上限的：w 大于 1 时，路径代价不会超过最小代价的 w 倍。你选的倍数是 ${scale}，路径代价至多为 ${bound}；实际代价是 ${cost}，关闭了 ${settled.length} 个格子。`,
  );
}

export const scalePart: PartPlan = {
  title: () => say('When the heuristic overestimates', '启发函数高估了会怎样'),
  Figure: ScaleFigure,

  text: () => [
    say(
      [
        p`Multiply h by a *scale* w, so that [f = g + w × h]. At 0 this is Dijkstra’s algorithm, and at 1 it is A*. Anywhere between, w × h still never overestimates, and the path is still a shortest one.`,
        p`Above 1, being near the goal counts for more than having paid little, and the search comes to resemble the greedy one. This is {weighted-astar}. It usually closes fewer cells. But a cell on the shortest path may now look worse than it is, and still be in the open list when the goal is taken.`,
      ],
      [
        p`给 h 乘上一个*倍数* w，即 [f = g + w × h]。w 为 0 就是 Dijkstra 算法，为 1 就是 A*。在两者之间，w × h 仍然不会高估，得到的也仍是最短路径。`,
        p`w 大于 1 时，“离终点近”比“花得少”更重要，搜索越来越像贪心搜索。这叫作{weighted-astar}，它关闭的格子通常更少。但是，最短路径上的格子可能显得比实际更差，直到终点被取出，它还留在开放列表里。`,
      ],
    ),
    evidence.value.plain.cost === Infinity ? noRouteText() : [whereItBreaks(), whereItStands()],
  ],

  ledger: () => {
    const { world, scale, scaled, dijkstra } = evidence.value[4];
    const none = say('none', '无');
    const { expected = none, measured = none } = firstWrongScale.value;
    return [
      ...searchRows('scaled', say('At your scale', '当前倍数'), { world, scale }, scaled.highest),
      row(
        'least',
        say('Least cost', '最小代价'),
        [truthOf(world, 4).least, dijkstra.cost],
        byRelaxing(),
      ),
      {
        id: 'first-wrong',
        quantity: say('First stop with a dearer path', '最先出错的一档'),
        expected,
        measured,
        method: say(
          'Repeat that search at each stop above 1.',
          '在大于 1 的每一档上重做那次搜索。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Drag the slider slowly from one end to the other. Stop under a striped bar, and play the search.',
        toWatch:
          'The closed region narrows. At a striped bar the search misses the shortest path, which is left circled.',
        itShows:
          'Scaling h down costs only time. Scaling it up often saves time, but may return a dearer path with no warning.',
      },
      {
        toTry: '把滑块从一头慢慢拖到另一头。停在带斜纹的柱子下面，播放一遍。',
        toWatch:
          '关闭的区域越来越窄。在带斜纹的那些档，搜索错过了最短路径，图中用圆圈把它标了出来。',
        itShows:
          '把 h 按比例缩小，只是多花时间；把它放大，往往能省时间，路径代价却可能变大，而且没有任何提示。',
      },
    ),
};
