import { copyBarriers } from './barriers.js';
import { Board } from './board.js';
import { copyCosts } from './costs.js';

/** The board's steps and their costs as they are now, made by copying its arrays whole. No kernel may run on it. */
export function copyBoard(board: Board): Board {
  const copy = new Board(board.layout, board.movement);
  copyCosts(board.costs, copy.costs);
  copyBarriers(board.barriers, copy.barriers);
  copy.legalMoves.set(board.legalMoves);
  for (const portal of board.portals) copy.setPortal(portal, true);
  return copy;
}
