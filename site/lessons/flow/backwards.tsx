import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET, settledAndWaiting } from '../../figure/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { Frame } from '../../model/frame.js';
import { cellOf } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { startOf, trailTo } from '../reference.js';
import { differing } from './chart.js';
import { CountChoice, mudTool } from './controls.js';
import { explainFlood } from './explain.js';
import { cornerLayer } from './field-layers.js';
import { byCountingNumbered, byLowering } from './methods.js';
import { costsFromGoals, forecast } from './reference.js';
import { evidence, workspace } from './study.js';
import { finite } from './tally.js';

function disagreeing(): number[] {
  return differing(evidence.value.inward.numbers, evidence.value.outward.numbers);
}

function BackwardsFigure(): VNode {
  const { world, recordings } = evidence.value;
  const { countsInward } = workspace.settings.value;
  const recording = recordings[countsInward ? 'inward' : 'outward'];
  const timeline = useTimeline([recording], 250);
  const frame = new Frame(recording, timeline.time);
  const isSettled = (cell: number): boolean => frame.stateOf(cell) === 'settled';
  const start = startOf(world);
  const number = frame.numberOf(start);
  const marked = disagreeing().filter(isSettled);
  return (
    <Figure
      timeline={timeline}
      scene={{
        world,
        frame,
        route: isSettled(start) ? trailTo(start, (cell) => frame.parentOf(cell)) : [],
        layers: [cornerLayer(marked, say('The two counts differ', '两种计价不同'))],
      }}
      readouts={[
        ...settledAndWaiting(frame),
        {
          id: 'start',
          label: say('Start’s number', '起点的数字'),
          value: frame.isOver || number < Infinity ? number : NOT_YET,
        },
        { id: 'differ', label: say('Counts differ', '计价不同'), value: marked.length },
      ]}
      explain={(point) => explainFlood(world, frame, cellOf(world, point), countsInward)}
      extraTools={mudTool()}
    >
      <CountChoice />
    </Figure>
  );
}

export const backwardsPart: PartPlan = {
  title: () => say('Flood from the goal', '从终点放水'),
  Figure: BackwardsFigure,

  text: () => {
    const { world, inward, outward } = evidence.value;
    const start = startOf(world);
    const [there, back] = [inward.numbers[start], outward.numbers[start]];
    const [settled, differ] = [inward.settled.length, disagreeing().length];
    return [
      say(
        p`A flood from the start finds the way to everywhere, but from only one place. A crowd has the opposite need: many starts and one goal. So pour the water on the *goal*. Every cell’s number then says how much is left to pay from there.`,
        p`从起点放水，去哪里的路都有了，出发的地方却只有一个。人群的需要正相反：起点有许多个，终点只有一个。那就把水倒在*终点*。这样，每一格的数字说的就是：从这里走下去，还要付出多少代价。`,
      ),
      say(
        p`There is a trap. A step costs the cell that it enters, and walkers go *against* the water. So the offer from lesson 2, “my number plus your cost”, prices the trip from the goal. For the trip to the goal, a cell must offer “my number plus *my* cost”: you will be stepping onto me.`,
        p`这里有个陷阱。一步的代价取决于进入的格子，而行人是*逆着*水走的。第 2 课的报价是“我的数加上你的代价”，算出来的是从终点出发的那一趟。要算走向终点的那一趟，报价得改成“我的数加上*我的*代价”，因为是你要踩到我这一格上来。`,
      ),
      there === Infinity
        ? noRouteText()
        : say(
            p`On your map, the trip from the start to a goal costs ${there}, and the trip from a goal to the start costs ${back}.`,
            p`在你的地图上，从起点走到终点的代价是 ${there}，从终点走到起点的代价是 ${back}。`,
          ),
      say(
        p`The flood settles ${settled} cell(s). The two ways of counting the cost differ in ${differ} of them, marked at the corner. Only the ends are to blame: a trip pays for its last cell and never for its first. The library’s [flowField()] counts towards the goal. Where it can, it runs the faster ordinary flood and corrects the two ends.`,
        p`洪水确定了 ${settled} 个格子。两种计价下数字不同的格子，角上会带一个记号，这样的格子有 ${differ} 个。差别全出在两端：一趟路要为最后一格付出代价，却从不为第一格付。库里的 [flowField()] 按走向终点计价；条件允许时，它会先跑一遍更快的普通洪水，再把两端的差补上。`,
      ),
    ];
  },

  ledger: () => {
    const { world, inward, outward } = evidence.value;
    const [there, back] = [forecast(world).numbers, costsFromGoals(world)];
    const start = startOf(world);
    return [
      {
        id: 'settled',
        quantity: say('Cells settled', '确定的格子'),
        expected: finite(there).length,
        measured: inward.settled.length,
        method: byCountingNumbered(),
      },
      {
        id: 'there',
        quantity: say('From the start to a goal', '从起点到终点'),
        expected: there[start],
        measured: inward.numbers[start],
        method: byLowering(),
      },
      {
        id: 'back',
        quantity: say('From a goal to the start', '从终点到起点'),
        expected: back[start],
        measured: outward.numbers[start],
        method: say('The same, with steps away from the goal.', '同上，只是改为背离终点迈步。'),
      },
      {
        id: 'differ',
        quantity: say('Cells where the counts differ', '两种计价不同的格子'),
        expected: differing(there, back).length,
        measured: disagreeing().length,
        method: say('Compare those two sets of numbers.', '逐格比较上面两组数字。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two counts, and point at a muddy cell in each. Then drag the goal into mud.',
        toWatch:
          'With the goal on open ground, only muddy cells are marked. With the goal in mud, only cells without mud are.',
        itShows:
          'The cost to a place need not be the cost from it. A flood that runs backwards must still price each step forwards.',
      },
      {
        toTry: '在两种计价方向之间切换，各指一指泥地里的格子。再把终点拖进泥里。',
        toWatch: '终点在平地上时，带记号的只有泥地；终点在泥里时，带记号的只有平地。',
        itShows: '去程和回程的代价未必相同。水可以倒着流，每一步的代价却仍要顺着行人的方向算。',
      },
    ),
};
