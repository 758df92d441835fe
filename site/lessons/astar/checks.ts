import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import { everyCell, openCells } from '../../model/world.js';
import { ifReachable, isSameList } from '../reference.js';
import { closedTooSoon, isBelow, isLevel, overestimated } from './compare.js';
import type { AStarEvidence, Findings } from './evidence.js';
import { type Truth, legalPriceOf, neighboursOf, replay, stepCost, truthOf } from './reference.js';
import { MOVE_COUNTS, PLAIN, TIE_RULES } from './setup.js';

type Claim = (findings: Findings, truth: Truth) => boolean;
type Holds = Check<AStarEvidence>['holds'];

/** The claim is tested with 4 moves and with 8. */
function always(claim: Claim): Holds {
  return (evidence) =>
    MOVE_COUNTS.every((moves) => claim(evidence[moves], truthOf(evidence[moves].world, moves)));
}

/** No diagonal cuts a corner, so 8 moves reach just what 4 do. */
function givenPath(claim: Claim): Holds {
  return (evidence) => ifReachable(evidence[4].world, () => always(claim)(evidence) === true);
}

/** Whether the path is legal, and costs what the search says. */
function isAsClaimed({ world, moves }: Findings, found: Findings['tuned']): boolean {
  return isLevel(legalPriceOf(world, found.route, moves), found.cost);
}

export const ASTAR_CHECKS: readonly Check<AStarEvidence>[] = [
  {
    id: 'admissible',
    claim: () =>
      say(
        'h is admissible: in no cell is it above the true cost to the goal. (All but the last check are made with 4 moves and with 8.)',
        'h 是可采纳的：任何一格的 h 都不超过到终点的真实代价。（除最后一项外，每项自检都按四方向和八方向各做一遍。）',
      ),
    holds: always(({ h }, { toGoal }) => overestimated(h, toGoal).length === 0),
  },
  {
    id: 'consistent',
    claim: () =>
      say(
        'h is consistent: no step lowers it by more than the step costs.',
        'h 是一致的：每走一步，h 减少的量都不超过这一步的代价。',
      ),
    holds: always(({ world, moves, h }) =>
      openCells(world).every((from) =>
        neighboursOf(world, from, moves).every(
          (to) => !isBelow(stepCost(world, from, to) + h[to], h[from]),
        ),
      ),
    ),
  },
  {
    id: 'shortest',
    claim: () =>
      say(
        'At a scale of 1, the program’s path is legal and shortest, and so is that of the library’s findPath().',
        '倍数为 1 时，程序给出的路径合法而且最短，库的 findPath() 给出的也是如此。',
      ),
    holds: givenPath((findings, { least }) =>
      [findings.exact.highest, findings.tuned].every(
        (found) => isAsClaimed(findings, found) && isLevel(found.cost, least),
      ),
    ),
  },
  {
    id: 'rising',
    claim: () =>
      say(
        'At a scale of 1, every cell is closed with its least g, and with an f no lower than the one before.',
        '倍数为 1 时，每个格子关闭时 g 都已最小，而且 f 不小于前一个关闭的格子。',
      ),
    holds: always(
      ({ exact: { highest } }, { g, f }) =>
        closedTooSoon(highest, g).length === 0 &&
        highest.settled.slice(1).every((cell, turn) => !isBelow(f[cell], f[highest.settled[turn]])),
    ),
  },
  {
    id: 'contour',
    claim: () =>
      say(
        'At a scale of 1, A* closes every cell whose f is below the goal’s, and none whose f is above.',
        '倍数为 1 时，f 小于终点的格子全都被关闭，f 大于终点的一个也没有。',
      ),
    holds: always(({ world, exact }, { f, least }) => {
      const closed = new Set(exact.highest.settled);
      return everyCell(world).every(
        (cell) => isLevel(f[cell], least) || closed.has(cell) === isBelow(f[cell], least),
      );
    }),
  },
  {
    id: 'library',
    claim: () =>
      say(
        'The program closes the same cells in the same order as the library’s A* at a scale of 1, and as its Dijkstra’s algorithm at 0.',
        '程序关闭的格子及其顺序，在倍数为 1 时与库的 A* 相同，为 0 时与库的 Dijkstra 算法相同。',
      ),
    holds: always(
      ({ exact, dijkstra, library }) =>
        isSameList(exact.highest.settled, library.astar.settled) &&
        isSameList(dijkstra.settled, library.dijkstra.settled),
    ),
  },
  {
    id: 'bound',
    claim: () =>
      say(
        'At your scale the path is legal. Up to 1 it is shortest; above 1, it costs at most the scale times the least cost.',
        '在你选的倍数下，路径是合法的。倍数不超过 1 时它最短；超过 1 时，代价至多是最小代价乘以倍数。',
      ),
    holds: givenPath((findings, { least }) =>
      Object.values(findings.scaled).every(
        (found) =>
          isAsClaimed(findings, found) && !isBelow(Math.max(findings.scale, 1) * least, found.cost),
      ),
    ),
  },
  {
    id: 'replay',
    claim: () =>
      say(
        'At your scale, under either rule for ties, cells are closed in the same order as by an A* written separately.',
        '在你选的倍数下，无论平局时先取谁，格子关闭的顺序都与另外编写的 A* 相同。',
      ),
    holds: always(({ world, moves, scale, scaled }) =>
      TIE_RULES.every((ties) =>
        isSameList(scaled[ties].settled, replay(world, { ...PLAIN, moves, scale, ties }).settled),
      ),
    ),
  },
  {
    id: 'ties',
    claim: () =>
      say(
        'At a scale of 1, taking the smaller g first in a tie gives the same cost, and never closes fewer cells.',
        '倍数为 1 时，平局先取 g 小的，路径代价不变，关闭的格子不会更少。',
      ),
    holds: givenPath(
      (findings, { least }) =>
        isAsClaimed(findings, findings.exact.lowest) &&
        isLevel(findings.exact.lowest.cost, least) &&
        findings.exact.lowest.settled.length >= findings.exact.highest.settled.length,
    ),
  },
  {
    id: 'variants',
    claim: () =>
      say(
        'With no switch touched, astar-variants closes the same cells as astar. Made greedy, or without relaxation, it still gives a legal path.',
        '不动任何开关时，astar-variants 与 astar 关闭的格子完全相同；改成贪心搜索或关掉松弛后，给出的路径仍然合法。',
      ),
    holds: ({ 4: findings, plain, greedy, unrelaxed }) =>
      ifReachable(
        findings.world,
        () =>
          isSameList(plain.settled, findings.exact.highest.settled) &&
          [plain, greedy, unrelaxed].every((found) => isAsClaimed(findings, found)),
      ),
  },
];
