// What both kinds of route that solve finds have in common.
import type { Grid, Point } from '../queries/index.js';
import type { Drawing } from '../render/index.js';
import type { Page } from '../render/text-layout.js';
import { drawMap, drawnWidth } from '../render/text-map.js';
import type { Endpoints } from './endpoints.js';
import { note, paint } from './output.js';
import type { Axes } from './points.js';

export interface Problem {
  grid: Grid;
  from: Endpoints;
  to: Endpoints;
  axes: Axes;
  page: Page;
}

/** Each form is made only if it is asked for. */
export interface Answer {
  isFound: boolean;
  drawing: () => Drawing;
  json: () => string;
  lines: () => Iterable<string>;
}

export const MAX_LISTED_POINTS = 60;
const MAX_DRAWN_ROWS = 200;

export function showEndpoints({ from, to, axes }: Omit<Problem, 'page'>): string {
  return `From ${from.description}, to ${to.description}. Points are ${axes.names}.`;
}

export function drawIfItFits(
  { grid, from, to, page }: Problem,
  cellsOf: () => Point[],
  route?: () => Point[],
): string[] {
  const floors = page.floor === undefined ? grid.floors : 1;
  const abreast = Math.floor(page.columns / drawnWidth(grid));
  if (grid.height * Math.ceil(floors / abreast) <= MAX_DRAWN_ROWS) {
    const overlay = { cells: cellsOf(), route: route?.(), starts: from.points, goals: to.points };
    return [...drawMap(grid, overlay, paint, page), ''];
  }
  const fix = floors > 1 ? '--show-floor draws one floor, --out' : '--out';
  note(`The map is too big to draw here; ${fix} makes a picture, and --json lists every point.`);
  return [];
}
