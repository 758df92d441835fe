import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { Choice } from '../../ui/inputs.js';
import { regionOfStart } from '../reference.js';
import { OrderFigure, shadowOf } from './order-figure.js';
import { isSameCost, leastCosts, neighbours, replay } from './reference.js';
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
        label={say('Forced turns', '强迫转弯')}
        value={takesForcedTurns}
        options={[
          [false, say('Forbidden', '不允许')],
          [true, say('Allowed', '允许')],
        ]}
        onChange={(chosen) => {
          workspace.set({ takesForcedTurns: chosen });
        }}
      />
    </OrderFigure>
  );
}

export const forcedPart: PartPlan = {
  title: () => say('Walls force turns', '墙逼出来的转弯'),
  Figure: ForcedFigure,

  text: () => {
    const { plain, ordered, forced } = evidence.value;
    const [shadow, reached] = [shadowOf(ordered).length, ordered.settled.length];
    return say(
      [
        p`A probe ignores the cell at its side for a reason: the cell behind could have stepped there diagonally, for less. Now let the probe run along a wall, and let the wall end. That diagonal would clip the wall’s corner, so the reason is gone.`,
        p`The cell at the side is then a *forced neighbour*, and so is the one diagonally ahead of it, if that step is legal. The probe must turn to them, and a new sweep begins at the corner. Sweeps need no such rule: a diagonal step is legal only when both of its sides are open.`,
        p`With these turns allowed, the flood meets ${forced.length} forced neighbour(s), leaves ${shadow} cell(s) in shadow, and writes a number on ${reached}. It makes ${ordered.scans.length} offer(s), where a flood that tries every neighbour makes ${plain.scans.length} to write the same numbers.`,
      ],
      [
        p`直探线不理会身旁的格子，是有道理的：从后面那一格斜着走过去更便宜。可是，如果它贴着墙走，而墙到了头，那一步斜走就会擦到墙角，这个道理便不成立了。`,
        p`这时，身旁的那一格叫作*强迫邻格*；同一侧斜前方的那一格，只要走得过去，也是强迫邻格。直探线必须拐向它们，新的斜扫线就从墙角出发。斜扫线不需要这条规则，因为只有两侧都畅通时才能斜走。`,
        p`允许这样转弯后，洪水遇到 ${forced.length} 个强迫邻格，阴影里剩下 ${shadow} 格，共给 ${reached} 个格子写上了数字。它报价 ${ordered.scans.length} 次；要写出同样的数字，逐个尝试邻格的洪水得报价 ${plain.scans.length} 次。`,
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
    const replaying = say(
      'Flood again in the order, on a plain list.',
      '用普通的列表按规范顺序再漫一遍。',
    );
    return [
      {
        id: 'forced',
        quantity: say('Forced neighbours', '强迫邻格'),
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
        measured: ordered.settled.filter((cell) => isSameCost(ordered.numbers[cell], least[cell]))
          .length,
        method: say('Every cell connected to the start should.', '与起点连通的每一格都应当如此。'),
      },
      {
        id: 'offers',
        quantity: say('Offers, in the order', '按规范顺序的报价次数'),
        expected: again.looks.length,
        measured: ordered.scans.length,
        method: replaying,
      },
      {
        id: 'plain-offers',
        quantity: say('Offers, to every neighbour', '向每个邻格报价的次数'),
        expected: [...region].flatMap((cell) => neighbours(dry, cell)).length,
        measured: plain.scans.length,
        method: say('Count the legal steps in the region.', '数出这片区域里所有合法的步子。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Forbid the turns, then allow them. Put a single wall in the open, and zoom in on it.',
        toWatch:
          'Arrows appear only where a probe passes the end of a wall, and the shadows fill from there.',
        itShows:
          'One small exception, decided by the cells next door, gives every cell its least cost again.',
      },
      {
        toTry: '先禁止转弯，再允许。在空地上单独放一块墙，放大看看。',
        toWatch: '箭头只出现在直探线经过墙的尽头之处，阴影正是从那里被填满的。',
        itShows: '只凭身边几格就能判断的一条小小例外，让每一格又都得到了最小代价。',
      },
    ),
};
