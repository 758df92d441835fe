export type { GraphProblem } from './problem.js';
export { type GraphRoute, searchGraph } from './search-graph.js';
export {
  type GraphEvent,
  type GraphSearch,
  type GraphSearchOptions,
  startGraphSearch,
} from './start-graph-search.js';
