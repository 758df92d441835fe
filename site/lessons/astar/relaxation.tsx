import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Timeline } from '../../figure/timeline.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { pointOf } from '../../model/world.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { closedTooSoon } from './compare.js';
import type { AStarTrial } from './evidence.js';
import { AStarFigure, leastCost, pathCost } from './figure.js';
import { boxedCell, shortestPathRings } from './layers.js';
import { type MissedRelaxation, missedRelaxation } from './missed-relaxation.js';
import { replay, truthOf } from './reference.js';
import { byRelaxing, row, searchRows } from './rows.js';
import { PLAIN } from './setup.js';
import { evidence, nameOf, workspace } from './study.js';

/** Stops the program when it has worked out the better g, and is about to test it. */
function goTo(timeline: Timeline, { run, settled }: AStarTrial, missed: MissedRelaxation): void {
  const step = settled.indexOf(missed.better.from);
  const { x, y } = pointOf(workspace.world.value, missed.cell);
  const lines = [...Array(run.linesAfter(step)).keys()].find((count) => {
    const { nx, ny, newG } = run.at(step, count).variables;
    return nx === x && ny === y && newG !== undefined;
  });
  timeline.seek(step, lines);
}

function RelaxationFigure(): VNode {
  const { relaxes } = workspace.settings.value;
  const { plain, unrelaxed } = evidence.value;
  const trial = relaxes ? evidence.value[4].exact.highest : unrelaxed;
  const missed = missedRelaxation(evidence.value);
  const name = missed ? nameOf(missed.cell) : '';
  return (
    <AStarFigure
      trial={trial}
      layers={({ frame }) => [
        ...(frame.isOver && trial.cost > plain.cost ? [shortestPathRings(plain.route)] : []),
        ...(missed ? [boxedCell(missed.cell, name)] : []),
      ]}
      readouts={(view) => [
        pathCost(view),
        leastCost(view),
        ...(missed
          ? [
              {
                id: 'boxed',
                label: say(`g at ${name}`, `${name} 的 g`),
                value: view.frame.numberOf(missed.cell),
              },
            ]
          : []),
      ]}
      controls={(timeline) => (
        <>
          <Choice
            label={say('Relaxation', '松弛')}
            value={relaxes}
            options={[
              [true, say('On', '开')],
              [false, say('Off', '关')],
            ]}
            onChange={(chosen) => {
              workspace.set({ relaxes: chosen });
            }}
          />
          {missed && (
            <Button
              label={say('Go to the deciding step', '跳到关键的一步')}
              onClick={() => {
                goTo(timeline, trial, missed);
              }}
            />
          )}
        </>
      )}
    />
  );
}

function whatGoesWrong(): VNode[] {
  const { plain, unrelaxed } = evidence.value;
  const missed = missedRelaxation(evidence.value);
  if (plain.cost === Infinity) return [noRouteText()];
  if (!missed) {
    return [
      say(
        p`On your map, A* happens to find a path of cost ${plain.cost} even with relaxation off. That is why the mistake so often survives testing. Restore the map to see it fail.`,
        p`在你现在的地图上，即使关掉松弛，A* 也碰巧能找到代价为 ${plain.cost} 的最短路径。这个错误常常测不出来，原因就在这里。还原地图，就能看到它出错。`,
      ),
    ];
  }
  const { kept, better } = missed;
  const [cell, first, later] = [missed.cell, kept.from, better.from].map(nameOf);
  return say(
    [
      p`Switch relaxation off: each cell still gets a first g, but keeps it, and a cell in the open list is never updated. A* now returns a path of cost ${unrelaxed.cost}, though the shortest costs ${plain.cost}.`,
      p`It goes wrong at the boxed cell, ${cell}. That cell is first reached from ${first}, and gets g = ${kept.g}. While it is still in the open list, ${later} is expanded, and the way from there costs only ${better.g}. Relaxation lowers g to that, and changes the {predecessor}. Without it the shorter way is lost.`,
    ],
    [
      p`现在关掉松弛：每个格子照样得到第一个 g，但进了开放列表之后就不再更新。A* 给出的路径代价变成了 ${unrelaxed.cost}，而最短路径的代价是 ${plain.cost}。`,
      p`问题出在方框里的 ${cell}。搜索先从 ${first} 到达这一格，得到 g = ${kept.g}。它还在开放列表里时，${later} 被扩展了，从那里走过来只要 ${better.g}。有松弛，g 就会改小，{predecessor}也随之更新；没有松弛，这条更短的路就丢了。`,
    ],
  );
}

export const relaxationPart: PartPlan = {
  word: 'relaxation',
  title: () => say('A* needs relaxation', 'A* 离不开松弛'),
  Figure: RelaxationFigure,

  text: () => [
    ...say(
      [
        p`Recall {relaxation} from <#/flood/relaxation|lesson 2>: on finding a shorter way to a cell that is already in the open list, lower its g. On this grid Dijkstra’s algorithm never has to. It expands cells in order of g, and entering a cell costs the same from every side, so the first way in is the best.`,
        p`A* expands cells in order of f. A cell with a high g and a low h can go before one with a lower g, so the first way into a cell may be a detour.`,
      ],
      [
        p`回忆一下<#/flood/relaxation|第 2 课>的{relaxation}：对于已经在开放列表里的格子，如果发现了更短的走法，就把它的 g 改小。在这种网格上，Dijkstra 算法从来不需要这样修改：它按 g 从小到大扩展，而从哪一边进入一个格子代价都一样，所以第一次到达的走法就是最短的。`,
        p`A* 却是按 f 的顺序扩展的。g 较大而 h 较小的格子可能排在前面，所以第一次到达某个格子时，走的也许是弯路。`,
      ],
    ),
    ...whatGoesWrong(),
  ],

  ledger: () => {
    const { plain, unrelaxed } = evidence.value;
    const { world, fromStart } = evidence.value[4];
    const again = replay(world, { ...PLAIN, relaxes: false });
    return [
      ...searchRows('on', say('With relaxation', '有松弛'), { world }, plain),
      ...searchRows('off', say('Without', '无松弛'), { world, relaxes: false }, unrelaxed),
      row(
        'wrong-g',
        say('Without: cells closed with too high a g', '无松弛：关闭时 g 偏大的格子'),
        [
          closedTooSoon(again, truthOf(world, 4).g).length,
          closedTooSoon(unrelaxed, fromStart).length,
        ],
        byRelaxing(),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show g, and switch relaxation off. Go to the deciding step, and run the next few lines of the program. Then do the same with relaxation on.',
        toWatch:
          'newG is less than g[ny][nx]. With relaxation on, the boxed cell’s g falls. With it off, the program moves on to the next neighbour.',
        itShows:
          'In A*, a cell that has been reached is not finished with. Its g can fall until the cell is closed.',
      },
      {
        toTry: '显示 g，关掉松弛，跳到关键的一步，再让程序往下执行几行。然后打开松弛，重做一遍。',
        toWatch:
          '这时 newG 小于 g[ny][nx]。有松弛，方框里的 g 会变小；没有松弛，程序直接去看下一个相邻格子。',
        itShows: '在 A* 中，到达一个格子不等于处理完毕。只要它还没有关闭，g 就可能变小。',
      },
    ),
};
