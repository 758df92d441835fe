// The library's files that only this lesson quotes, beside those that every lesson may.
import heuristic from '../../../src/search/heuristic.ts?raw';
import heap from '../../../src/collections/heap.ts?raw';
import { SOURCES } from '../../lesson/sources.js';

export const ASTAR_SOURCES = {
  ...SOURCES,
  heuristic: { path: 'src/search/heuristic.ts', text: heuristic },
  heap: { path: 'src/collections/heap.ts', text: heap },
};
