import { Grid, findPath } from 'floodpath';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { noRouteText } from '../no-route.js';
import { isLevel } from './compare.js';
import { type Findings, optionsFor } from './evidence.js';
import { AStarFigure, routeCost } from './figure.js';
import { tiedCorners } from './layers.js';
import { type Replay, replay, truthOf } from './reference.js';
import { byItsGoal, byReplay, row } from './rows.js';
import { scaleNote } from './scale-note.js';
import { TIE_RULES } from './setup.js';
import { evidence, workspace } from './study.js';

/** Cells settled from corner to corner of an empty field with 4 moves, under each rule. */
const ON_EMPTY_FIELD = (({ width, height }): number[] => {
  const corners = [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ] as const;
  const grid = new Grid(width, height);
  return TIE_RULES.map((ties) => findPath(grid, ...corners, optionsFor(1, ties)).settled);
})(workspace.plan.world);

function chosen(): Findings {
  return evidence.value[workspace.settings.value.moves];
}

/** The settled cells whose total is the goal's, the goal among them. */
function tiedIn(run: Replay, estimates: readonly number[], scale: number): number[] {
  return run.settled.filter((cell) =>
    isLevel(run.numbers[cell] + scale * estimates[cell], run.cost),
  );
}

/** With the lowest number first, the goal is the last of its tie, so that run meets them all. */
function tied({ scaled, estimates, scale }: Findings): number[] {
  return tiedIn(scaled.lowest, estimates, scale);
}

export const tiesPart: PartPlan = {
  title: () => say('Breaking ties', '平局时先取谁'),
  Figure: () => (
    <AStarFigure
      layers={({ findings, frame }) => [tiedCorners(tied(findings), frame)]}
      readouts={(view) => {
        const cells = tied(view.findings);
        const settled = cells.filter((cell) => view.frame.stateOf(cell) === 'settled');
        return [
          routeCost(view),
          { id: 'tied', label: say('Tied cells', '平局的格子'), value: cells.length },
          {
            id: 'tied-settled',
            label: say('Of those, settled', '其中已确定'),
            value: settled.length,
          },
        ];
      }}
    />
  ),

  text: () => {
    const findings = chosen();
    const { highest, lowest } = findings.scaled;
    const [fewest, most] = ON_EMPTY_FIELD;
    return [
      say(
        [
          p`A grid is full of routes that cost the same, so totals often *tie*, and the rule does not say which goes first. Of two equal totals, the one with the higher number has the lower estimate: more of it is fact, and less is guess.`,
          p`Take the *highest number* first, as the library does, and the search follows one good route to its end. Take the lowest, and it brings all of them along, side by side.`,
        ],
        [
          p`格子地图上代价相同的路线多得很，所以总和常常打成*平局*，而规则并没有说这时先取谁。两个总和相等时，数字大的那个估计就小：它的总和里，事实更多，猜测更少。`,
          p`像库那样先取*数字大的*，搜索就会沿着一条好路线走到底；先取数字小的，它就得把所有这些路线一起往前推。`,
        ],
      ),
      lowest.cost === Infinity
        ? noRouteText()
        : say(
            p`The cells marked at the corner have the goal’s total: ${tied(findings).length} cell(s), counting the goal. Highest first settles ${highest.settled.length} cells in all, for a route that costs ${highest.cost}. Lowest first settles ${lowest.settled.length}, for one that costs ${lowest.cost}.`,
            p`带角标的格子总和与终点相同，连终点在内共 ${tied(findings).length} 个。先取数字大的，一共确定 ${highest.settled.length} 个格子，路线代价是 ${highest.cost}；先取数字小的，要确定 ${lowest.settled.length} 个，路线代价是 ${lowest.cost}。`,
          ),
      scaleNote(),
      say(
        p`Open ground is the extreme. From corner to corner of an empty map of this size, with 4 moves and a scale of 1, every cell ties. Highest first settles ${fewest} cells, and lowest first all ${most}.`,
        p`最极端的是空地。在同样大小的空地图上，按四方向、倍数 1 从一角走到对角，所有格子的总和都相同：先取大的，只确定 ${fewest} 个格子；先取小的，要把 ${most} 个全部确定。`,
      ),
    ];
  },

  ledger: () => {
    const findings = chosen();
    const { world, moves, scale, scaled } = findings;
    const [highest, lowest] = TIE_RULES.map((ties) => replay(world, { moves, scale, ties }));
    return [
      row(
        'highest',
        say('Highest first: settled', '先取大的：确定的格子'),
        [highest.settled.length, scaled.highest.settled.length],
        byReplay(),
      ),
      row(
        'highest-cost',
        say('Highest first: cost', '先取大的：路线代价'),
        [highest.cost, scaled.highest.cost],
        byItsGoal(),
      ),
      row(
        'lowest',
        say('Lowest first: settled', '先取小的：确定的格子'),
        [lowest.settled.length, scaled.lowest.settled.length],
        say('The same, with the tie turned round.', '同上，只把平局的取法反过来。'),
      ),
      row(
        'lowest-cost',
        say('Lowest first: cost', '先取小的：路线代价'),
        [lowest.cost, scaled.lowest.cost],
        byItsGoal(),
      ),
      row(
        'tied',
        say('Cells that tie with the goal', '总和与终点相同的格子'),
        [tiedIn(lowest, truthOf(world, moves).estimates, scale).length, tied(findings).length],
        say('Count them among the cells that it settled.', '在它确定的格子里逐个数。'),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two ways to break a tie, with 8 moves and with 4. Then drag the goal to a far corner on the start’s side of the wall.',
        toWatch:
          'Highest first threads a single line through the marked cells, and lowest first fills them all. At a scale of 1 the cost does not move.',
        itShows:
          'In plain A*, ties change the work, not the cost. Most come from routes that differ only in the order of their steps, and the next lesson does away with those.',
      },
      {
        toTry: '分别在八方向和四方向下切换两种取法。再把终点拖到起点这一侧较远的角落。',
        toWatch:
          '先取大的，只在带角标的格子里穿出一条线；先取小的，会把它们全部填满。倍数为 1 时，代价始终不变。',
        itShows:
          '在标准的 A* 里，平局影响的是工作量，不是代价。平局多半来自那些只是步子先后不同的路线，下一课就来消除它们。',
      },
    ),
};
