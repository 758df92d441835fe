import { opposite } from '../grid/moves.js';
import type { SearchSpace } from './search-space.js';

/** Returns a test of whether a goal can be reached from a cell, at whatever cost. */
export function reachOf(space: SearchSpace, goals: readonly number[]): (cell: number) => boolean {
  const { layout, moveSet } = space.board;
  const isReached = new Uint8Array(layout.size);
  const waiting: number[] = [];
  const reach = (cell: number): void => {
    if (isReached[cell] === 0) waiting.push(cell);
    isReached[cell] = 1;
  };
  for (const goal of goals) if (space.canEnter(goal)) reach(goal);
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    for (const move of moveSet.moves) {
      const from = layout.step(cell, opposite(move));
      if (isReached[from] === 0 && space.allows(from, move) && space.costOf(from, cell) < Infinity)
        reach(from);
    }
    for (const { from } of space.linksAt(cell, true)) if (space.canLeave(from)) reach(from);
  }
  return (cell) => isReached[cell] === 1 && space.canLeave(cell);
}
