import { say } from '../../app/language.js';
import { NOT_YET } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { priceOf } from '../reference.js';
import { stepsOf } from '../run.js';
import { FloodFigure } from './figure.js';
import { evidence, pricedForecast } from './study.js';

function alongTheWayDown(numbers: readonly number[]): number[] {
  return evidence.value.downhill.map((cell) => numbers[cell]);
}

function everyEighth(heights: readonly number[]): string {
  return heights.filter((_, step) => step % 8 === 0).join(', ') || NOT_YET;
}

export const terrainPart: PartPlan = {
  title: () => say('Distances as terrain', '把距离看成地形'),
  Figure: () => <FloodFigure />,

  text: () => {
    const { downhill, whole, tuned } = evidence.value;
    const heights = alongTheWayDown(tuned);
    const [steps, last] = [stepsOf(downhill), heights[heights.length - 1]];
    return [
      say(
        p`Read each distance as a height, and the map becomes a valley with the start at the bottom. Nothing is recomputed for this picture: these are the same numbers, coloured.`,
        p`把每个距离看作海拔，地图就成了一座山谷，起点在谷底。画这幅图不需要重新计算：还是那些数，只是上了色。`,
      ),
      say(
        p`This gives a second way to read the path back, which needs no predecessors. Stand on the goal and *walk downhill*: step to a neighbour whose g, plus the cost of entering your own cell, equals your g. There always is one, because that is the sum that relaxation wrote here.`,
        p`由此得到倒推路径的另一种办法，连前驱都用不着。站在终点，*一路下坡*：找一个邻格，它的 g 加上进入脚下这一格的代价，正好等于脚下的 g，就走过去。这样的邻格一定存在，因为脚下的 g 正是松弛时这样算出来的。`,
      ),
      downhill.length === 0
        ? noRouteText()
        : say(
            p`The way down takes ${steps} step(s). Read at every eighth step, the distances are ${everyEighth(heights)}, and the last is ${last}. It costs ${whole.cost}, as the path by predecessors does, though it may not use the same cells: a map can have many shortest paths.`,
            p`下坡一共 ${steps} 步。每八步记一次距离，依次是 ${everyEighth(heights)}，最后停在 ${last}。它的代价是 ${whole.cost}，与沿前驱倒推的路径相同，但经过的格子未必一样：最短路径可以不止一条。`,
          ),
    ];
  },

  ledger: () => {
    const { downhill, whole, tuned, priced } = evidence.value;
    const { numbers, route } = pricedForecast.value;
    const [expected, measured] = [numbers, tuned].map(alongTheWayDown);
    const falls = expected.slice(1).filter((height, before) => height < expected[before]).length;
    const readOff = say(
      'Read the reference’s distances along the way down.',
      '沿下坡路读出参照算法的距离。',
    );
    return [
      {
        id: 'parent-steps',
        quantity: say('Steps by predecessors', '沿前驱倒推的步数'),
        expected: stepsOf(route),
        measured: stepsOf(whole.route),
        method: say('Go back through the neighbours that close first.', '沿最先关闭的邻格倒推。'),
      },
      {
        id: 'down-steps',
        quantity: say('Steps downhill', '下坡的步数'),
        expected: route.length > 0 ? falls : Infinity,
        measured: stepsOf(downhill),
        method: say(
          'Count the times that the distance falls on the way.',
          '数一数沿途距离下降了几次。',
        ),
      },
      {
        id: 'down-cost',
        quantity: say('Cost downhill', '下坡路的代价'),
        expected: priceOf(priced, route),
        measured: priceOf(priced, downhill.toReversed()),
        method: say('Add up the predecessors’ path.', '把沿前驱倒推的路径的代价相加。'),
      },
      {
        id: 'eighths',
        quantity: say('Every eighth distance', '每八步的距离'),
        expected: everyEighth(expected),
        measured: everyEighth(measured),
        method: readOff,
      },
      {
        id: 'last',
        quantity: say('Last distance', '最后的距离'),
        expected: expected.at(-1) ?? NOT_YET,
        measured: measured.at(-1) ?? NOT_YET,
        method: readOff,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Switch between the two views. Then flood the whole map, and drag the goal about.',
        toWatch:
          'Mud is a steep slope and walls are cliffs. The terrain keeps still while the goal moves.',
        itShows:
          'One flood holds the shortest path to every cell, which is why textbooks call this the single-source shortest path problem.',
      },
      {
        toTry: '在两种显示之间切换。再选“搜索全图”，拖着终点到处走。',
        toWatch: '泥地是陡坡，墙是悬崖。终点在动，地形却纹丝不动。',
        itShows: '一次泛洪就求出了到每一格的最短路径，所以教材把它称为“单源最短路径”问题。',
      },
    ),
};
