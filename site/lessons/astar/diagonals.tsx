import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import type { World } from '../../model/world.js';
import { noRouteText } from '../no-route.js';
import { startOf } from '../reference.js';
import { countTooHigh } from './compare.js';
import type { Findings } from './evidence.js';
import { AStarFigure, atTheEnd, routeCost } from './figure.js';
import { imaginedWay } from './layers.js';
import { floodOrder, isDiagonalStep, replay, truthOf } from './reference.js';
import { byComparing, byReplay, bySorting, row } from './rows.js';
import { scaleNote } from './scale-note.js';
import { PLAIN } from './setup.js';
import { evidence, workspace } from './study.js';

function chosen(): Findings {
  return evidence.value[workspace.settings.value.moves];
}

function diagonalsIn(world: World, route: readonly number[]): number {
  return route.slice(1).filter((to, index) => isDiagonalStep(world, route[index], to)).length;
}

function manhattanTooHigh(): number {
  return countTooHigh(evidence.value[4].estimates, evidence.value[8].rests);
}

export const diagonalsPart: PartPlan = {
  title: () => say('Diagonals', '斜着走'),
  Figure: () => (
    <AStarFigure
      layers={({ findings: { world, moves }, frame, latest }) => [
        imaginedWay(world, frame.isOver ? startOf(world) : latest, moves),
      ]}
      readouts={(view) => [
        routeCost(view),
        atTheEnd(view, {
          id: 'diagonals',
          label: say('Diagonal steps', '斜走步数'),
          value: diagonalsIn(view.findings.world, [...view.frame.recording.route]),
        }),
      ]}
    />
  ),

  text: () => {
    const { world, moves, flood, scaled } = chosen();
    const { route, cost, settled } = scaled.highest;
    const diagonals = diagonalsIn(world, route);
    const straights = route.length - 1 - diagonals;
    const { estimates, rests } = evidence.value[8];
    return [
      say(
        [
          p`Now allow diagonal steps, so that there are 8 moves to choose from instead of 4. A diagonal step is √2 times as long as a straight one, and costs √2 times as much. It may not clip the corner of a wall.`,
          p`An estimate must fit the moves. The Manhattan distance counts a diagonal as two steps, and on this map it would now be too high in ${manhattanTooHigh()} cell(s). So imagine the empty map again: go diagonally until you are in line with the goal, and then straight. That is the *octile distance*, [√2 × short + (long − short)], where short and long are the smaller and the larger of the gaps in columns and rows. It is too high in ${countTooHigh(estimates, rests)} cells.`,
        ],
        [
          p`现在允许斜着走，走法从四方向变成八方向。斜走一步的长度是直走的 √2 倍，代价也是 √2 倍。斜走时不能擦过墙角。`,
          p`估计必须与走法相配。曼哈顿距离把斜走一步算成两步，照搬过来，这张地图上会有 ${manhattanTooHigh()} 个格子估计偏高。那就再设想一次空地图：先斜着走，与终点对齐之后再直着走。这就是*八方向距离*（octile distance）：[√2 × 短 + (长 − 短)]，“短”和“长”是相差的列数与行数中较小和较大的那个。改用它，估计偏高的格子有 ${countTooHigh(estimates, rests)} 个。`,
        ],
      ),
      route.length === 0
        ? noRouteText()
        : say(
            p`With ${moves} moves, the route takes ${straights} straight step(s) and ${diagonals} diagonal(s), and costs ${cost}. A* settles ${settled.length} cells, where the flood would settle ${flood.settled.length}.`,
            p`按 ${moves} 个方向走，路线有 ${straights} 步直走、${diagonals} 步斜走，代价是 ${cost}。A* 确定了 ${settled.length} 个格子，换成洪水则要 ${flood.settled.length} 个。`,
          ),
      scaleNote(),
    ];
  },

  ledger: () => {
    const { world, moves, scale, flood, scaled } = chosen();
    const { estimates, rests } = evidence.value[8];
    const [straight, slanted] = [truthOf(world, 4), truthOf(world, 8)];
    const replayed = replay(world, { ...PLAIN, moves, scale });
    const { route, cost, settled } = scaled.highest;
    return [
      row(
        'manhattan',
        say('Too high with 8 moves: Manhattan', '八方向时估计偏高：曼哈顿距离'),
        [countTooHigh(straight.estimates, slanted.rests), manhattanTooHigh()],
        byComparing(),
      ),
      row(
        'octile',
        say('Too high with 8 moves: octile', '八方向时估计偏高：八方向距离'),
        [countTooHigh(slanted.estimates, slanted.rests), countTooHigh(estimates, rests)],
        byComparing(),
      ),
      row(
        'settled',
        say('Settled by A*', 'A* 确定的格子'),
        [replayed.settled.length, settled.length],
        byReplay(),
      ),
      row(
        'cost',
        say('The route costs', '路线代价'),
        [replayed.cost, cost],
        say('The goal’s number in that run.', '那次重跑中终点的数字。'),
      ),
      row(
        'diagonals',
        say('Diagonal steps', '斜走步数'),
        [diagonalsIn(world, replayed.route), diagonalsIn(world, route)],
        say('Count along that run’s route.', '沿那次重跑的路线逐步数。'),
      ),
      row(
        'flood',
        say('Settled by the flood', '洪水确定的格子'),
        [floodOrder(world, moves).length, flood.settled.length],
        bySorting(),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show the estimates, drag the goal to another row, and switch between 4 and 8 moves. Small cells show only whole numbers, so point at one to see the decimals.',
        toWatch:
          'Equal estimates lie on diamonds with 4 moves and on octagons with 8. The imagined way trades its corner for a diagonal.',
        itShows:
          'To get an admissible estimate, take away the obstacles, keep the moves, and solve that easier problem exactly.',
      },
      {
        toTry:
          '显示估计，把终点拖到另一行，再在四方向和八方向之间切换。格子小的时候只显示整数，指向它就能看到小数。',
        toWatch:
          '估计相同的格子，四方向时连成菱形，八方向时连成八边形。设想的走法也从直角变成了斜线。',
        itShows: '想得到可采纳的估计，就去掉障碍、保留走法，再把这个简单的问题精确地解出来。',
      },
    ),
};
