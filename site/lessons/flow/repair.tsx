import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { isOpen } from '../../model/world.js';
import { type Field, changedBetween, differing } from './field.js';
import { DOOR } from './map.js';
import { forecast } from './reference.js';
import { RepairFigure } from './repair-figure.js';
import { evidence, lastEdit } from './study.js';

/** How the changed cells divide. A new wall's distance rises to ∞. */
function changesBetween(before: Field, after: Field): Record<'rose' | 'fell' | 'turned', number> {
  const rewritten = differing(before.distances, after.distances);
  const rose = rewritten.filter((cell) => after.distances[cell] > before.distances[cell]).length;
  const turned = changedBetween(before, after).length - rewritten.length;
  return { rose, fell: rewritten.length - rose, turned };
}

function editText(): VNode {
  const { world, repair } = evidence.value;
  const door = asXY(DOOR);
  switch (lastEdit.value.kind) {
    case 'ground':
      return say(
        p`The figure shows the repair after the last change to walls or mud, which touched ${repair.edited.length} boxed cell(s). The door is at ${door}.`,
        p`图中是最近一次改动墙或泥地之后的修补。那次改动了 ${repair.edited.length} 个格子，已用方框标出。门在 ${door}。`,
      );
    case 'goals':
      return say(
        p`The last change was to the goals, so *nothing was repaired*. Distances are measured to the goals, and when those change the page floods afresh. Draw a wall to see a repair.`,
        p`最近一次改动的是终点，所以*没有进行修补*。距离是相对于终点而言的，终点一变，本页就重新泛洪。砌一堵墙，就能看到修补的过程。`,
      );
    case 'none':
      return say(
        p`You have not changed the map since it was opened, so *nothing was repaired*. Draw a wall to see a repair.`,
        p`这张地图打开后还没有改动过，所以*没有进行修补*。砌一堵墙，就能看到修补的过程。`,
      );
    case 'supposed':
      return isOpen(world, DOOR)
        ? say(
            p`Until you edit the map, suppose that the boxed door at ${door} has just opened.`,
            p`在你动手修改地图之前，先假设方框里 ${door} 的那扇门刚刚打开。`,
          )
        : say(
            p`Until you edit the map, suppose that the boxed door at ${door} has just shut.`,
            p`在你动手修改地图之前，先假设方框里 ${door} 的那扇门刚刚关上。`,
          );
  }
}

function resultText(): VNode | false {
  const { repair, closed } = evidence.value;
  const { rose, fell, turned } = changesBetween(repair.before, repair.after);
  const again = repair.after.closed.length;
  return (
    repair.edited.length > 0 &&
    say(
      p`The distance rises in ${rose} cell(s) and falls in ${fell}, and in ${turned} more only the arrow turns. (A new wall counts as a rise to ∞.) The second stage closes ${again} cell(s), where a fresh flood closes ${closed.length}.`,
      p`距离变大的格子有 ${rose} 个，变小的有 ${fell} 个，另有 ${turned} 个只是箭头变了（新砌的墙算作距离变成 ∞）。第二阶段关闭了 ${again} 个格子，而重新泛洪要关闭 ${closed.length} 个。`,
    )
  );
}

export const repairPart: PartPlan = {
  title: () => say('Build a wall, repair the field', '砌一堵墙，修补流场'),
  Figure: RepairFigure,

  text: () => [
    say(
      p`A player builds a wall. Flooding again is always correct, but often most distances come out as they were. An {incremental-search} keeps those, and repairs the rest. We say that a neighbour *supports* a cell if the cost of entering that neighbour, plus its distance, is no more than the cell’s distance.`,
      p`玩家砌了一堵墙。重新泛洪当然不会错，可是算出来的距离往往大多和原来一样。{incremental-search}把这些距离留着，只修补其余的。先约定一个说法：如果进入某个邻格的代价加上它的距离，不超过本格的距离，就说这个邻格*支撑*着本格。`,
    ),
    say(
      p`The repair has two stages. First put the edited cells and their neighbours in a {queue}, and check each in turn. If a cell is not a goal and has no support, *erase* its distance by setting it to ∞, and queue its neighbours, which may have relied on it. Second, relax each checked cell from its neighbours, put those whose distance falls in the open list, and let Dijkstra’s algorithm run on. Removing a wall erases nothing.`,
      p`修补分两个阶段。第一阶段，把改动过的格子和它们的邻格放入{queue}，逐个检查：一个格子如果不是终点，又没有支撑，就*清除*它的距离，也就是改成 ∞，并让它的邻格入队，因为它们可能正靠它支撑。第二阶段，用邻格松弛每个检查过的格子，把距离变小的放入开放列表，再接着运行 Dijkstra 算法。如果只是拆墙，就没有距离需要清除。`,
    ),
    say(
      p`A second program, [repair.js], moves this figure. It repairs only the distances, and the page draws the arrows from them by the rule of part 2.`,
      p`驱动这幅图的是另一个程序 [repair.js]。它只修补距离，图中的箭头是本页按第 2 节的规则根据距离画出的。`,
    ),
    editText(),
    resultText(),
  ],

  ledger: () => {
    const { world, repair, library } = evidence.value;
    const expected = changesBetween(forecast(repair.former), forecast(world));
    const measured = changesBetween(repair.before, repair.after);
    const method = say('From the same comparison.', '来自同一次比较。');
    return [
      {
        id: 'rose',
        quantity: say('Distances that rose', '距离变大的格子数'),
        expected: expected.rose,
        measured: measured.rose,
        method: say(
          'Work out the fields before and after from nothing, and compare every cell. A new wall’s distance is ∞.',
          '把修改前后的两个流场都从头算一遍，再逐格比较。新砌的墙，距离算作 ∞。',
        ),
      },
      {
        id: 'fell',
        quantity: say('Distances that fell', '距离变小的格子数'),
        expected: expected.fell,
        measured: measured.fell,
        method,
      },
      {
        id: 'turned',
        quantity: say('Only the arrow turned', '只有箭头变了的格子数'),
        expected: expected.turned,
        measured: measured.turned,
        method,
      },
      {
        id: 'changed',
        quantity: say('Cells changed in all', '有变化的格子总数'),
        expected: library.updated.length,
        measured: changedBetween(repair.before, repair.after).length,
        method: say(
          'Make the same edit under the library’s flow field, and ask its update().',
          '对库生成的流场做同样的修改，再调用它的 update()。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Open the door and shut it, playing each repair. Then build one wall in open ground, and one right beside a goal.',
        toWatch:
          'A new wall erases distances only behind it, like a shadow. The erasing stops at any cell that another neighbour still supports.',
        itShows:
          'The work depends on how many cells relied on what was edited, not on how big the edit is. One wall can change almost nothing, or almost everything.',
      },
      {
        toTry: '把门打开再关上，每次都播放修补的过程。再到空地上砌一格墙，然后紧挨着终点砌一格。',
        toWatch:
          '被清除的距离都在新墙的背后，像一道影子。遇到还有别的邻格支撑的格子，清除就到此为止。',
        itShows:
          '工作量取决于有多少格子依赖改动之处，而不是改动有多大。一格墙可能几乎没有影响，也可能牵动全图。',
      },
    ),
};
