import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { Choice } from '../../ui/inputs.js';
import { closedTooSoon, overestimated } from './compare.js';
import { AStarFigure, pathCost } from './figure.js';
import { markedCorners } from './layers.js';
import { replay, truthOf } from './reference.js';
import { byComparing, byRelaxing, row } from './rows.js';
import { ScaleSlider } from './scale-slider.js';
import { PLAIN } from './setup.js';
import { evidence, workspace } from './study.js';
import type { SearchView } from './view.js';

const labels = (): Record<'tooHigh' | 'wrongG', string> => ({
  tooHigh: say('w × h too high', 'w × h 高估'),
  wrongG: say('Closed with too high a g', '关闭时 g 偏大'),
});

function faults(): Record<'tooHigh' | 'wrongG', number[]> {
  const { h, toGoal, fromStart, scale, scaled } = evidence.value[4];
  return {
    tooHigh: overestimated(h, toGoal, scale),
    wrongG: closedTooSoon(scaled.highest, fromStart),
  };
}

function AdmissibleFigure(): VNode {
  const { scale, scaled } = evidence.value[4];
  const { marksWrongG } = workspace.settings.value;
  const [{ tooHigh, wrongG }, names] = [faults(), labels()];
  const wrongSoFar = ({ frame }: SearchView): number[] =>
    wrongG.filter((cell) => frame.stateOf(cell) === 'settled');
  return (
    <AStarFigure
      trial={scaled.highest}
      setup={{ scale }}
      layers={(view) => [
        marksWrongG
          ? markedCorners(wrongSoFar(view), view.frame, names.wrongG)
          : markedCorners(tooHigh, view.frame, names.tooHigh),
      ]}
      readouts={(view) => [
        pathCost(view),
        { id: 'too-high', label: names.tooHigh, value: tooHigh.length },
        { id: 'wrong-g', label: names.wrongG, value: wrongSoFar(view).length },
      ]}
      controls={() => (
        <>
          <Choice
            label={say('Mark', '标出')}
            value={marksWrongG}
            options={[
              [false, say('Overestimates', '高估的格子')],
              [true, say('Wrong g', 'g 偏大的格子')],
            ]}
            onChange={(chosen) => {
              workspace.set({ marksWrongG: chosen });
            }}
          />
          <ScaleSlider />
        </>
      )}
    />
  );
}

export const admissiblePart: PartPlan = {
  word: 'admissible',
  title: () => say('Admissible and consistent', '可采纳与一致'),
  Figure: AdmissibleFigure,

  text: () => {
    const { scale } = evidence.value[4];
    const { tooHigh, wrongG } = faults();
    return say(
      [
        p`Which heuristics are safe? A heuristic is {admissible} if, in every cell, it is at most the true cost from there to the goal. Then a path that has come to n with cost g(n) must cost at least f(n) in all, however it goes on. When the goal is taken, no cell in the open list has a lower f, so none of them can lead to a cheaper path.`,
        p`That argument assumes that no shorter way has been thrown away. Our program never looks at a closed cell again, so it needs a little more. A heuristic is {consistent} if it is 0 at the goal and no step lowers it by more than the step costs: [h(n) ≤ c + h(m)] for every step of cost c from n to m. Then f never falls along a path, and each cell already has its least g when it is closed.`,
        p`Every consistent heuristic is admissible. With one that is only admissible, A* must put a closed cell back in the open list whenever it finds a shorter way to it. The Manhattan distance is consistent, since a step changes it by 1 and costs at least 1.`,
        p`With a scale above 1, neither property is guaranteed. At your scale, ${scale}, w × h is too high in ${tooHigh.length} cell(s), and the search closes ${wrongG.length} cell(s) with too high a g.`,
      ],
      [
        p`什么样的启发函数才可靠？如果在每个格子上，h 都不超过从这里到终点的真实代价，就称它是{admissible}的。这时，沿当前路径到达 n 之后，无论接下来怎么走，全程代价都不会低于 f(n)。终点被取出时，开放列表里没有 f 更小的格子，所以从它们出发，不可能走出更便宜的路径。`,
        p`这个推理有个前提：更短的走法没有被丢掉。我们的程序不再理会已关闭的格子，所以需要更强一点的条件。如果终点的 h 为 0，而且每走一步，h 减少的量都不超过这一步的代价，就称它是{consistent}的。写成式子：从 n 走到 m 的代价为 c，则 [h(n) ≤ c + h(m)]。这时 f 沿着路径不会变小，每个格子关闭时，g 已经是最小值。`,
        p`一致的启发函数一定可采纳。如果启发函数只是可采纳而不一致，那么每当发现通向已关闭格子的更短走法，A* 就必须把它放回开放列表。曼哈顿距离是一致的，因为每走一步它只变化 1，而一步的代价至少是 1。`,
        p`倍数大于 1 时，这两条性质都不再有保证。你选的倍数是 ${scale}，w × h 高估的格子有 ${tooHigh.length} 个，关闭时 g 偏大的格子有 ${wrongG.length} 个。`,
      ],
    );
  },

  ledger: () => {
    const { world, scale } = evidence.value[4];
    const [truth, names, { tooHigh, wrongG }] = [truthOf(world, 4), labels(), faults()];
    const again = replay(world, { ...PLAIN, scale });
    return [
      row(
        'too-high',
        names.tooHigh,
        [overestimated(truth.h, truth.toGoal, scale).length, tooHigh.length],
        byComparing(),
      ),
      row(
        'wrong-g',
        names.wrongG,
        [closedTooSoon(again, truth.g).length, wrongG.length],
        byRelaxing(),
      ),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Set the scale to 1, and then raise it a stop at a time. Mark the overestimates first, and then the cells with a wrong g.',
        toWatch:
          'Up to 1, nothing is marked. Just above it, cells with a clear run to the goal are overestimated, even while the path is still a shortest one.',
        itShows:
          'A right answer on one map does not show that a heuristic is safe. Check it against the definition.',
      },
      {
        toTry: '把倍数设为 1，再一档一档地调高。先标出高估的格子，再标出 g 偏大的格子。',
        toWatch:
          '倍数不超过 1 时，一个标记也没有。刚超过 1，到终点一路畅通的格子就被高估了，哪怕这时路径仍然最短。',
        itShows: '在一张地图上算对了，不能说明启发函数可靠，还是要按定义去验证。',
      },
    ),
};
