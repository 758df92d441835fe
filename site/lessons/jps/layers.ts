// What this lesson draws on a map.
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { Pen } from '../../board/pen.js';
import type { Layer } from '../../board/scene.js';
import type { SearchState } from '../../model/search-state.js';
import { pointOf } from '../../model/world.js';
import { headingOf, isDiagonal } from './headings.js';
import type { View } from './playback.js';
import type { Link } from './trace.js';

/** A cell has this many neighbours, so A* scans none more often. */
const DARKEST_COUNT = 8;
/** In pixels. A smaller cell has room for a line or for a number, but not for both. */
const SMALLEST_CELL_FOR_BOTH = 36;

/** The steps that a search keeps, diagonals in bold. It writes the numbers itself, where they fit. */
export function branches(links: readonly Link[], frame: SearchState): Layer {
  const isRoomy = (pen: Pen): boolean => pen.view.scale >= SMALLEST_CELL_FOR_BOTH;
  return {
    under: (pen): void => {
      for (const isBold of [false, true]) {
        for (const link of links) {
          if (isDiagonal(headingOf(pen.view.map, link.from, link.to)) !== isBold) continue;
          const isNumbered = isRoomy(pen) || frame.stateOf(link.to) === 'waiting';
          addPart(pen, link, isRoomy(pen) ? 0.38 : 0, isNumbered ? 0.62 : 1);
        }
        pen.stroke(pen.palette.start, isBold ? 0.1 : 0.05);
      }
    },
    over: (pen): void => {
      const onRoute = new Set(Array.from(frame.route));
      const size = pen.view.scale * (isRoomy(pen) ? 0.75 : 1);
      for (const cell of pen.visibleCells()) {
        const state = frame.stateOf(cell);
        if (state === 'unseen' || !(isRoomy(pen) || state === 'waiting' || onRoute.has(cell)))
          continue;
        const colour = pen.palette[onRoute.has(cell) ? 'on-route' : 'ink'];
        pen.write(cell, showNumber(frame.numberOf(cell), 1), colour, '500', size);
      }
    },
    keys: [['jump-branch', say('Step kept', '保留的边')]],
  };
}

export function missedCells(cells: readonly number[]): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) pen.square(cell, 1);
      fillFaintly(pen, pen.palette.wall, 0.22);
      for (const cell of cells) pen.circle(cell, 0.07);
      fillFaintly(pen, pen.palette.ink, 1);
    },
    keys: [['jump-missed', say('Missed', '漏掉的格子')]],
  };
}

export function forcedTurns(links: readonly Link[]): Layer {
  return {
    over: (pen): void => {
      drawArrows(pen, links, pen.palette.goal);
    },
    keys: [['jump-forced', say('Step to a forced neighbour', '走向强迫邻居')]],
  };
}

/** The step that a question is about, and its line as far as `end`. */
export function travelling(link: Link, end = link.to): Layer {
  return {
    under: (pen): void => {
      const [from, to] = [link.to, end].map((cell) => pointOf(pen.view.map, cell));
      if (end !== link.to) pen.line(link.to, [0, 0], [to.x - from.x, to.y - from.y]);
      pen.stroke(pen.palette.start, 0.07, 1.2, [2, 3]);
    },
    over: (pen): void => {
      drawArrows(pen, [link], pen.palette.start);
    },
    keys: [['jump-heading', say('Heading', '前进方向')]],
  };
}

/** The last step's lines are bold. All stop at the edge of a cell that has a number. */
export function scanLines({ scans, frame, origin: latest }: View): Layer {
  const addScans = (pen: Pen, areFresh: boolean): void => {
    const gapAt = (cell: number): number => (frame.stateOf(cell) === 'unseen' ? 0 : 0.5);
    for (const scan of scans.filter(({ origin }) => (origin === latest) === areFresh))
      addPart(pen, scan, gapAt(scan.from), 1 - gapAt(scan.to));
  };
  return {
    under: (pen): void => {
      addScans(pen, false);
      pen.context.globalAlpha = 0.45;
      pen.stroke(pen.palette.start, 0.05);
      pen.context.globalAlpha = 1;
      addScans(pen, true);
      pen.stroke(pen.palette.start, 0.11, 1.8);
    },
    keys: [
      ['jump-scan', say('Scanned', '扫描过')],
      ['jump-fresh-scan', say('Scanned in this step', '这一步扫描的')],
    ],
  };
}

/** Shades each cell by how often it was scanned, and writes the count. */
export function scanCounts(counts: ReadonlyMap<number, number>, route: ArrayLike<number>): Layer {
  const onRoute = new Set(Array.from(route));
  return {
    under: (pen): void => {
      for (const [cell, count] of counts) {
        pen.square(cell, 1);
        fillFaintly(pen, pen.palette.start, 0.07 + 0.43 * Math.min(count / DARKEST_COUNT, 1));
      }
    },
    over: (pen): void => {
      for (const [cell, count] of counts)
        pen.write(cell, String(count), pen.palette[onRoute.has(cell) ? 'on-route' : 'ink']);
    },
    keys: [['jump-counts', say('Times scanned', '扫描次数')]],
  };
}

/** Rings round a route's cells, which leave their numbers readable. */
export function canonicalRoute(route: readonly number[]): Layer {
  return {
    over: (pen): void => {
      for (const cell of route) pen.circle(cell, 0.5);
      pen.stroke(pen.palette.ink, 0.07);
    },
    keys: [['former', say('Path in the canonical order', '按规范顺序走的路径')]],
  };
}

/** Rings the ends of jumps, which the route would otherwise hide. */
export function jumpPoints(cells: readonly number[]): Layer {
  return {
    over: (pen): void => {
      for (const cell of cells) pen.circle(cell, 0.6);
      pen.stroke(pen.palette.ink, 0.08, 1.3);
    },
    keys: [['former', say('Jump point', '跳点')]],
  };
}

/** Adds the stretch of a link between two shares of its length. */
function addPart(pen: Pen, { from, to }: Link, first: number, last: number): void {
  const { x, y } = headingOf(pen.view.map, from, to);
  pen.line(from, [first * x, first * y], [last * x, last * y]);
}

/** In two colours, so that they show on the route too. */
function drawArrows(pen: Pen, links: readonly Link[], colour: string): void {
  const addArrows = (): void => {
    for (const link of links) {
      const { x, y } = headingOf(pen.view.map, link.from, link.to);
      const wing = 0.17 / Math.hypot(x, y);
      const tip = [0.72 * x, 0.72 * y] as const;
      const wingTip = (hand: number): [number, number] => [
        tip[0] - wing * (x + hand * y),
        tip[1] - wing * (y - hand * x),
      ];
      addPart(pen, link, 0.28, 0.72);
      pen.line(link.from, wingTip(1), tip, wingTip(-1));
    }
  };
  addArrows();
  pen.stroke(pen.palette.floor, 0.22, 3.5);
  addArrows();
  pen.stroke(colour, 0.11, 1.8);
}

function fillFaintly(pen: Pen, colour: string, opacity: number): void {
  pen.context.globalAlpha = opacity;
  pen.fill(colour);
  pen.context.globalAlpha = 1;
  pen.context.beginPath();
}
