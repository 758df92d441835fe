import { DepthFirst } from './depth-first.js';
import { type Frontier, Priority, Queue, Stack } from './frontiers.js';
import { closestApproach } from './goals.js';
import { Heuristic } from './heuristic.js';
import type { Query } from './query.js';
import { Rule } from './rule.js';
import { SearchTree } from './search-tree.js';

/**
 * Pairs the rule with the frontier that makes it the query's algorithm. Only a search that is watched
 * needs the readable jumps, and passes them in. Without them `jps` is A*, which finds the same cost.
 */
export function createRule(asked: Query, Jumps: typeof Rule<Frontier> = Rule): Rule {
  // The textbook algorithms take no shortcut.
  const query: Query =
    asked.nearest && asked.algorithm === 'astar'
      ? { ...asked, closest: closestApproach(asked) }
      : asked;
  const tree = new SearchTree(query.board, query.turnCost > 0);
  const heuristic = (): Heuristic | null => (query.goals.length > 0 ? new Heuristic(query) : null);
  switch (query.algorithm) {
    case 'dfs':
      return new DepthFirst(query, tree, new Stack());
    case 'bfs':
      return new Rule(query, tree, new Queue());
    case 'dijkstra':
      return new Rule(query, tree, new Priority(tree, null));
    case 'astar':
      return new Rule(query, tree, new Priority(tree, heuristic()));
    case 'jps':
      return new Jumps(query, tree, new Priority(tree, heuristic()));
  }
}

/** Runs a query to its end. */
export function runRule(query: Query): Rule {
  const rule = createRule(query);
  rule.begin();
  while (!rule.isOver) rule.step();
  return rule;
}
