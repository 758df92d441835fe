import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import { type ExercisePlan, pickFor } from '../../lesson-kit/exercise.js';
import type { Pair } from '../../program/grid-state.js';
import { meshScene } from './drawing.js';
import { CORRIDOR_KINDS } from './evidence.js';
import { corridorLayer, funnelKeys, funnelLayer, pathLayer } from './funnel-layers.js';
import { type FunnelVariables, asPoint, hasJustTurned } from './program.js';
import { evidence } from './study.js';
import { cellText } from './wording.js';

const OUTCOMES = ['narrows', 'stays', 'left', 'right'] as const;
type Outcome = (typeof OUTCOMES)[number];

function named(pair: Pair): string {
  return asXY(asPoint(pair));
}

function outcomeOf(before: FunnelVariables, after: FunnelVariables): Outcome {
  if (hasJustTurned(after)) return named(after.apex) === named(before.left) ? 'left' : 'right';
  const isStill = (side: 'left' | 'right'): boolean => named(before[side]) === named(after[side]);
  return isStill('left') && isStill('right') ? 'stays' : 'narrows';
}

/** A funnel that is not yet open, or has shut to a line, would make a trick question. */
function isWide({ apex: [x, y], left, right }: FunnelVariables): boolean {
  return (left[0] - x) * (right[1] - y) > (left[1] - y) * (right[0] - x);
}

function labelOf(outcome: Outcome): string {
  return {
    narrows: say('Only left or right moves, or both', 'apex 不动，left 或 right 移动'),
    stays: say('Nothing moves', '三个点都不动'),
    left: say('The path turns at left', '路径在 left 转弯'),
    right: say('The path turns at right', '路径在 right 转弯'),
  }[outcome];
}

function reasonFor(outcome: Outcome, { apex, left, right }: FunnelVariables): string {
  return {
    narrows: say(
      `An end of the portal is inside the funnel, so that side moves to it. Now left is ${named(left)} and right is ${named(right)}.`,
      `有端点落在漏斗之内，那一侧就收到这个端点。现在 left 是 ${named(left)}，right 是 ${named(right)}。`,
    ),
    stays: say(
      'The portal spans the whole funnel. Neither side may move outwards, so nothing changes.',
      '这条公共边横跨整个漏斗，而两侧都不能向外张，所以什么也不变。',
    ),
    left: say(
      `Even the portal’s right end is left of the funnel, so the path must turn at ${named(apex)}, the new apex.`,
      `连它的右端点都在漏斗的左侧，所以路径必须在 ${named(apex)} 转弯，这里成为新的 apex。`,
    ),
    right: say(
      `Even the portal’s left end is right of the funnel, so the path must turn at ${named(apex)}, the new apex.`,
      `连它的左端点都在漏斗的右侧，所以路径必须在 ${named(apex)} 转弯，这里成为新的 apex。`,
    ),
  }[outcome];
}

export const nextPortal: ExercisePlan = {
  id: 'funnel',
  title: () => say('The next portal', '下一条公共边'),
  ask: (round) => {
    const steps = CORRIDOR_KINDS.flatMap((kind) => {
      const { corridor, run } = evidence.value.funnels[kind];
      return run
        .everyStep((variables) => isWide(variables) && variables.i < variables.portals.length - 2)
        .flatMap((isFair, step) => (isFair ? { corridor, run, step } : []));
    });
    const chosen = pickFor(round, steps);
    if (!chosen) return null;
    const { corridor, run, step } = chosen;
    const moments = [step, step + 1].map((time) => run.at(time).variables);
    const [now, then] = moments;
    const portal = now.portals[now.i + 1];
    const [before, after] = moments.map((variables) =>
      meshScene(
        corridorLayer(corridor),
        pathLayer(variables),
        funnelLayer(variables, portal.map(asPoint)),
        funnelKeys(),
      ),
    );
    const [apex, left, right, newLeft, newRight] = [now.apex, now.left, now.right, ...portal].map(
      named,
    );
    const outcome = outcomeOf(now, then);
    return {
      prompt: say(
        `The funnel has apex ${apex}, left ${left} and right ${right}. The next portal has its left end at ${newLeft} and its right end at ${newRight}. What happens?`,
        `漏斗的 apex 是 ${apex}，left 是 ${left}，right 是 ${right}。下一条公共边的左端点是 ${newLeft}，右端点是 ${newRight}。接下来会怎样？`,
      ),
      ...{ before, after },
      answer: OUTCOMES.map((each) => ({ label: labelOf(each), isRight: each === outcome })),
      reason: reasonFor(outcome, then),
      explain: cellText,
    };
  },
};
