import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { type Playable, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { NO_CELL, cellOf } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { priceOf, startOf } from '../reference.js';
import { trailFrom } from './chart.js';
import { ShowChoice, mudTool } from './controls.js';
import { explainArrow } from './explain.js';
import { cornerLayer, fieldLayer } from './field-layers.js';
import { byLowering } from './methods.js';
import { forecast, misleadingCells } from './reference.js';
import { evidence, nameOf, workspace } from './study.js';
import { finite } from './tally.js';

function playableOf(trail: readonly number[]): Playable {
  const turns = [...trail.keys()].filter(
    (step) => step > 0 && trail[step + 1] - trail[step] !== trail[step] - trail[step - 1],
  );
  return {
    stepCount: trail.length - 1,
    layerEnds: Int32Array.from(turns),
    layerNoun: () => say('leg', '段'),
  };
}

function ArrowsFigure(): VNode {
  const { world, field, walkers } = evidence.value;
  const { showsArrows } = workspace.settings.value;
  const { trail } = walkers[0];
  const timeline = useTimeline([playableOf(trail)], 15);
  const route = trail.slice(0, timeline.time + 1);
  const cell = trail[timeline.time];
  const [paid, left] = [priceOf(world, route), field.numbers[cell]];
  return (
    <Figure
      timeline={timeline}
      scene={{
        world,
        frame: null,
        route,
        badges: timeline.time < timeline.length ? [{ cell, kind: 'spotlight' }] : [],
        layers: [
          fieldLayer(world, field, { showsArrows, route }),
          cornerLayer(
            misleadingCells(world, field),
            say('The lowest neighbour misleads', '最小的邻格不可取'),
          ),
        ],
      }}
      readouts={[
        { id: 'steps', label: say('Steps', '已走步数'), value: timeline.time },
        { id: 'paid', label: say('Paid so far', '已付代价'), value: paid },
        { id: 'left', label: say('Number underfoot', '脚下的数字'), value: left },
        { id: 'sum', label: say('The two together', '两者之和'), value: paid + left },
      ]}
      explain={(point) => explainArrow(world, field, cellOf(world, point))}
      extraTools={mudTool()}
    >
      <ShowChoice />
    </Figure>
  );
}

function misleadingText(): VNode {
  const { world, field } = evidence.value;
  const cells = misleadingCells(world, field);
  if (cells.length === 0) {
    return say(
      p`On your map, a lowest neighbour always happens to be a right one. A thin strip of mud can change that.`,
      p`在你现在的地图上，数字最小的邻格里碰巧总有一个是对的。涂上一条细细的泥带，情况就可能不同了。`,
    );
  }
  const example = nameOf(cells[0]);
  return say(
    p`Simply stepping to the lowest number will not do, because a number leaves out the cost of its own cell. That would go wrong in ${cells.length} cell(s) here, marked at the corner, such as ${example}, where the lowest neighbour is mud.`,
    p`只挑数字最小的邻格可不行，因为一格的数字里并不含它自己的代价。在这张地图上，那样走会在 ${cells.length} 个格子出错（角上有记号），例如 ${example}：它数字最小的邻格是泥地。`,
  );
}

export const arrowsPart: PartPlan = {
  title: () => say('Numbers become arrows', '把数字变成箭头'),
  Figure: ArrowsFigure,

  text: () => {
    const { trail, paid } = evidence.value.walkers[0];
    const steps = trail.length - 1;
    return [
      say(
        p`Every walker that stands on a cell faces the same choice, so make it once and keep it. For each neighbour, add its number to the cost of entering it, and draw an *arrow* to the lowest sum. A map of such arrows is a *flow field*.`,
        p`不管是谁站在某一格上，面对的选择都一样，那就只选一次，把结果记下来。对每个邻格，把它的数字加上进入它的代价，哪个和最小，就朝哪个画一个*箭头*。画满箭头的地图叫作*流场*。`,
      ),
      misleadingText(),
      paid === Infinity
        ? noRouteText()
        : say(
            p`From the start, the arrows lead to a goal in ${steps} step(s), at a cost of ${paid}. Each step takes exactly its own cost off the number underfoot, so the arrows can never go round in a circle.`,
            p`从起点顺着箭头走，${steps} 步就到终点，代价是 ${paid}。每走一步，脚下的数字正好减去这一步的代价，所以箭头绝不会绕成一个圈。`,
          ),
    ];
  },

  ledger: () => {
    const { world, field, walkers } = evidence.value;
    const expected = forecast(world);
    const start = startOf(world);
    const stepsIn = (trail: number[]): number => (trail.length > 1 ? trail.length - 1 : Infinity);
    return [
      {
        id: 'arrows',
        quantity: say('Arrows', '箭头'),
        expected: finite(expected.numbers).length - world.goals.length,
        measured: field.arrows.filter((arrow) => arrow !== NO_CELL).length,
        method: say('One for each numbered cell but a goal.', '除终点外，有数字的格子各有一个。'),
      },
      {
        id: 'misleading',
        quantity: say('Cells where the lowest neighbour misleads', '最小的邻格不可取的格子'),
        expected: misleadingCells(world, expected).length,
        measured: misleadingCells(world, field).length,
        method: say(
          'Compare each cell’s lowest neighbours with its lowest sums, in the reference’s numbers.',
          '用参照算法的数字，逐格比较数字最小的邻格与和最小的邻格。',
        ),
      },
      {
        id: 'steps',
        quantity: say('Steps from the start', '从起点走的步数'),
        expected: stepsIn(trailFrom(expected, start)),
        measured: stepsIn(walkers[0].trail),
        method: say(
          'Take the lowest sum each time, trying up, right, down and left.',
          '每次都走和最小的邻格，按上、右、下、左的顺序挑。',
        ),
      },
      {
        id: 'paid',
        quantity: say('Paid on the way', '一路付出的代价'),
        expected: expected.numbers[start],
        measured: walkers[0].paid,
        method: byLowering(),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show the numbers, guess the arrow of a marked cell, and switch back. Step along the route, then drag the start about.',
        toWatch:
          'What has been paid and the number underfoot always make the same sum. No arrow turns when the start moves.',
        itShows:
          'The field knows nothing of the start. It already holds the route from every cell.',
      },
      {
        toTry:
          '先显示数字，猜一猜带记号的格子箭头朝哪，再切回来对答案。沿路线单步走一走，然后拖着起点到处走。',
        toWatch: '已付的代价加上脚下的数字，始终是同一个数。起点怎么动，箭头都不会转。',
        itShows: '流场并不知道起点在哪里。从每一格出发的路线，它早已备好。',
      },
    ),
};
