import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET, settledAndWaiting } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { cellOf } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { around, startOf } from '../reference.js';
import { PricingChoice, mudTool } from './controls.js';
import { explainFlood } from './explain.js';
import { cornerLayer } from './field-layers.js';
import { differing } from './field.js';
import { byCountingReached, byRelaxing } from './methods.js';
import { floodAt } from './program.js';
import { costsFromGoals, forecast } from './reference.js';
import { evidence, nameOf, workspace } from './study.js';
import { finite } from './tally.js';

function disagreeing(): number[] {
  return differing(evidence.value.field.distances, evidence.value.fromGoal);
}

function BackwardsFigure(): VNode {
  const { world, programRuns } = evidence.value;
  const { countsInward: isToGoal } = workspace.settings.value;
  const run = programRuns[isToGoal ? 'toGoal' : 'fromGoal'];
  const timeline = useTimeline([run], 250);
  const moment = run.at(timeline.time, timeline.lines);
  const frame = floodAt(world, moment);
  const distance = frame.numberOf(startOf(world));
  const marked = disagreeing().filter((cell) => frame.stateOf(cell) === 'settled');
  const differ = say('The two ways differ', '两种加法结果不同');
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{ world, frame, layers: [cornerLayer(marked, differ)] }}
      readouts={[
        ...settledAndWaiting(frame),
        {
          id: 'start',
          label: say('Start’s distance', '起点的距离'),
          value: frame.isOver || distance < Infinity ? distance : NOT_YET,
        },
        { id: 'differ', label: differ, value: marked.length },
      ]}
      explain={(point) => explainFlood(world, frame, cellOf(world, point), isToGoal)}
      extraTools={mudTool()}
    >
      <PricingChoice />
    </Figure>
  );
}

/** About the first cell whose first distance, which came from its first closed neighbour, was not its last. */
function relaxationText(): VNode | undefined {
  const { world, field, closed } = evidence.value;
  const reached = new Set(world.goals.map((goal) => cellOf(world, goal)));
  for (const from of closed) {
    const first = field.distances[from] + world.costs[from];
    const fresh = around(world, from).filter((cell) => !reached.has(cell));
    for (const cell of fresh) reached.add(cell);
    const lowered = fresh.find((cell) => field.distances[cell] < first);
    if (lowered === undefined) continue;
    const [name, mud, last] = [nameOf(lowered), nameOf(from), field.distances[lowered]];
    return say(
      p`A cell’s first distance is no longer sure to be its least, so the comparison in the relaxation matters. Here ${name} first gets ${first}, from the mud at ${mud}, and later falls to ${last}.`,
      p`这样一来，格子第一次得到的距离就不一定是最小的，松弛中的那次比较不能省。例如 ${name} 先从泥地 ${mud} 得到距离 ${first}，后来又降到 ${last}。`,
    );
  }
  return undefined;
}

export const backwardsPart: PartPlan = {
  title: () => say('Flood backwards from the goal', '从终点反向泛洪'),
  Figure: BackwardsFigure,

  text: () => {
    const { world, field, fromGoal, closed } = evidence.value;
    const start = startOf(world);
    const [there, back] = [field.distances[start], fromGoal[start]];
    const differ = disagreeing().length;
    return [
      say(
        p`The {flood} of lesson 2 ran {dijkstra} from the start, and found the shortest paths from one cell to all the others. A crowd needs the opposite: the shortest paths from all the cells to one goal. So begin at the *goal*, and go on until the {open-list} is empty. In this lesson, a cell’s {distance|distance g} is the cost of going from that cell to the goal.`,
        p`第 2 课的{flood}从起点运行 {dijkstra}，求出的是从一个格子到其余各格的最短路径。一群人的需要正好相反：要的是从所有格子到同一个终点的最短路径。那就改从*终点*开始泛洪，一直做到{open-list}为空。在本课中，一个格子的{distance|距离 g}指的是从它走到终点的代价。`,
      ),
      say(
        p`The {relaxation} must change too, because walkers move against the flood. When the program closes (x, y) and looks at a neighbour, the step in question goes from that neighbour *into* (x, y). So it adds the cost of the cell just closed, [costOf(x, y)], where lesson 2 added the neighbour’s. In a textbook’s words, this is Dijkstra’s algorithm on the {reverse-graph}.`,
        p`{relaxation}的写法也要跟着改，因为行人走的方向与泛洪相反。程序关闭当前格子 (x, y)、检查它的邻格时，考虑的是从邻格*走进* (x, y) 的那一步。所以要加的是当前格子的代价 [costOf(x, y)]，而第 2 课加的是邻格的代价。用教材的话说，这是在{reverse-graph}上运行 Dijkstra 算法。`,
      ),
      relaxationText(),
      say(
        p`On your map the flood puts ${closed.length} cell(s) in the {closed-list}. Adding the neighbour’s cost by mistake, as the program does when [TO_GOAL] is false, gives the cost of the trip *from* the goal, which is different in ${differ} of them. Any such cell is marked at the corner. The two can differ because a path pays for its last cell and never for its first.`,
        p`在你的地图上，泛洪结束时{closed-list}中有 ${closed.length} 个格子。如果错加成邻格的代价（程序里 [TO_GOAL] 为 false 时就是这样），求出的就是*从终点出发*的代价，其中 ${differ} 个格子的结果会不同，图中在这类格子的角上做了记号。去程和回程之所以可能不同，是因为一条路径要付最后一格的代价，却不付第一格的。`,
      ),
      there === Infinity
        ? noRouteText()
        : say(
            p`Going from the start to a goal costs ${there}, and going from a goal to the start costs ${back}.`,
            p`从起点走到终点的代价是 ${there}，从终点走到起点的代价是 ${back}。`,
          ),
    ];
  },

  ledger: () => {
    const { world, field, fromGoal, closed } = evidence.value;
    const [there, back] = [forecast(world).distances, costsFromGoals(world)];
    const start = startOf(world);
    return [
      {
        id: 'settled',
        quantity: say('Cells closed', '关闭的格子数'),
        expected: finite(there).length,
        measured: closed.length,
        method: byCountingReached(),
      },
      {
        id: 'there',
        quantity: say('From the start to a goal', '从起点到终点的代价'),
        expected: there[start],
        measured: field.distances[start],
        method: byRelaxing(),
      },
      {
        id: 'back',
        quantity: say('From a goal to the start', '从终点到起点的代价'),
        expected: back[start],
        measured: fromGoal[start],
        method: say(
          'The same, with steps away from the goal.',
          '同上，只是改为松弛离开终点的每一步。',
        ),
      },
      {
        id: 'differ',
        quantity: say('Cells where the two ways differ', '两种加法结果不同的格子数'),
        expected: differing(there, back).length,
        measured: disagreeing().length,
        method: say('Compare those two tables of distances.', '逐格比较上面两组距离。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two costs that the relaxation can add, and look at a muddy cell each time. Then drag the goal into mud.',
        toWatch:
          'While the only goal is on plain ground, only muddy cells are marked. While it is in mud, only plain cells are.',
        itShows:
          'Going to a place and coming back from it can cost different amounts. A search that runs backwards must still price each step as the walker takes it.',
      },
      {
        toTry: '切换松弛时加上的代价，每次都查看一个泥地格子的距离。再把终点拖进泥地。',
        toWatch:
          '只有一个终点时，终点在平地上，带记号的就都是泥地；终点在泥地里，带记号的就都是平地。',
        itShows: '去程和回程的代价未必相同。搜索可以反着做，每一步的代价却仍要按行人走的方向来算。',
      },
    ),
};
