// Ledger rows and methods that several parts share.
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { LedgerRow } from '../../lesson-kit/ledger.js';
import type { World } from '../../model/world.js';
import { replay } from './reference.js';
import { PLAIN, type Setup } from './setup.js';
import type { Result } from './tables.js';

/** Compares the figures as they are shown, since sums with √2 differ in their last digits. */
export function row(
  id: string,
  quantity: string,
  [expected, measured]: readonly [number, number],
  method: string,
): LedgerRow {
  return { id, quantity, expected: showNumber(expected), measured: showNumber(measured), method };
}

/** The cells that a search closed and the cost of its path, each against the reference. */
export function searchRows(
  id: string,
  name: string,
  { world, ...setup }: Partial<Setup> & { world: World },
  { settled, cost }: Result,
): LedgerRow[] {
  const again = replay(world, { ...PLAIN, ...setup });
  return [
    row(
      id,
      say(`${name}: cells closed`, `${name}：关闭的格子`),
      [again.settled.length, settled.length],
      byRepeating(),
    ),
    row(
      `${id}-cost`,
      say(`${name}: cost of the path`, `${name}：路径代价`),
      [again.cost, cost],
      say('The goal’s g in that search.', '那次搜索中终点的 g。'),
    ),
  ];
}

export function byRepeating(): string {
  return say('Repeat the search with code written separately.', '用另外编写的代码把搜索重做一遍。');
}

export function byRelaxing(): string {
  return say('Relax every edge until no distance falls.', '反复松弛所有的边，直到距离不再变小。');
}

export function byComparing(): string {
  return say(
    'Work out every cell’s true cost to the goal, and compare it with h.',
    '求出每一格到终点的真实代价，再与 h 比较。',
  );
}
