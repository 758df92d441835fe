import type { AnswerReading, CheckOptions, SearchName } from 'floodpath/check';
import { say } from '../app/language.js';
import { type PointStyle, asRowColumn, asXY } from '../app/wording.js';

export function searchName(search: SearchName): string {
  return {
    bfs: say('breadth-first search', '广度优先搜索'),
    dfs: say('depth-first search', '深度优先搜索'),
    dijkstra: say('Dijkstra’s algorithm', 'Dijkstra 算法'),
    astar: say('A*', 'A* 算法'),
  }[search];
}

/** For the middle of a sentence, where Chinese sets a Latin word off with a space. */
export function searchInText(search: SearchName): string {
  return say(searchName(search), searchName(search).replace(/^\w/, ' $&'));
}

/** Names the one thing that a choice settles. */
export function choiceLabel({ axes, countFrom, kind }: CheckOptions): string {
  if (axes) return axes === 'x-y' ? '(x, y)' : say('(row, column)', '(行, 列)');
  if (kind) return kind === 'path' ? say('Path', '路径') : say('Order of visits', '访问顺序');
  return say(`From ${countFrom ?? 0}`, `从 ${countFrom ?? 0} 开始`);
}

/** Cells are shown as the output writes them, so that its author can find them there. */
export function styleOf({ axes, countFrom }: AnswerReading): PointStyle {
  const style = axes === 'x-y' ? asXY : asRowColumn;
  return ({ x, y }) => style({ x: x + countFrom, y: y + countFrom });
}
