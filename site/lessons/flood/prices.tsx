import { say } from '../../app/language.js';
import type { LedgerRow } from '../../lesson/ledger.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { gridOf } from '../../model/convert.js';
import { pointOf } from '../../model/world.js';
import { priceOf } from '../reference.js';
import { stepsOf } from '../run.js';
import { FloodFigure } from './figure.js';
import { noRouteText } from '../no-route.js';
import { dryForecast, evidence, pricedForecast, stepsInMud, workspace } from './study.js';

/** The route from part 1, at the library's prices. */
function oldRouteCost(): number {
  const { priced, unit } = evidence.value;
  const grid = gridOf(priced);
  const costs = unit.route.slice(1).map((cell) => grid.costAt(pointOf(priced, cell)));
  return costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : Infinity;
}

function routeRows(
  id: string,
  name: string,
  expected: number[],
  measured: number[],
  cost: number,
): LedgerRow[] {
  const method = say(
    'Lower numbers until none can fall, then go back through the neighbours that settle first.',
    '反复调低各格的数字直到不能再低，再沿最先确定的邻格回溯。',
  );
  return [
    {
      id: `${id}-steps`,
      quantity: say(`${name}: steps`, `${name}：步数`),
      expected: stepsOf(expected),
      measured: stepsOf(measured),
      method,
    },
    {
      id: `${id}-mud`,
      quantity: say(`${name}: steps in mud`, `${name}：泥地步数`),
      expected: stepsInMud(expected),
      measured: stepsInMud(measured),
      method: say('Count along that route.', '沿这条路线逐格数。'),
    },
    {
      id: `${id}-cost`,
      quantity: say(`${name}: cost`, `${name}：代价`),
      expected: priceOf(evidence.value.priced, expected),
      measured: cost,
      method: say('Add up the cells that it enters.', '把它进入的各格的代价相加。'),
    },
  ];
}

export const pricesPart: PartPlan = {
  title: () => say('Cells get a price', '格子有了价格'),
  Figure: () => (
    <FloodFigure
      scene={{ formerRoute: evidence.value.unit.route }}
      readouts={() => [
        { id: 'old-cost', label: say('Old route costs', '原路线代价'), value: oldRouteCost() },
      ]}
    />
  ),

  text: () => {
    const { unit, whole } = evidence.value;
    const { mudCost } = workspace.settings.value;
    const [oldSteps, oldMud, oldCost] = [
      stepsOf(unit.route),
      stepsInMud(unit.route),
      oldRouteCost(),
    ];
    const [steps, mud] = [stepsOf(whole.route), stepsInMud(whole.route)];
    return [
      say(
        p`The striped cells are mud, and entering one costs ${mudCost}. The rule stays the same. Only the offer changes, from “my number plus one” to “my number plus *your cost*”. That is the whole of Dijkstra’s algorithm.`,
        p`带斜纹的格子是泥地，走进去的代价是 ${mudCost}。规则一字不改，变的只是报出去的数：从“我的数加一”变成“我的数加上*你的代价*”。Dijkstra 算法的全部内容就是这些。`,
      ),
      whole.route.length === 0
        ? noRouteText()
        : say(
            p`The old route, circled, takes ${oldSteps} step(s), ${oldMud} of them in mud, and would now cost ${oldCost}. The new one takes ${steps} step(s), ${mud} of them in mud, and costs ${whole.cost}.`,
            p`画圈的是原路线：共 ${oldSteps} 步，其中 ${oldMud} 步在泥里，按现在的价格，代价是 ${oldCost}。新路线走 ${steps} 步，其中 ${mud} 步在泥里，代价是 ${whole.cost}。`,
          ),
    ];
  },

  ledger: () => {
    const { unit, whole } = evidence.value;
    return [
      ...routeRows(
        'old',
        say('Old route', '原路线'),
        dryForecast.value.route,
        unit.route,
        oldRouteCost(),
      ),
      ...routeRows(
        'new',
        say('New route', '新路线'),
        pricedForecast.value.route,
        whole.route,
        whole.cost,
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch the price of mud back and forth, then play. With the Mud tool, muddy the way round.',
        toWatch:
          'The water creeps through the mud and races round it. Enough mud on the detour brings the route back.',
        itShows:
          'A number is a cost, not a count of steps. The cheapest route need not be the shortest.',
      },
      {
        toTry: '来回切换泥地的代价，再播放一遍。用“泥”工具把绕行的路也涂上泥。',
        toWatch: '水在泥里慢慢渗，在平地上飞快地绕。绕行路上的泥够多时，路线又会改回直穿。',
        itShows: '数字表示的是代价，不是步数。最便宜的路线不一定最短。',
      },
    ),
};
