import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { Choice } from '../../ui/inputs.js';
import { isLevel } from '../astar/compare.js';
import { byRepeating } from '../astar/rows.js';
import { regionOfStart } from '../reference.js';
import { OrderFigure, missedBy } from './order-figure.js';
import { leastCosts, neighbours, replay } from './reference.js';
import { evidence, workspace } from './study.js';

function ForcedFigure(): VNode {
  const { natural, ordered, forced } = evidence.value;
  const { takesForcedTurns } = workspace.settings.value;
  return (
    <OrderFigure
      flood={takesForcedTurns ? ordered : natural}
      forced={takesForcedTurns ? forced : []}
    >
      <Choice
        label={say('Forced neighbours', '强迫邻居')}
        value={takesForcedTurns}
        options={[
          [false, say('Left out', '不保留')],
          [true, say('Kept', '保留')],
        ]}
        onChange={(chosen) => {
          workspace.set({ takesForcedTurns: chosen });
        }}
      />
    </OrderFigure>
  );
}

export const forcedPart: PartPlan = {
  title: () => say('Forced neighbours', '强迫邻居'),
  Figure: ForcedFigure,

  text: () => {
    const { plain, ordered, forced } = evidence.value;
    const [missed, reached] = [missedBy(ordered).length, ordered.settled.length];
    return say(
      [
        p`Say that we step right, from (x−1,y) to (x,y). Pruning drops the cell above, (x,y−1), for a reason: one diagonal step from (x−1,y) gets there for less. But if (x−1,y−1) is a wall, that diagonal would cut its corner, and the reason is gone.`,
        p`So here is the exception. After a straight step, look to each side. If *the cell at the side is free and the one behind it is a wall*, the cell at the side is a {forced-neighbour}. So is the one diagonally ahead on that side, if that step is legal. They are kept along with the natural neighbour. In [forced], the side is 2 turns from [d], the cell behind it 3, and the diagonal ahead 1, where a turn is 45°.`,
        p`A diagonal step has no forced neighbours, because it is legal only when the cells on both sides of it are free.`,
        p`With this rule the search meets ${forced.length} forced neighbour(s), misses ${missed} cell(s), and closes ${reached}. It keeps ${ordered.scans.length} step(s) to try, where Dijkstra’s algorithm without pruning tries ${plain.scans.length} to find the same distances.`,
      ],
      [
        p`假设我们从 (x−1,y) 向右走到 (x,y)。剪掉上方的 (x,y−1) 是有道理的：从 (x−1,y) 斜走一步就能到那里，代价更小。可是，如果 (x−1,y−1) 是墙，这一步斜走就会擦过墙角，这个道理便不成立了。`,
        p`所以要加一条例外。直走一步之后，看看左右两侧：如果*侧面的格子可走，而侧后方是墙*，侧面的格子就是{forced-neighbour}；同一侧斜前方的格子，只要走得过去，也是强迫邻居。它们要和自然邻居一起保留。在函数 [forced] 里，从方向 [d] 起每转一档是 45°：转 1 档是斜前方，2 档是侧面，3 档是侧后方。`,
        p`斜走不会产生强迫邻居，因为只有两侧的格子都可走时才能斜走。`,
        p`加上这条规则，搜索遇到 ${forced.length} 个强迫邻居，漏掉 ${missed} 个格子，关闭 ${reached} 个。保留下来要尝试的边有 ${ordered.scans.length} 条；不剪枝的 Dijkstra 算法要尝试 ${plain.scans.length} 条，求出的距离完全相同。`,
      ],
    );
  },

  ledger: () => {
    const { dry, plain, ordered, forced } = evidence.value;
    const [again, least, region] = [
      replay(dry, 'ordered flood'),
      leastCosts(dry),
      regionOfStart(dry),
    ];
    return [
      {
        id: 'forced',
        quantity: say('Forced neighbours', '强迫邻居'),
        expected: again.forced,
        measured: forced.length,
        method: say(
          'After each straight step, look for a wall that has just ended.',
          '每直走一步，就看身旁的墙是不是刚好到头。',
        ),
      },
      {
        id: 'least',
        quantity: say('Cells that get their least cost', '得到最小代价的格子'),
        expected: region.size,
        measured: ordered.settled.filter((cell) => isLevel(ordered.numbers[cell], least[cell]))
          .length,
        method: say('Every cell connected to the start should.', '与起点连通的每一格都应当如此。'),
      },
      {
        id: 'tried',
        quantity: say('Steps tried, with pruning', '剪枝时尝试的边'),
        expected: again.scans.length,
        measured: ordered.scans.length,
        method: byRepeating(),
      },
      {
        id: 'plain-tried',
        quantity: say('Steps tried, without', '不剪枝时尝试的边'),
        expected: [...region].flatMap((cell) => neighbours(dry, cell)).length,
        measured: plain.scans.length,
        method: say('Count the legal steps in the region.', '数出这片区域里所有可走的边。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Leave the forced neighbours out, then keep them. Put a single wall in the open, and zoom in on it.',
        toWatch:
          'Arrows appear only where a straight line passes the end of a wall, and the missed cells are reached from there.',
        itShows:
          'One small exception, decided by the cells next door, gives every cell its least cost again.',
      },
      {
        toTry: '先不保留强迫邻居，再改为保留。在空地上单独放一块墙，放大看看。',
        toWatch: '箭头只出现在直线经过墙的尽头之处，原先漏掉的格子正是从那里补上的。',
        itShows: '只凭身边几格就能判断的一条小小例外，让每一格又都得到了最小代价。',
      },
    ),
};
