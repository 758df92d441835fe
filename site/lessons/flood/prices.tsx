import { say } from '../../app/language.js';
import type { LedgerRow } from '../../lesson-kit/ledger.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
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
    'Relax every edge until no distance falls, then go back through the neighbours that close first.',
    '反复松弛所有的边，直到距离不再变小，再沿最先关闭的邻格倒推。',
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
      method: say('Count along that path.', '沿这条路径逐格数。'),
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
  title: () => say('Weights, and Dijkstra’s algorithm', '权值与 Dijkstra 算法'),
  Figure: () => (
    <FloodFigure
      scene={{ formerRoute: evidence.value.unit.route }}
      readouts={() => [
        { id: 'old-cost', label: say('Old path’s cost', '原路径代价'), value: oldRouteCost() },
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
        [
          p`The striped cells are mud, and entering one costs ${mudCost}. The cost of a step is called its {weight}. Only one thing changes in the program: relaxation adds the weight instead of 1. That is {dijkstra}.`,
          p`A path now has two measures: its number of *steps*, and its *cost*, which is the sum of its weights. Where there are weights, {shortest-path} means the path of least cost, however many steps it takes.`,
          p`Why is a closed cell’s distance final? Any other path to that cell must pass through the open list. The cell was taken out because nothing there had a smaller g, and since every weight is above 0, going further can only add cost. So no other path can do better.`,
        ],
        [
          p`带斜纹的格子是泥地，进入它的代价是 ${mudCost}。走一步的代价叫作这一步的{weight}。程序只需改一处：松弛时不再加 1，而是加上权值。这就是 {dijkstra}。`,
          p`现在一条路径有两种量法：一是*步数*，二是*代价*，即各步权值之和。有权值时，{shortest-path}指的是代价最小的路径，不论它走了多少步。`,
          p`为什么格子一关闭，它的距离就确定了？通往它的其他路径，都必须经过开放列表中的某个格子。而它之所以被取出，正是因为开放列表中没有哪个格子的 g 比它更小；权值都大于 0，再往前走，代价只会增加。所以不可能还有更短的路径。`,
        ],
      ),
      whole.route.length === 0
        ? noRouteText()
        : say(
            p`The path from part 1, circled, takes ${oldSteps} step(s), ${oldMud} of them in mud, and would now cost ${oldCost}. The shortest path takes ${steps} step(s), ${mud} of them in mud, and costs ${whole.cost}.`,
            p`用圆圈标出的是第 1 节的路径：共 ${oldSteps} 步，其中 ${oldMud} 步经过泥地，现在的代价是 ${oldCost}。最短路径走 ${steps} 步，其中 ${mud} 步经过泥地，代价是 ${whole.cost}。`,
          ),
    ];
  },

  ledger: () => {
    const { unit, whole } = evidence.value;
    return [
      ...routeRows(
        'old',
        say('Old path', '原路径'),
        dryForecast.value.route,
        unit.route,
        oldRouteCost(),
      ),
      ...routeRows(
        'new',
        say('New path', '新路径'),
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
          'Switch the cost of mud back and forth, then play. Paint more mud across the way round.',
        toWatch:
          'The flood creeps through the mud and races round it. With enough mud on the way round, the path goes straight again.',
        itShows:
          'A distance is a cost, not a count of steps. The path of least cost may take more steps than another.',
      },
      {
        toTry: '来回切换泥地的代价，再播放一遍。把绕行的路也涂上泥试试。',
        toWatch: '泛洪在泥里推进得慢，在平地上推进得快。绕行的路上泥够多时，路径又会改回直穿。',
        itShows: '距离表示的是代价，不是步数。代价最小的路径，步数未必最少。',
      },
    ),
};
