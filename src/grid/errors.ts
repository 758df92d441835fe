/**
 * The `code` of an error that floodpath throws. Messages may be reworded, but codes stay.
 *
 * | Code | Cause |
 * | --- | --- |
 * | `BAD_ARGUMENT` | It is not the grid, route, rows, options, range or budget that was wanted |
 * | `BAD_SIZE`, `BAD_COST` | A bad width, height or row; a bad cost, also from a callback |
 * | `BAD_POINT`, `OUTSIDE_GRID` | A point that is not a cell, or not a neighbour; one outside the grid |
 * | `BAD_OPTION`, `UNKNOWN_OPTION` | An option's value; its name |
 * | `UNSUPPORTED` | This call or algorithm cannot honour that option or grid |
 * | `GRID_EDITED` | A result had to consult a grid that has changed |
 * | `READ_ONLY`, `EDIT_IN_CALLBACK` | An edit of a view; an edit from inside a cost function |
 * | `COST_OVERFLOW` | A distance too large for a number, or a flow field's step lost in rounding |
 * | `BAD_STATE` | A call at the wrong time, such as `route()` on a running search |
 * | `BAD_SNAPSHOT`, `BAD_INDEX` | Saved data that is damaged, newer or for another grid |
 * | `TOO_MANY_STATES` | A graph search has passed `maxStates` |
 *
 * @example
 * try {
 *   grid.setCost(clicked, WALL);
 * } catch (error) {
 *   if (error.code !== 'OUTSIDE_GRID') throw error;
 * }
 */
export type ErrorCode =
  | 'BAD_ARGUMENT'
  | 'BAD_SIZE'
  | 'BAD_COST'
  | 'BAD_POINT'
  | 'OUTSIDE_GRID'
  | 'BAD_OPTION'
  | 'UNKNOWN_OPTION'
  | 'UNSUPPORTED'
  | 'GRID_EDITED'
  | 'READ_ONLY'
  | 'EDIT_IN_CALLBACK'
  | 'COST_OVERFLOW'
  | 'BAD_STATE'
  | 'BAD_SNAPSHOT'
  | 'BAD_INDEX'
  | 'TOO_MANY_STATES';

/** Like `message`, the code is not enumerable, so an error still equals a plain one with that message. */
function coded<Kind extends Error>(error: Kind, code: ErrorCode): Kind {
  return Object.defineProperty(error, 'code', { value: code, writable: true, configurable: true });
}

export function typeError(code: ErrorCode, message: string): TypeError {
  return coded(new TypeError(message), code);
}

export function rangeError(code: ErrorCode, message: string): RangeError {
  return coded(new RangeError(message), code);
}

/** For a call that is well formed, but comes at the wrong time. */
export function stateError(code: ErrorCode, message: string, options?: ErrorOptions): Error {
  return coded(new Error(message, options), code);
}
