import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { li, p } from '../../lesson-kit/prose.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { AStarFigure, atTheEnd, pathCost } from './figure.js';
import { shortestPathRings, sparedDots } from './layers.js';
import { truthOf } from './reference.js';
import { row, searchRows } from './rows.js';
import { evidence, workspace } from './study.js';

type Search = 'dijkstra' | 'astar' | 'greedy';

const SETUPS = { dijkstra: { scale: 0 }, astar: {}, greedy: { isGreedy: true } };

function ComparisonFigure(): VNode {
  const { isGuided, isGreedy, shown } = workspace.settings.value;
  const search = !isGuided ? 'dijkstra' : isGreedy ? 'greedy' : 'astar';
  const { dijkstra, exact } = evidence.value[4];
  const trial = { dijkstra, astar: exact.highest, greedy: evidence.value.greedy }[search];
  const closed = new Set(trial.settled);
  const spared = dijkstra.settled.filter((cell) => !closed.has(cell));
  return (
    <AStarFigure
      trial={trial}
      setup={SETUPS[search]}
      layers={({ frame }) => {
        const isBlank = (cell: number): boolean =>
          shown !== 'estimate' && frame.stateOf(cell) === 'unseen';
        const isDearer = frame.isOver && trial.cost > dijkstra.cost;
        return [
          ...(isGuided ? [sparedDots(spared, isBlank)] : []),
          ...(isDearer ? [shortestPathRings(exact.highest.route)] : []),
        ];
      }}
      readouts={(view) => [
        pathCost(view),
        atTheEnd(view, {
          id: 'saved',
          label: say('Fewer than Dijkstra', '比 Dijkstra 少关闭'),
          value: dijkstra.settled.length - trial.settled.length,
        }),
      ]}
      controls={() => (
        <Choice<Search>
          label={say('Search', '算法')}
          value={search}
          options={[
            ['dijkstra', 'Dijkstra'],
            ['astar', 'A*'],
            ['greedy', say('Greedy', '贪心')],
          ]}
          onChange={(chosen) => {
            workspace.set({ isGuided: chosen !== 'dijkstra', isGreedy: chosen === 'greedy' });
          }}
        />
      )}
    />
  );
}

function results(): VNode[] {
  const { greedy, plain } = evidence.value;
  const { dijkstra } = evidence.value[4];
  const [all, some, few] = [dijkstra, plain, greedy].map(({ settled }) => settled.length);
  if (plain.cost === Infinity) {
    return [
      noRouteText(),
      say(
        p`With no path, a heuristic saves nothing. To be sure, each of the three must close all that the start can reach: ${all} cell(s).`,
        p`没有路径时，启发函数什么也省不下。要确认走不通，三种算法都得把从起点能到达的 ${all} 个格子全部关闭。`,
      ),
    ];
  }
  const share = `${((100 * (all - some)) / all).toFixed(1)}%`;
  return [
    say(
      p`Here Dijkstra’s algorithm closes ${all} cells, and its path costs ${dijkstra.cost}. A* closes ${some}, which is ${share} fewer, and its path also costs ${plain.cost}. A* never closes a cell whose f is above that cost, because the goal’s turn comes first.`,
      p`在这张地图上，Dijkstra 算法关闭 ${all} 个格子，路径代价是 ${dijkstra.cost}。A* 关闭 ${some} 个，少了 ${share}，路径代价同样是 ${plain.cost}。f 大于这个代价的格子，A* 一个也不会关闭，因为还没轮到它们，终点就已经取出了。`,
    ),
    greedy.cost > plain.cost
      ? say(
          p`Greedy search closes ${few} cells, but its path costs ${greedy.cost}, so it is *not a shortest path*. It ignores g, and so never notices what its path has already cost.`,
          p`贪心搜索关闭 ${few} 个格子，路径代价却是 ${greedy.cost}，*不是最短路径*。它不看 g，所以察觉不到自己已经花了多少。`,
        )
      : say(
          p`Greedy search closes ${few} cells, and on your map its path happens to cost ${greedy.cost} too. It ignores g, so nothing guarantees that. Put some mud on its path and look again.`,
          p`贪心搜索关闭 ${few} 个格子。在你现在的地图上，它的路径代价碰巧也是 ${greedy.cost}。但它不看 g，所以这没有保证。在它的路径上涂一些泥，再看看结果。`,
        ),
  ];
}

export const comparisonPart: PartPlan = {
  title: () => say('Dijkstra, A* and greedy best-first search', 'Dijkstra、A* 与贪心最佳优先搜索'),
  Figure: ComparisonFigure,

  text: () => [
    say(
      p`Three well-known searches share one loop, and differ only in what the open list is ordered by:`,
      p`下面三种搜索用的是同一个循环，区别只在于开放列表按什么排序：`,
    ),
    <ul>
      {say(
        [
          li`Dijkstra’s algorithm uses [f = g]: only the cost so far.`,
          li`{greedy|Greedy best-first search} uses [f = h]: only how near the goal looks.`,
          li`A* uses [f = g + h]: both.`,
        ],
        [
          li`Dijkstra 算法取 [f = g]，只看已经花了多少。`,
          li`{greedy}取 [f = h]，只看离终点似乎还有多远。`,
          li`A* 取 [f = g + h]，两者兼顾。`,
        ],
      )}
    </ul>,
    ...results(),
    say(
      p`From here on the figures run [astar-variants], which is the same program with a few switches at the top. This part sets [GREEDY] for greedy search, and [SCALE = 0] to leave h out. The later parts explain the rest.`,
      p`从这一节起，图由 [astar-variants] 驱动。它还是同一个程序，只是开头多了几个开关：本节用 [GREEDY] 切换到贪心搜索，用 [SCALE = 0] 去掉 h。其余的开关后面会逐个讲到。`,
    ),
  ],

  ledger: () => {
    const { world, dijkstra, exact, h } = evidence.value[4];
    const { f, least } = truthOf(world, 4);
    const { settled, numbers, cost } = exact.highest;
    return [
      ...searchRows('dijkstra', 'Dijkstra', { world, scale: 0 }, dijkstra),
      ...searchRows('astar', 'A*', { world }, exact.highest),
      row(
        'below',
        say('A*: cells closed with f below the goal’s', 'A*：其中 f 小于终点的格子'),
        [
          f.filter((each) => each < least).length,
          settled.filter((cell) => numbers[cell] + h[cell] < cost).length,
        ],
        say('Count every such cell on the map.', '数出全图所有这样的格子。'),
      ),
      ...searchRows(
        'greedy',
        say('Greedy', '贪心搜索'),
        { world, isGreedy: true },
        evidence.value.greedy,
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Play each of the three. Then build a cup of walls round the start, with its mouth facing away from the goal, and play them again.',
        toWatch:
          'Dijkstra’s algorithm spreads in every direction, A* leans towards the goal, and greedy search runs at it, mud or no mud. In the cup, even the guided searches explore the dead end first.',
        itShows: 'h saves work, and g keeps the path shortest. A* needs both.',
      },
      {
        toTry: '把三种算法各播放一遍。再用墙给起点围一个开口背对终点的口袋，重新播放。',
        toWatch:
          'Dijkstra 算法向四面八方扩展，A* 偏向终点一侧，贪心搜索则直冲终点，遇到泥地也不绕。在口袋里，后两种算法也得先把死胡同探一遍。',
        itShows: 'h 用来减少工作量，g 用来保证路径最短，A* 两样都需要。',
      },
    ),
};
