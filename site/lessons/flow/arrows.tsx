import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET } from '../../board/readouts.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { NO_CELL, cellOf } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { priceOf, startOf } from '../reference.js';
import { stepsOf } from '../run.js';
import { ShowChoice, mudTool } from './controls.js';
import { explainArrow } from './explain.js';
import { cornerLayer, fieldLayer } from './field-layers.js';
import { type Field, pathFrom } from './field.js';
import { byRelaxing } from './methods.js';
import { cellsOf, fieldOf } from './program.js';
import { forecast, misleadingCells } from './reference.js';
import { evidence, nameOf, workspace } from './study.js';
import { finite } from './tally.js';

function arrowCount({ arrows }: Field): number {
  return arrows.filter((arrow) => arrow !== NO_CELL).length;
}

function ArrowsFigure(): VNode {
  const { world, field, programRuns } = evidence.value;
  const { showsArrows } = workspace.settings.value;
  const timeline = useTimeline([programRuns.arrows], 60);
  const moment = programRuns.arrows.at(timeline.time, timeline.lines);
  const { x, y, path: walked = [] } = moment.variables;
  const [drawn, path] = [fieldOf(world, moment.variables), cellsOf(world, walked)];
  const walker = path.at(-1);
  const focus = x === undefined || y === undefined ? walker : cellOf(world, { x, y });
  const [steps, paid, left] =
    walker === undefined
      ? [NOT_YET, NOT_YET, NOT_YET]
      : [stepsOf(path), priceOf(world, path), field.distances[walker]];
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{
        world,
        frame: null,
        route: path,
        badges: focus === undefined || moment.isOver ? [] : [{ cell: focus, kind: 'spotlight' }],
        layers: [
          fieldLayer(world, drawn, { showsArrows, path }),
          cornerLayer(
            misleadingCells(world, field),
            say('The least distance misleads', '不能走距离最小的邻格'),
          ),
        ],
      }}
      readouts={[
        { id: 'arrows', label: say('Arrows', '箭头数'), value: arrowCount(drawn) },
        { id: 'steps', label: say('Walker’s steps', '行人的步数'), value: steps },
        { id: 'paid', label: say('Paid so far', '已付的代价'), value: paid },
        { id: 'left', label: say('Distance left', '剩余的距离'), value: left },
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
      p`Why not simply point at the neighbour of least distance? Because a cell’s distance leaves out the cost of entering it. Your map happens to have no cell where that decides the matter, but a thin strip of mud can make one.`,
      p`为什么不直接指向距离最小的邻格？因为一个格子的距离不包含进入它的代价。你现在的地图上恰好没有必定因此走错的格子，但涂上一条细细的泥地，就可能出现。`,
    );
  }
  const example = nameOf(cells[0]);
  return say(
    p`Why not simply point at the neighbour of least distance? Because a cell’s distance leaves out the cost of entering it. On your map that shortcut goes wrong in ${cells.length} cell(s), marked at the corner. At ${example}, for example, it leads into mud when another way costs less.`,
    p`为什么不直接指向距离最小的邻格？因为一个格子的距离不包含进入它的代价。在你的地图上，那样做会在 ${cells.length} 个格子走错，它们的角上有记号。例如在 ${example}，行人会被引进泥地，而走别处代价更小。`,
  );
}

export const arrowsPart: PartPlan = {
  title: () => say('Distances become arrows', '把距离变成箭头'),
  Figure: ArrowsFigure,

  text: () => {
    const { world, path } = evidence.value;
    const [steps, paid] = [stepsOf(path), priceOf(world, path)];
    return [
      say(
        p`Every walker that stands on a cell faces the same choice, so make the choice once and store it. For each neighbour, add the cost of entering it to its distance. The least of these sums equals the cell’s own distance, and the cell’s *arrow* points at the first neighbour that gives it. The table of arrows is the flow field.`,
        p`不管是谁站在某个格子上，面对的选择都一样，那就只选一次，把结果存起来。对每个邻格，把进入它的代价和它的距离相加。这些和当中最小的，正好等于本格的距离；哪个邻格最先给出这个值，本格的*箭头*就指向它。存放全部箭头的这张表就是流场。`,
      ),
      misleadingText(),
      path.length === 0
        ? noRouteText()
        : say(
            p`The program ends by sending one walker along the arrows. From the start it reaches a goal in ${steps} step(s), at a cost of ${paid}. Each step lowers the distance left by exactly what the step costs, so the path is a shortest one, and the arrows can never form a loop.`,
            p`程序最后让一个行人沿箭头走。他从起点出发，${steps} 步到达终点，代价是 ${paid}。每走一步，剩余的距离正好减少这一步的代价，所以这是一条最短路径，箭头也不可能连成环。`,
          ),
    ];
  },

  ledger: () => {
    const { world, field, path } = evidence.value;
    const expected = forecast(world);
    const start = startOf(world);
    return [
      {
        id: 'arrows',
        quantity: say('Arrows', '箭头数'),
        expected: finite(expected.distances).length - world.goals.length,
        measured: arrowCount(field),
        method: say(
          'Every cell with a path has one, except a goal.',
          '除终点外，每个有路径的格子各有一个。',
        ),
      },
      {
        id: 'misleading',
        quantity: say('Cells where the least distance misleads', '不能走距离最小邻格的格子数'),
        expected: misleadingCells(world, expected).length,
        measured: misleadingCells(world, field).length,
        method: say(
          'In each cell, compare the neighbours of least distance with those of least sum.',
          '逐格比较距离最小的邻格与“代价加距离”最小的邻格。',
        ),
      },
      {
        id: 'steps',
        quantity: say('Steps from the start', '从起点出发的步数'),
        expected: stepsOf(expected.distances[start] < Infinity ? pathFrom(expected, start) : []),
        measured: stepsOf(path),
        method: say(
          'Take the least sum each time, trying up, right, down and left.',
          '每次都走“代价加距离”最小的邻格，按上、右、下、左的顺序挑选。',
        ),
      },
      {
        id: 'paid',
        quantity: say('Paid on the way', '一路付出的代价'),
        expected: expected.distances[start],
        measured: priceOf(world, path),
        method: byRelaxing(),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show the distances, work out the arrow of a cell beside mud, and switch back. Press Previous layer to reach the start of the walk, and step along it. Then drag the start about.',
        toWatch:
          'What the walker has paid and the distance left always add up to the same number. No arrow turns when the start moves.',
        itShows:
          'The field does not depend on the start. It already holds a shortest path from every cell that has one.',
      },
      {
        toTry:
          '先显示距离，算一算泥地旁边某个格子的箭头朝哪，再切回来核对。按“上一层”回到行人出发之前，单步看他走。然后把起点拖到别处。',
        toWatch: '已付的代价加上剩余的距离，始终是同一个数。起点怎么动，箭头都不变。',
        itShows: '流场与起点无关。只要一个格子能走到终点，它的最短路径就已经存在流场里了。',
      },
    ),
};
