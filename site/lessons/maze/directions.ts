// The order in which a search tries a cell's four neighbours.
import { say } from '../../app/language.js';

/** Each direction's change in row and in column. */
export const MOVES = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;
export type Direction = keyof typeof MOVES;

/** The four directions with spaces between, as links store them. */
export type Order = string;

export const UP_FIRST: Order = 'up right down left';
export const RIGHT_FIRST: Order = 'right down left up';

function permutations(items: readonly string[]): string[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    permutations([...items.slice(index + 1), ...items.slice(0, index)]).map((rest) => [
      first,
      ...rest,
    ]),
  );
}

/** All of them, so that students can find their own. For each first direction, clockwise leads. */
export const ORDERS: readonly Order[] = permutations(Object.keys(MOVES)).map((each) =>
  each.join(' '),
);

export function directionsIn(order: Order): Direction[] {
  return order.split(' ') as Direction[];
}

export function orderName(order: Order): string {
  const chinese = { up: '上', right: '右', down: '下', left: '左' };
  const directions = directionsIn(order);
  return say(directions.join(', '), directions.map((each) => chinese[each]).join('、'));
}
