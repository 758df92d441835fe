// Words and rounding that the parts share.
import type { Point } from 'floodpath';
import type { MeshNode } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import { asXY } from '../../app/wording.js';
import type { LedgerRow } from '../../lesson-kit/ledger.js';
import { isOpen, isSamePoint } from '../../model/world.js';
import type { RouteKind } from './evidence.js';
import { evidence, forecast } from './study.js';

/** Lengths that were summed in different orders agree once they are rounded. */
export function rounded(length: number): number {
  return Number(length.toFixed(2));
}

export function extraOver(length: number, least: number): string {
  return `${Math.max(0, (100 * (length - least)) / least).toFixed(1)}%`;
}

export function routeName(kind: RouteKind): string {
  return {
    four: say('4 moves', '四方向'),
    eight: say('8 moves', '八方向'),
    smoothed: say('Smoothed', '平滑'),
    shortest: say('Shortest', '最短'),
  }[kind];
}

export function placeName(point: Point): string {
  const { start, goal } = evidence.value;
  if (isSamePoint(point, start)) return say('the start', '起点');
  if (isSamePoint(point, goal)) return say('the goal', '终点');
  return say(`corner ${asXY(point)}`, `墙角 ${asXY(point)}`);
}

export function nodeName({ root, view }: MeshNode): string {
  const name = placeName(root);
  return view ? say(`an interval whose root is ${name}`, spaced(`以${name}为根点的区间`)) : name;
}

/** Chinese leaves a space after a point in brackets, and none after a word. */
export function spaced(text: string): string {
  return text.replace(/\)(?=\p{Script=Han})/gu, ') ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function wallText(cell: Point): string {
  return say(`${asXY(cell)} is a wall.`, `${asXY(cell)} 是墙。`);
}

export function cellText(cell: Point): string {
  return isOpen(evidence.value.world, cell)
    ? say(`${asXY(cell)} is open ground.`, `${asXY(cell)} 是空地。`)
    : wallText(cell);
}

export function gridRow(kind: 'four' | 'eight'): LedgerRow {
  return {
    id: kind,
    quantity: say(`Length, ${routeName(kind)}`, `${routeName(kind)}路径的长度`),
    expected: rounded(forecast.value[kind]),
    measured: rounded(evidence.value.grids[kind === 'four' ? 4 : 8].cost),
    method: say(
      'Relax every edge until no distance falls.',
      '反复松弛每条边，直到没有距离再变小。',
    ),
  };
}

export function shortestRow(quantity: string, measured: number): LedgerRow {
  return {
    id: 'shortest',
    quantity,
    expected: rounded(forecast.value.shortest),
    measured: rounded(measured),
    method: say(
      'Join every two corners that see each other, and search those lines.',
      '把互相看得见的墙角两两连起来，在这些连线上搜索。',
    ),
  };
}
