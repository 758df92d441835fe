import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { FLOOR } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { startOf } from '../reference.js';
import { countTooHigh } from './compare.js';
import { AStarFigure } from './figure.js';
import { imaginedWay } from './layers.js';
import { cheapestOf, gapsToGoal, replay, truthOf } from './reference.js';
import { byComparing, byLowering, byReplay, row } from './rows.js';
import { PLAIN } from './setup.js';
import { evidence } from './study.js';

export const estimatePart: PartPlan = {
  title: () => say('A guess at the rest', '猜猜还剩多远'),
  Figure: () => (
    <AStarFigure
      layers={({ findings: { world }, frame, latest }) => [
        imaginedWay(world, frame.isOver ? startOf(world) : latest, 4),
      ]}
      readouts={(view) => [
        {
          id: 'number',
          label: say('Latest number', '最新的数字'),
          value: view.frame.numberOf(view.latest),
        },
        {
          id: 'estimate',
          label: say('+\u00a0estimate', '+ 估计'),
          value: view.estimateOf(view.latest),
        },
        { id: 'total', label: say('= total', '= 总和'), value: view.totalOf(view.latest) },
      ]}
    />
  ),

  text: () => {
    const { world, estimates, exact } = evidence.value[4];
    const start = startOf(world);
    const [across, down] = gapsToGoal(world, start);
    const { cost } = exact.highest;
    const cheapest = cheapestOf(world);
    return [
      say(
        [
          p`A number tells what it cost to get here, and nothing of what lies ahead. So give each cell an *estimate* too: what the rest of the way would cost with no walls and no mud. That takes no search. Count the columns to the goal, and add the rows. This is the *Manhattan distance*.`,
          p`Number plus estimate is the cell’s *total*: the least that a route could cost, if it came this way. Now change one word of the rule, and settle the waiting cell with the lowest total. That is A*, said “A star”. Textbooks write the sum as [f = g + h].`,
        ],
        [
          p`数字只说明走到这里花了多少，前面还有多远，它一无所知。那就再给每个格子一个*估计*：假如没有墙也没有泥，剩下的路要花多少。这用不着搜索，数一数离终点差几列、差几行，加起来就是。它叫作*曼哈顿距离*。`,
          p`数字加上估计，就是这一格的*总和*：照这样走过来的路线，全程至少要花这么多。现在把规则改一个词：从等待的格子里，先确定总和最小的。这就是 A*，读作“A 星”。教科书把这个和写成 [f = g + h]。`,
        ],
      ),
      cheapest > FLOOR &&
        say(
          p`Your map is all mud, so the estimate can safely count ${cheapest} for every step.`,
          p`你的地图上全是泥，所以估计可以放心地把每一步都算作 ${cheapest}。`,
        ),
      say(
        p`The start is ${across} column(s) and ${down} row(s) from the goal, so its estimate is ${estimates[start]}. Walls and mud can only add to a route, so an estimate is *never too high*.`,
        p`起点与终点相差 ${across} 列、${down} 行，所以它的估计是 ${estimates[start]}。墙和泥只会让路线更贵，因此估计*绝不会偏高*。`,
      ),
      cost === Infinity
        ? noRouteText()
        : say(
            p`The true cost is ${cost}. By the goal nothing is left to guess, and the total is that cost exactly.`,
            p`真实的代价是 ${cost}。走到终点时已经没有什么可猜，总和恰好就是这个代价。`,
          ),
    ];
  },

  ledger: () => {
    const { world, estimates, rests, exact } = evidence.value[4];
    const [truth, start] = [truthOf(world, 4), startOf(world)];
    return [
      row(
        'estimate',
        say('The start’s estimate', '起点的估计'),
        [truth.estimates[start], estimates[start]],
        say('Columns apart plus rows apart.', '相差的列数加上相差的行数。'),
      ),
      row(
        'goal',
        say('The goal’s total', '终点的总和'),
        [truth.least, exact.highest.cost],
        byLowering(),
      ),
      row(
        'too-high',
        say('Cells whose estimate is too high', '估计偏高的格子'),
        [countTooHigh(truth.estimates, truth.rests), countTooHigh(estimates, rests)],
        byComparing(),
      ),
      row(
        'settled',
        say('Cells settled', '确定的格子'),
        [replay(world, PLAIN).settled.length, exact.highest.settled.length],
        byReplay(),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show the number, the estimate and the total in turn. Then reset, step, and go a whole ring at a time: here a ring is one total. Zoom right in on the totals to see how each adds up.',
        toWatch:
          'Numbers grow away from the start, and estimates away from the goal, straight through walls. On open ground, a step towards the goal leaves the total as it was.',
        itShows:
          'Only detours and mud raise a total. A* tries first the cells whose routes have wasted least so far.',
      },
      {
        toTry:
          '依次显示数字、估计和总和，再重置，单步走几下，然后一圈一圈地前进：这里的一圈，是总和相同的一批格子。显示总和时把地图放到很大，能看到每一格的算式。',
        toWatch:
          '离起点越远，数字越大；离终点越远，估计越大，而且完全不理会墙。在平地上朝终点走一步，总和不变。',
        itShows: '只有绕路和泥地才会抬高总和。哪一格一路上浪费得最少，A* 就先试哪一格。',
      },
    ),
};
