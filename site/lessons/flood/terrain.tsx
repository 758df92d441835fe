import { say } from '../../app/language.js';
import { NOT_YET } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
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
  title: () => say('The numbers as terrain', '把数字看成地形'),
  Figure: () => <FloodFigure />,

  text: () => {
    const { downhill, whole, tuned } = evidence.value;
    const heights = alongTheWayDown(tuned);
    const [steps, last] = [stepsOf(downhill), heights[heights.length - 1]];
    return [
      say(
        p`Read each number as a height, and the map becomes a valley with the start at the bottom. Nothing is recomputed for this picture: these are the same numbers, coloured.`,
        p`把每个数字看作海拔，地图就成了一座山谷，起点在谷底。画这幅图不需要重新计算：还是那些数字，只是上了色。`,
      ),
      say(
        p`Now the parents can be thrown away. Stand on the goal and *walk downhill*: step to a neighbour whose number, plus the cost of your cell, is your number. There always is one, since that is how your number was made.`,
        p`这样一来，父格就可以扔掉了。站在终点，*一路下坡*：找一个邻格，它的数字加上脚下这格的代价，正好等于脚下的数字，就走过去。这样的邻格一定存在，因为脚下的数字正是这么算出来的。`,
      ),
      downhill.length === 0
        ? noRouteText()
        : say(
            p`The way down takes ${steps} step(s). Read at every eighth step, the numbers are ${everyEighth(heights)}, and the last is ${last}. It costs ${whole.cost}, as the parents’ route does, though it may not use the same cells.`,
            p`下坡一共 ${steps} 步。每八步记一次数字，依次是 ${everyEighth(heights)}，最后停在 ${last}。它的代价是 ${whole.cost}，与沿父格回溯的路线相同，只是经过的格子未必一样。`,
          ),
    ];
  },

  ledger: () => {
    const { downhill, whole, tuned, priced } = evidence.value;
    const { numbers, route } = pricedForecast.value;
    const [expected, measured] = [numbers, tuned].map(alongTheWayDown);
    const falls = expected.slice(1).filter((height, before) => height < expected[before]).length;
    const readOff = say(
      'Read the reference’s numbers along the way down.',
      '沿下坡路读出参照算法的数字。',
    );
    return [
      {
        id: 'parent-steps',
        quantity: say('Steps by parents', '沿父格回溯的步数'),
        expected: stepsOf(route),
        measured: stepsOf(whole.route),
        method: say('Go back through the neighbours that settle first.', '沿最先确定的邻格回溯。'),
      },
      {
        id: 'down-steps',
        quantity: say('Steps downhill', '下坡的步数'),
        expected: route.length > 0 ? falls : Infinity,
        measured: stepsOf(downhill),
        method: say(
          'Count the times that the number falls on the way.',
          '数一数沿途数字下降了几次。',
        ),
      },
      {
        id: 'down-cost',
        quantity: say('Cost downhill', '下坡路的代价'),
        expected: priceOf(priced, route),
        measured: priceOf(priced, downhill.toReversed()),
        method: say('Add up the parents’ route.', '把沿父格回溯的路线的代价相加。'),
      },
      {
        id: 'eighths',
        quantity: say('Every eighth number', '每八步的数字'),
        expected: everyEighth(expected),
        measured: everyEighth(measured),
        method: readOff,
      },
      {
        id: 'last',
        quantity: say('Last number', '最后的数字'),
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
          'One flood holds the route to every cell. Write the numbers once, then walk downhill from anywhere.',
      },
      {
        toTry: '在两种显示之间切换。再选“漫完全图”，拖着终点到处走。',
        toWatch: '泥地是陡坡，墙是悬崖。终点在动，地形却纹丝不动。',
        itShows: '漫一遍水，就得到了通往每一格的路线。数字只需写一遍，从哪里都能一路下坡。',
      },
    ),
};
