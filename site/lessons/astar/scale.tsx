import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { noRouteText } from '../no-route.js';
import { countTooHigh, isBelow } from './compare.js';
import { AStarFigure, atTheEnd, routeCost } from './figure.js';
import { cheapestRings } from './layers.js';
import { replay, truthOf } from './reference.js';
import { byComparing, byItsGoal, byLowering, byReplay, row } from './rows.js';
import { PLAIN, SCALES, TOP_SCALE } from './setup.js';
import { evidence } from './study.js';

function firstDearer(): { scale: number; cost: number; settledCount: number } | undefined {
  const { sweep, flood } = evidence.value[4];
  return sweep.find(({ cost }) => isBelow(flood.cost, cost));
}

function whereItBreaks(): VNode {
  const first = firstDearer();
  const least = evidence.value[4].flood.cost;
  if (!first) {
    return say(
      p`On your map the gamble pays: every scale up to ${TOP_SCALE} still finds a cheapest route. Restore the map to see it lose.`,
      p`在你现在的地图上，这一把赌赢了：倍数一直加到 ${TOP_SCALE}，找到的仍是最便宜的路线。还原地图，就能看到它赌输。`,
    );
  }
  return say(
    p`On this map the route first goes wrong at a scale of ${first.scale}. A* settles ${first.settledCount} cells, and returns a route that costs ${first.cost} when there is one for ${least}.`,
    p`在这张地图上，倍数加到 ${first.scale} 时路线第一次出错：A* 确定了 ${first.settledCount} 个格子，给出的路线代价是 ${first.cost}，可明明有一条只要 ${least}。`,
  );
}

function whereItStands(): VNode {
  const { scale, scaled, flood } = evidence.value[4];
  const { settled, cost } = scaled.highest;
  const bound = Math.max(scale, 1) * flood.cost;
  return say(
    p`The loss has a limit: above 1, the route costs at most the scale times the least cost. At your scale, ${scale}, the route can cost at most ${bound}. It costs ${cost}, with ${settled.length} cells settled.`,
    p`损失是有上限的：倍数大于 1 时，路线代价不会超过最小代价乘以倍数。你选的倍数是 ${scale}，路线代价至多为 ${bound}；实际是 ${cost}，确定了 ${settled.length} 个格子。`,
  );
}

export const scalePart: PartPlan = {
  title: () => say('Guessing too high', '猜过了头'),
  Figure: () => (
    <AStarFigure
      layers={({ frame, findings: { exact } }) =>
        frame.isOver && isBelow(exact.highest.cost, frame.recording.cost)
          ? [cheapestRings(exact.highest.route)]
          : []
      }
      readouts={(view) => {
        const { flood, estimates, rests } = view.findings;
        return [
          routeCost(view),
          atTheEnd(view, { id: 'least', label: say('Cheapest', '最小代价'), value: flood.cost }),
          {
            id: 'too-high',
            label: say('Estimates too high', '估计偏高的格子'),
            value: countTooHigh(estimates, rests, view.scale),
          },
        ];
      }}
    />
  ),

  text: () => [
    say(
      [
        p`Turn the switch between the flood and A* into a slider, and multiply every estimate by a *scale*. At 0 the total is just the number, and we have the flood. At 1 we have A*. Anywhere between, no estimate is too high, so the route is still a cheapest one.`,
        p`Above 1, being near the goal counts for more than having paid little. The search makes for the goal, and usually settles far fewer cells. But the estimate is no longer sure to be admissible: a cell on the best route may look worse than it is, and still be waiting when the goal settles. This is *weighted* A*.`,
      ],
      [
        p`把“洪水还是 A*”的开关换成滑块：给每个估计都乘上一个*倍数*。倍数为 0，总和就是数字本身，这是洪水；倍数为 1，就是 A*。在两者之间，估计都不会偏高，所以路线依然最便宜。`,
        p`倍数超过 1，“离终点更近”就比“花得更少”更要紧。搜索直奔终点而去，确定的格子通常少得多。可是估计不再保证可采纳：最佳路线上的格子可能显得比实际更差，直到终点确定了，它还在等待。这种做法叫*加权* A*。`,
      ],
    ),
    evidence.value[4].flood.cost === Infinity ? noRouteText() : [whereItBreaks(), whereItStands()],
  ],

  ledger: () => {
    const { world, scale, scaled, flood, estimates, rests } = evidence.value[4];
    const truth = truthOf(world, 4);
    const replayed = replay(world, { ...PLAIN, scale });
    const firstExpected = SCALES.find((stop) =>
      isBelow(truth.least, replay(world, { ...PLAIN, scale: stop }).cost),
    );
    const none = say('none', '无');
    return [
      row(
        'too-high',
        say('Cells whose scaled estimate is too high', '乘上倍数后估计偏高的格子'),
        [countTooHigh(truth.estimates, truth.rests, scale), countTooHigh(estimates, rests, scale)],
        byComparing(),
      ),
      row(
        'settled',
        say('Cells settled', '确定的格子'),
        [replayed.settled.length, scaled.highest.settled.length],
        byReplay(),
      ),
      row(
        'cost',
        say('The route costs', '路线代价'),
        [replayed.cost, scaled.highest.cost],
        byItsGoal(),
      ),
      row('least', say('The cheapest costs', '最小代价'), [truth.least, flood.cost], byLowering()),
      {
        id: 'first-dearer',
        quantity: say('First scale with a dearer route', '路线开始变贵的倍数'),
        expected: firstExpected ?? none,
        measured: firstDearer()?.scale ?? none,
        method: say('Repeat that run at each stop of the slider.', '在滑块的每一档上都重跑一遍。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Drag the slider slowly from one end to the other. At a striped bar, play the search.',
        toWatch:
          'The settled region narrows to a line. At some point the route gives up the way round and wades through the mud, and the cheapest is left circled.',
        itShows:
          'Too low an estimate costs only time. Too high an estimate often saves time, but may return a dearer route, with no warning.',
      },
      {
        toTry: '把滑块从一头慢慢拖到另一头。停在带斜纹的柱子下面，播放一遍。',
        toWatch:
          '确定的区域渐渐收成一条线。到了某一档，路线不再绕行，径直蹚过泥地；最便宜的那条则用圆圈标出。',
        itShows: '估低了，只是多花时间；估高了，往往能省时间，路线却可能变贵，而且不会有任何提示。',
      },
    ),
};
