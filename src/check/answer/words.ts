// The words that programs print around their cells, in English and Chinese.
import type { Kind } from '../types.js';

const PATH = /path|route|路径|路线|通路/g;
const ORDER = /order|visit|settle|expand|explor|closed|dequeue|\bpop|访问|顺序|遍历|扩展|出队/g;
const HEADING =
  /(?::|如下|为|是|\bis)[\p{P}\p{S} ]{0,4}$|^(?:the )?(?:shortest |最短)?(?:path|route|路径)$/u;

export const START = /start|source|entrance|entry|begin|起点|入口|起始|开始/;
export const GOAL = /goal|\bend|exit|target|dest|finish|终点|出口|目标/;
/** What comes between a cell and its predecessor. */
export const PREDECESSOR = /(?:from|pre|prev|parent|father|前驱|父.{0,2}|来自)[ :="']{0,4}$/;
/** A line about the cells that join the queue, or are in it. */
export const FRONTIER = /push|enqueue|\badd|\bqueue|open|neighbo|入队|加入|队列|开放|邻居/;

/** The kind of list that a text names. In "path search: order of visits" the last word decides. */
export function kindNamedBy(text: string): Kind | undefined {
  const [path, order] = [PATH, ORDER].map((words) => [...text.matchAll(words)].at(-1)?.index ?? -1);
  if (path === order) return undefined;
  return path > order ? 'path' : 'order';
}

/** Whether a line announces what follows. A title such as "Lab 3, shortest paths" does not. */
export function isHeading(text: string): boolean {
  return HEADING.test(text);
}
