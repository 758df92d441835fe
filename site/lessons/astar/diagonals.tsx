import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import type { World } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { startOf } from '../reference.js';
import { overestimated } from './compare.js';
import { MovesChoice } from './controls.js';
import { AStarFigure, atTheEnd, pathCost } from './figure.js';
import { assumedPath } from './layers.js';
import { isDiagonalStep, truthOf } from './reference.js';
import { byComparing, row, searchRows } from './rows.js';
import { scaleNote } from './scale-note.js';
import { ScaleSlider } from './scale-slider.js';
import type { Moves } from './setup.js';
import { chosenFindings, evidence } from './study.js';

function diagonalsIn(world: World, route: readonly number[]): number {
  return route.slice(1).filter((to, index) => isDiagonalStep(world, route[index], to)).length;
}

/** With diagonals allowed, how many cells the heuristic for these moves overestimates. */
function countTooHigh(moves: Moves): number {
  return overestimated(evidence.value[moves].h, evidence.value[8].toGoal).length;
}

function DiagonalsFigure(): VNode {
  const { world, moves, scale, scaled } = chosenFindings.value;
  return (
    <AStarFigure
      trial={scaled.highest}
      setup={{ moves, scale }}
      layers={({ frame }, latest) => [
        assumedPath(world, frame.isOver ? startOf(world) : latest, moves),
      ]}
      readouts={(view) => [
        pathCost(view),
        atTheEnd(view, {
          id: 'diagonals',
          label: say('Diagonal steps', '斜走步数'),
          value: diagonalsIn(world, scaled.highest.route),
        }),
      ]}
      controls={() => [<MovesChoice />, <ScaleSlider />]}
    />
  );
}

export const diagonalsPart: PartPlan = {
  title: () => say('Diagonals and the octile distance', '斜走与八方向距离'),
  Figure: DiagonalsFigure,

  text: () => {
    const { world, moves, dijkstra, scaled } = chosenFindings.value;
    const { route, cost, settled } = scaled.highest;
    const diagonals = diagonalsIn(world, route);
    const straights = route.length - 1 - diagonals;
    return [
      say(
        [
          p`Now allow diagonal steps, which gives 8 moves instead of 4. A diagonal step is √2 times as long as a straight one, and costs √2 times as much. It may not cut the corner of a wall: to go from (x, y) to (x + 1, y + 1), both (x + 1, y) and (x, y + 1) must be open.`,
          p`A heuristic must fit the moves. The Manhattan distance counts a diagonal as two steps, so it can now overestimate: on this map, in ${countTooHigh(4)} cell(s).`,
          p`So think of the empty map again. The best path there goes diagonally until it is in line with the goal, and then straight. If the goal is dx columns and dy rows away, that costs [max(dx, dy) + (√2 − 1) × min(dx, dy)]. This is the {octile}. It is consistent, and overestimates in ${countTooHigh(8)} cells.`,
        ],
        [
          p`现在允许斜着走，走法从四方向变成八方向。斜走一步的长度是直走的 √2 倍，代价也是 √2 倍。斜走时不能擦过墙角，比如从 (x, y) 走到 (x + 1, y + 1) 时，(x + 1, y) 和 (x, y + 1) 都不能是墙。`,
          p`启发函数必须与走法相配。曼哈顿距离把斜走一步算成两步，现在就可能高估了：在这张地图上，被它高估的格子有 ${countTooHigh(4)} 个。`,
          p`那就再设想一张空地图：先斜着走，与终点对齐后再直着走，就是最短的。设与终点相差 dx 列、dy 行，这样走的代价是 [max(dx, dy) + (√2 − 1) × min(dx, dy)]，叫作{octile}。它是一致的，被它高估的格子有 ${countTooHigh(8)} 个。`,
        ],
      ),
      route.length === 0
        ? noRouteText()
        : say(
            p`With ${moves} moves, the path takes ${straights} straight step(s) and ${diagonals} diagonal step(s), and costs ${cost}. A* closes ${settled.length} cells, where Dijkstra’s algorithm closes ${dijkstra.settled.length}.`,
            p`按 ${moves} 个方向走，路径有 ${straights} 步直走、${diagonals} 步斜走，代价是 ${cost}。A* 关闭 ${settled.length} 个格子，Dijkstra 算法则关闭 ${dijkstra.settled.length} 个。`,
          ),
      scaleNote(),
    ];
  },

  ledger: () => {
    const { world, moves, scale, dijkstra, scaled } = chosenFindings.value;
    const expected = (fitting: Moves): number =>
      overestimated(truthOf(world, fitting).h, truthOf(world, 8).toGoal).length;
    return [
      row(
        'manhattan',
        say('Overestimated with 8 moves: Manhattan', '八方向时高估的格子：曼哈顿距离'),
        [expected(4), countTooHigh(4)],
        byComparing(),
      ),
      row(
        'octile',
        say('Overestimated with 8 moves: octile', '八方向时高估的格子：八方向距离'),
        [expected(8), countTooHigh(8)],
        byComparing(),
      ),
      ...searchRows('astar', 'A*', { world, moves, scale }, scaled.highest),
      ...searchRows('dijkstra', 'Dijkstra', { world, moves, scale: 0 }, dijkstra),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show h, drag the goal to another row, and switch between 4 and 8 moves. Small cells show only whole numbers, so point at one to see the decimals.',
        toWatch:
          'Cells of equal h form diamonds with 4 moves, and octagons with 8. The path that h assumes trades its corner for a diagonal.',
        itShows:
          'To find a consistent heuristic, take away the obstacles, keep the moves, and solve that easier problem exactly.',
      },
      {
        toTry:
          '显示 h，把终点拖到另一行，再在四方向和八方向之间切换。格子小的时候只显示整数，指向它就能看到小数。',
        toWatch:
          'h 相同的格子，四方向时连成菱形，八方向时连成八边形。h 设想的路径也从直角变成了斜线。',
        itShows: '想得到一致的启发函数，可以去掉障碍、保留走法，再精确地求解这个更简单的问题。',
      },
    ),
};
