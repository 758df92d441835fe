/**
 * The `code` of an error that floodpath throws. Messages may be reworded, but codes stay.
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
