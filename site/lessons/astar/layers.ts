// What this lesson draws on a map, beyond the search itself.
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { Pen } from '../../board/pen.js';
import type { Layer } from '../../board/scene.js';
import type { SearchState } from '../../model/search-state.js';
import { BLOCKED, type World, pointOf } from '../../model/world.js';
import type { Moves } from './setup.js';

const SMALLEST_CELL_FOR_DECIMALS = 22;
const SMALLEST_CELL_FOR_SUMS = 44;

function faintly({ context }: Pen, opacity: number, draw: () => void): void {
  context.globalAlpha = opacity;
  draw();
  context.globalAlpha = 1;
}

/** The path that h assumes: diagonally if it may, then straight, through anything. */
export function assumedPath(world: World, cell: number, moves: Moves): Layer {
  const [from, goal] = [pointOf(world, cell), world.goals[0]];
  const [across, down] = [goal.x - from.x, goal.y - from.y];
  const slant = Math.min(Math.abs(across), Math.abs(down));
  const bend: [number, number] =
    moves === 8 ? [Math.sign(across) * slant, Math.sign(down) * slant] : [across, 0];
  return {
    under: (pen): void => {
      pen.line(cell, [0, 0], bend, [across, down]);
      faintly(pen, 0.38, () => {
        pen.stroke(pen.palette.goal, 0.7, 3);
      });
    },
    keys: [['assumed', say('The path that h assumes', 'h 设想的路径')]],
  };
}

/** h needs no search, so cells that the search has not reached have one too. */
export function faintHeuristic(
  world: World,
  frame: SearchState,
  hOf: (cell: number) => number,
): Layer {
  return {
    over: (pen): void => {
      const decimals = pen.view.scale < SMALLEST_CELL_FOR_DECIMALS ? 0 : 1;
      faintly(pen, 0.62, () => {
        for (const cell of pen.visibleCells()) {
          if (world.costs[cell] === BLOCKED || frame.stateOf(cell) !== 'unseen') continue;
          const label = String(Number(hOf(cell).toFixed(decimals)));
          pen.write(cell, label, pen.palette.ink, '400');
        }
      });
    },
  };
}

/** Close up, each f has its g and h written beneath it. */
export function smallSums(frame: SearchState, hOf: (cell: number) => number): Layer {
  return {
    over: (pen): void => {
      const { context, palette, view } = pen;
      if (view.scale < SMALLEST_CELL_FOR_SUMS) return;
      const pixels = view.scale * 0.185;
      context.save();
      context.font = `${pixels.toFixed(1)}px system-ui, sans-serif`;
      for (const cell of pen.visibleCells()) {
        if (frame.stateOf(cell) === 'unseen') continue;
        const sum = `${showNumber(frame.numberOf(cell), 1)}+${showNumber(hOf(cell), 1)}`;
        const width = Math.min(context.measureText(sum).width, view.scale * 0.8);
        const centre = pen.centreOf(cell);
        const y = centre.y + view.scale * 0.3;
        // The backing keeps it readable where the path passes.
        context.fillStyle = palette.floor;
        context.fillRect(centre.x - width / 2 - 1, y - pixels * 0.6, width + 2, pixels * 1.15);
        context.fillStyle = palette.ink;
        context.fillText(sum, centre.x, y, width);
      }
      context.restore();
    },
  };
}

/** Where a cell has a figure written in it, its dot moves to a corner. */
export function sparedDots(cells: readonly number[], isBlank: (cell: number) => boolean): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) {
        const aside = isBlank(cell) ? 0 : -0.33;
        // A line of next to no length, with its round ends, is a dot.
        pen.line(cell, [aside, aside], [aside + 0.001, aside]);
      }
      faintly(pen, 0.5, () => {
        pen.stroke(pen.palette.ink, 0.26, 2.5);
      });
    },
    keys: [['spared', say('Closed only by Dijkstra', '只有 Dijkstra 算法才关闭')]],
  };
}

export function markedCorners(cells: readonly number[], frame: SearchState, label: string): Layer {
  return {
    under: (pen): void => {
      // Over an open cell's amber, the tint would look like mud.
      for (const cell of cells) if (frame.stateOf(cell) !== 'waiting') pen.square(cell, 1);
      faintly(pen, 0.25, () => {
        pen.fill(pen.palette.goal);
      });
      pen.context.beginPath();
    },
    over: (pen): void => {
      for (const cell of cells) pen.line(cell, [-0.5, -0.5], [-0.08, -0.5], [-0.5, -0.08]);
      pen.fill(pen.palette.goal);
      pen.context.beginPath();
    },
    keys: [['cornered', label]],
  };
}

/** Rings leave the numbers readable, and show where the two paths share cells. */
export function shortestPathRings(route: readonly number[]): Layer {
  return {
    over: (pen): void => {
      for (const cell of route) pen.circle(cell, 0.5);
      pen.stroke(pen.palette.ink, 0.07);
    },
    keys: [['former', say('A shortest path', '最短路径')]],
  };
}

export function boxedCell(cell: number, label: string): Layer {
  return {
    over: (pen): void => {
      pen.square(cell, 1.25, 12);
      pen.stroke(pen.palette.goal, 0.16, 2.5);
    },
    keys: [['boxed', label]],
  };
}
