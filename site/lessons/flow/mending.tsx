import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../../app/language.js';
import { asXY, showNumber } from '../../app/wording.js';
import { useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { BLOCKED, type World, cellOf, isOpen, openCells } from '../../model/world.js';
import { type Chart, differing } from './chart.js';
import { DoorButton, GoalButtons, ShowChoice, mudTool } from './controls.js';
import { explainArrow, explainGround } from './explain.js';
import { erasedLayer, fieldLayer, renumberedLayer, turnedLayer } from './field-layers.js';
import { DOOR } from './map.js';
import { changedBetween, forecast } from './reference.js';
import { type Mending, mendingAt, replayOf } from './replay.js';
import { beforeLastEdit, evidence, nameOf, workspace } from './study.js';

/** How the changed cells divide. A new wall's number rises to ∞. */
function changesBetween(before: Chart, after: Chart): Record<'rose' | 'fell' | 'turned', number> {
  const renumbered = differing(before.numbers, after.numbers);
  const rose = renumbered.filter((cell) => after.numbers[cell] > before.numbers[cell]).length;
  const turned = differing(before.arrows, after.arrows).filter(
    (cell) => before.numbers[cell] === after.numbers[cell],
  );
  return { rose, fell: renumbered.length - rose, turned: turned.length };
}

function unchangedCount(world: World, changed: readonly number[]): number {
  const set = new Set(changed);
  return openCells(world).filter((cell) => !set.has(cell)).length;
}

function explainMending(mending: Mending, cell: number): string {
  const { world, repair } = evidence.value;
  if (world.costs[cell] === BLOCKED) return explainGround(world, cell);
  const [here, old] = [nameOf(cell), showNumber(repair.before.numbers[cell])];
  if (mending.erased.includes(cell)) {
    return say(
      `${here} held ${old}, which no neighbour supports any more.`,
      `${here} 原来是 ${old}，现在没有哪个邻格撑得起这个数了。`,
    );
  }
  const sum = explainArrow(world, repair.after, cell);
  if (mending.renumbered.includes(cell)) return sum + say(` It was ${old}.`, `原来是 ${old}。`);
  if (mending.turned.includes(cell)) return sum + say(' Only its arrow turned.', '只有箭头变了。');
  return repair.reported.includes(cell)
    ? say(`${here} still holds ${old}, and awaits repair.`, `${here} 仍是 ${old}，还没轮到修补。`)
    : sum + say(' Unchanged.', '没有变。');
}

function MendingFigure(): VNode {
  const { world, repair } = evidence.value;
  const { showsArrows } = workspace.settings.value;
  const replay = useMemo(() => replayOf(repair), [repair]);
  const timeline = useTimeline([replay], 60);
  const mending = mendingAt(replay, timeline.time);
  const open = (cells: number[]): number[] => cells.filter((cell) => world.costs[cell] !== BLOCKED);
  return (
    <Figure
      timeline={timeline}
      scene={{
        world,
        frame: null,
        badges: repair.edited.map((cell) => ({ cell, kind: 'spotlight' })),
        layers: [
          { keys: [['flow-boxed', say('Edited', '改动处')]] },
          erasedLayer(open(mending.erased)),
          renumberedLayer(open(mending.renumbered)),
          turnedLayer(open(mending.turned)),
          fieldLayer(world, mending, { showsArrows }),
        ],
      }}
      readouts={[
        { id: 'edited', label: say('Edited', '改动的格子'), value: repair.edited.length },
        { id: 'erased', label: say('Rubbed out', '已擦掉'), value: mending.erased.length },
        { id: 'repaired', label: say('Repaired', '已修补'), value: mending.doneCount },
        {
          id: 'unchanged',
          label: say('Unchanged', '不用变的格子'),
          value: unchangedCount(world, repair.reported),
        },
      ]}
      explain={(point) => explainMending(mending, cellOf(world, point))}
      extraTools={mudTool()}
    >
      <ShowChoice />
      <GoalButtons />
      <DoorButton />
    </Figure>
  );
}

function editText(): VNode {
  const { world, repair } = evidence.value;
  const door = asXY(DOOR);
  if (beforeLastEdit.value) {
    return say(
      p`The figure shows your last edit of the ground, which changed ${repair.edited.length} boxed cell(s). The door is at ${door}.`,
      p`图中是你最近一次对地面的修改，共改动 ${repair.edited.length} 格，用方框标出。门在 ${door}。`,
    );
  }
  return isOpen(world, DOOR)
    ? say(
        p`Until you edit the ground, suppose that the boxed door at ${door} has just opened.`,
        p`在你动手修改地面之前，先假设方框里 ${door} 的那扇门刚刚打开。`,
      )
    : say(
        p`Until you edit the ground, suppose that the boxed door at ${door} has just shut.`,
        p`在你动手修改地面之前，先假设方框里 ${door} 的那扇门刚刚关上。`,
      );
}

export const mendingPart: PartPlan = {
  title: () => say('Build a wall, repair the field', '砌一堵墙，修补流场'),
  Figure: MendingFigure,

  text: () => {
    const { world, repair } = evidence.value;
    const { rose, fell, turned } = changesBetween(repair.before, repair.after);
    const [reported, unchanged] = [repair.reported.length, unchangedCount(world, repair.reported)];
    return [
      say(
        p`A player builds a wall. Must the flood start again? A number need not be rubbed out while some neighbour *supports* it: that neighbour’s number plus the cost of entering it still comes to no more than this one.`,
        p`玩家砌了一堵墙，洪水得从头再来吗？一个数字只要还有邻格*支撑*，就不必擦掉。所谓支撑，是指那个邻格的数字加上进入它的代价，仍然不超过这个数。`,
      ),
      say(
        p`So the repair has two stages. First *rub out* each number that has lost all support, which may take the support from those behind it. Then let the water back in from the edge of the hole. Removing a wall needs only the second stage.`,
        p`于是修补分两步。先把完全失去支撑的数字*擦掉*，它身后的数字可能因此也失去支撑，那就接着擦。再让水从这片空白的边缘流回来。如果只是拆墙，有第二步就够了。`,
      ),
      editText(),
      say(
        p`The field’s [update()] reports ${reported} cell(s). The number rose in ${rose} and fell in ${fell}, and in ${turned} only the arrow turned. That leaves ${unchanged} open cell(s) unchanged.`,
        p`流场的 [update()] 报告了 ${reported} 个格子：数字变大的有 ${rose} 个，变小的有 ${fell} 个，只转了箭头的有 ${turned} 个。另有 ${unchanged} 个可走的格子保持原样。`,
      ),
      world.goals.length > 1 &&
        say(
          p`With several goals, fewer routes tend to depend on any one cell. Remove some goals to see larger repairs.`,
          p`终点一多，依赖某一格的路线往往就少了。减少几个终点，可以看到范围更大的修补。`,
        ),
    ];
  },

  ledger: () => {
    const { world, repair } = evidence.value;
    const changed = changedBetween(repair.former, world);
    const expected = changesBetween(forecast(repair.former), forecast(world));
    const measured = changesBetween(repair.before, repair.after);
    const method = say('From the same comparison.', '来自同一次比较。');
    return [
      {
        id: 'reported',
        quantity: say('Cells reported', '报告的格子'),
        expected: changed.length,
        measured: repair.reported.length,
        method: say(
          'Work out both fields from nothing, before and after, and compare every cell.',
          '把修改前后的两个流场都从头算一遍，再逐格比较。',
        ),
      },
      {
        id: 'rose',
        quantity: say('Numbers that rose', '数字变大的'),
        expected: expected.rose,
        measured: measured.rose,
        method: say('A cell that became a wall rose to ∞.', '变成墙的格子，算作升到 ∞。'),
      },
      {
        id: 'fell',
        quantity: say('Numbers that fell', '数字变小的'),
        expected: expected.fell,
        measured: measured.fell,
        method,
      },
      {
        id: 'turned',
        quantity: say('Only the arrow turned', '只转了箭头的'),
        expected: expected.turned,
        measured: measured.turned,
        method,
      },
      {
        id: 'unchanged',
        quantity: say('Open cells unchanged', '保持原样的可走格子'),
        expected: unchangedCount(world, changed),
        measured: unchangedCount(world, repair.reported),
        method,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Open the door and shut it, playing each repair. Then build one wall in open ground, and one right beside a goal.',
        toWatch:
          'A wall’s changes lie behind it, like a shadow. Where another way is just as cheap, an arrow turns and the shadow ends.',
        itShows:
          'The work depends on how many cells relied on what was edited, not on how big the edit is. One wall can change almost nothing, or almost everything.',
      },
      {
        toTry: '把门打开再关上，每次都播放修补的过程。再到空地上砌一格墙，然后紧挨着终点砌一格。',
        toWatch:
          '墙带来的变化都落在它身后，像一道影子。哪里另有一条同样便宜的路，箭头一转，影子就到此为止。',
        itShows:
          '工作量取决于有多少格子依赖改动之处，而不是改动有多大。一格墙可能无关痛痒，也可能牵动全图。',
      },
    ),
};
