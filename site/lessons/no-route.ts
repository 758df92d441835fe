import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { p } from '../lesson-kit/prose.js';

/** Stands in for a paragraph about the route. */
export function noRouteText(): VNode {
  return say(
    p`On your map, *no path* joins the start to the goal. Open a way through the walls to get one back.`,
    p`在你现在的地图上，起点和终点之间*没有路径*。在墙上打通一条路，路径就回来了。`,
  );
}
