import type { Board } from '../grid/board.js';
import { boardOf } from '../grid/grid.js';
import type { KernelFactory } from '../kernels/kernel.js';
import type { Outcome } from '../kernels/outcome.js';
import { restoreIndex } from '../prepared/route-index.js';
import { NO_OPTIONS, solve } from '../queries/find-path.js';
import { fromSnapshot } from '../queries/index.js';
import type { Task } from './task.js';

/** Each thread needs working tables of its own, and keeps them between tasks. */
let latest: { version: number; board: Board; search: KernelFactory | null } | undefined;

export default function run({ snapshot, index, version, queries }: Task): Outcome[] {
  if (latest?.version !== version) {
    const board = boardOf(fromSnapshot(snapshot));
    latest = { version, board, search: index ? restoreIndex(board, index).search : null };
  }
  const { board, search } = latest;
  return queries.map(
    ({ from, to, options = NO_OPTIONS }) => solve(board, from, to, options, search).outcome,
  );
}
