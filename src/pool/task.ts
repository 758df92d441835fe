import type { IndexData } from '../prepared/landmarks.js';
import type { GridSnapshot, PathOptions, Points } from '../queries/index.js';

/** One route to find. Any other key is refused, so that a misplaced option is never ignored. */
export interface Query {
  from: Points;
  to: Points;
  /** Those of `findPath`, but for `cost`: a function cannot be sent to a thread. */
  options?: Omit<PathOptions, 'cost' | 'leastCost'>;
}

/** What the pool sends to a thread. */
export interface Task {
  /** Its costs are in shared memory, so sending it copies none of them. */
  snapshot: GridSnapshot;
  /** Its heights are in shared memory too. */
  index?: IndexData;
  /** The grid's version when the snapshot was taken. */
  version: number;
  queries: Query[];
}
