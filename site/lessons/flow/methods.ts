// How the expected values that several ledgers share are worked out.
import { say } from '../../app/language.js';

export function byRelaxing(): string {
  return say(
    'Relax every step towards a goal, over and over, until no distance falls.',
    '反复松弛走向终点的每一步，直到所有距离都不再变小。',
  );
}

export function byCountingReached(): string {
  return say(
    'Find the distances by repeated relaxation, and count those that are finite.',
    '用反复松弛的办法求出各格的距离，再数出其中不是 ∞ 的。',
  );
}
