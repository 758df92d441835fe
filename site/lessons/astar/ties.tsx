import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { cleared } from '../../model/edits.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { isLevel } from './compare.js';
import { MovesChoice } from './controls.js';
import { AStarFigure, pathCost } from './figure.js';
import { markedCorners } from './layers.js';
import { outcomeOf } from './program.js';
import { type Replay, replay, truthOf } from './reference.js';
import { row, searchRows } from './rows.js';
import { scaleNote } from './scale-note.js';
import { ScaleSlider } from './scale-slider.js';
import { PLAIN, TIE_RULES, type TieRule } from './setup.js';
import { chosenFindings, workspace } from './study.js';

/** Cells closed from corner to corner of an empty map with 4 moves, under each rule. */
const onEmptyMap = computed(() => {
  const { world } = workspace.plan;
  const corner = { x: world.width - 1, y: world.height - 1 };
  const empty = { ...cleared(world), starts: [{ x: 0, y: 0 }], goals: [corner] };
  return TIE_RULES.map((ties) => outcomeOf(empty, { ...PLAIN, ties }).closedCount);
});

/** The closed cells whose f is the goal's, the goal among them. */
function tiedIn(run: Replay, h: readonly number[], scale: number): number[] {
  return run.settled.filter((cell) => isLevel(run.numbers[cell] + scale * h[cell], run.cost));
}

/** With the lower g first, the goal is the last of its tie, so that run meets them all. */
function tied(): number[] {
  const { scaled, h, scale } = chosenFindings.value;
  return tiedIn(scaled.lowest, h, scale);
}

function TiesFigure(): VNode {
  const { moves, scale, scaled } = chosenFindings.value;
  const { ties } = workspace.settings.value;
  const [cells, label] = [tied(), say('Same f as the goal', 'f 与终点相同')];
  return (
    <AStarFigure
      trial={scaled[ties]}
      setup={{ moves, scale }}
      layers={({ frame }) => [markedCorners(cells, frame, label)]}
      readouts={(view) => [
        pathCost(view),
        { id: 'tied', label, value: cells.length },
        {
          id: 'tied-settled',
          label: say('Of those, closed', '其中已关闭'),
          value: cells.filter((cell) => view.frame.stateOf(cell) === 'settled').length,
        },
      ]}
      controls={() => (
        <>
          <Choice<TieRule>
            label={say('In a tie', 'f 相同时先取')}
            value={ties}
            options={[
              ['highest', say('Greater g', 'g 大的')],
              ['lowest', say('Smaller g', 'g 小的')],
            ]}
            onChange={(chosen) => {
              workspace.set({ ties: chosen });
            }}
          />
          <MovesChoice />
          <ScaleSlider />
        </>
      )}
    />
  );
}

export const tiesPart: PartPlan = {
  title: () => say('Breaking ties', '打破平局：f 相同时先取谁'),
  Figure: TiesFigure,

  text: () => {
    const { highest, lowest } = chosenFindings.value.scaled;
    const [fewest, most] = onEmptyMap.value;
    return [
      say(
        [
          p`A grid is full of paths that cost the same, so many cells in the open list *tie* for the least f. A* may take any of them, but the choice changes how much work it does.`,
          p`Of two cells with the same f, the one with the greater g has the smaller h, and looks nearer the goal. Take the *greater g* first, as our program does, and the search follows one good path to its end. Take the smaller, and it advances all of them side by side.`,
        ],
        [
          p`网格上代价相同的路径非常多，所以开放列表里常有许多格子的 f 并列最小，这叫作*平局*。A* 先取哪一个都可以，但取法不同，工作量也不同。`,
          p`两个格子的 f 相同时，g 大的那个 h 就小，看起来离终点更近。像我们的程序那样先取 *g 大的*，搜索会沿着一条好路径走到底；先取 g 小的，就得把所有这些路径一起往前推。`,
        ],
      ),
      lowest.cost === Infinity
        ? noRouteText()
        : say(
            p`The marked cells have the same f as the goal: ${tied().length} cell(s), counting the goal. With 8 moves and the greater g first, A* closes ${highest.settled.length} cells in all, for a path of cost ${highest.cost}. With the smaller first it closes ${lowest.settled.length}, for a path of cost ${lowest.cost}.`,
            p`带角标的格子 f 与终点相同，连终点在内共 ${tied().length} 个。按八方向走时，先取 g 大的，一共关闭 ${highest.settled.length} 个格子，路径代价是 ${highest.cost}；先取 g 小的，要关闭 ${lowest.settled.length} 个，路径代价是 ${lowest.cost}。`,
          ),
      scaleNote(),
      say(
        p`Open ground is the extreme. From corner to corner of an empty map of this size, with 4 moves and a scale of 1, every cell has the same f. The first rule closes ${fewest} cells, and the second all ${most}.`,
        p`最极端的是空地。在同样大小的空地图上，按四方向、倍数 1 从一角走到对角，所有格子的 f 都相同：先取 g 大的，只关闭 ${fewest} 个格子；先取 g 小的，${most} 个格子全都要关闭。`,
      ),
    ];
  },

  ledger: () => {
    const { world, moves, scale, scaled } = chosenFindings.value;
    const names = {
      highest: say('Greater g first', '先取 g 大的'),
      lowest: say('Smaller g first', '先取 g 小的'),
    };
    const again = replay(world, { ...PLAIN, moves, scale, ties: 'lowest' });
    return [
      ...TIE_RULES.flatMap((ties) =>
        searchRows(ties, names[ties], { world, moves, scale, ties }, scaled[ties]),
      ),
      row(
        'tied',
        say('Cells with the same f as the goal', 'f 与终点相同的格子'),
        [tiedIn(again, truthOf(world, moves).h, scale).length, tied().length],
        say('Count them among the cells that it closed.', '在它关闭的格子里逐个数。'),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two ways to break a tie, with 8 moves and with 4. Then drag the goal to a far corner on the start’s side of the wall.',
        toWatch:
          'With the greater g first, the search threads its way through the marked cells. With the smaller first, it closes them all. At a scale of 1 the cost is the same.',
        itShows:
          'In plain A*, ties change the work and not the cost. Most come from paths that differ only in the order of their steps, and the next lesson does away with those.',
      },
      {
        toTry: '分别在八方向和四方向下切换两种取法。再把终点拖到起点这一侧较远的角落。',
        toWatch:
          '先取 g 大的，搜索只从带角标的格子中间穿过；先取 g 小的，会把它们全部关闭。倍数为 1 时，代价始终不变。',
        itShows:
          '在标准的 A* 里，平局只影响工作量，不影响代价。平局多半来自那些只是各步先后不同的路径，下一课就来消除它们。',
      },
    ),
};
