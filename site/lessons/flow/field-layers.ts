// A field's distances and arrows, and the marks that the parts put on its cells.
import { say } from '../../app/language.js';
import type { Pen } from '../../board/pen.js';
import type { Layer } from '../../board/scene.js';
import { NO_CELL, type World, openCells, pointOf } from '../../model/world.js';
import type { Field } from './field.js';

/** One for each goal. They are laid thinly, so they suit both themes. */
const TINTS = ['#3d8fe0', '#a85fe8', '#27b5a0', '#e2569c', '#e8b020', '#ee6a3c'];

export interface FieldStyle {
  showsArrows: boolean;
  /** Its cells are drawn on the path's colour. */
  path?: readonly number[];
  /** For a field that lies behind a crowd. */
  isFaint?: boolean;
}

export function fieldLayer(world: World, field: Field, style: FieldStyle): Layer {
  const { showsArrows, path = [], isFaint } = style;
  const onPath = new Set(path.length > 1 ? path : []);
  const reached = openCells(world).filter((cell) => field.distances[cell] < Infinity);
  const draw = (pen: Pen, cells: number[], colour: string): void => {
    for (const cell of cells) {
      if (showsArrows) addArrow(pen, cell, field.arrows[cell]);
      else pen.write(cell, String(field.distances[cell]), colour, '400');
    }
    pen.stroke(colour, 0.055, 0.8);
  };
  return {
    over: (pen): void => {
      const offPath = reached.filter((cell) => !onPath.has(cell));
      thinly(pen, !showsArrows ? (isFaint ? 0.7 : 1) : isFaint ? 0.3 : 0.75, () => {
        draw(pen, offPath, pen.palette.ink);
      });
      draw(pen, [...onPath], pen.palette['on-route']);
    },
    keys: showsArrows ? [['flow-arrow', say('Arrow', '箭头')]] : [],
  };
}

/** Folds down the top right corner of each cell. */
export function cornerLayer(cells: readonly number[], meaning: string): Layer {
  return {
    over: (pen): void => {
      for (const cell of cells) pen.line(cell, [0.16, -0.5], [0.5, -0.5], [0.5, -0.16]);
      fill(pen, pen.palette.goal);
    },
    keys: [['flow-corner', meaning]],
  };
}

/** Tints the cells that lead to each goal, and rules a line where two such shares meet. */
export function sharesLayer(goals: readonly number[], destinations: readonly number[]): Layer {
  return {
    under: (pen): void => {
      const { width } = pen.view.map;
      goals.forEach((goal, index) => {
        destinations.forEach((end, cell) => {
          if (end === goal) pen.square(cell, 1);
        });
        thinly(pen, 0.24, () => {
          fill(pen, TINTS[index]);
        });
      });
      destinations.forEach((end, cell) => {
        const differs = (other: number): boolean =>
          end !== NO_CELL && ![end, NO_CELL].includes(destinations.at(other) ?? NO_CELL);
        if ((cell + 1) % width > 0 && differs(cell + 1)) pen.line(cell, [0.5, -0.5], [0.5, 0.5]);
        if (differs(cell + width)) pen.line(cell, [-0.5, 0.5], [0.5, 0.5]);
      });
      pen.stroke(pen.palette.ink, 0.12, 1.5);
    },
    keys: [['flow-boundary', say('Boundary between goals', '终点之间的分界线')]],
  };
}

export function erasedLayer(cells: readonly number[]): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) pen.square(cell, 0.88);
      thinly(pen, 0.22, () => {
        fill(pen, pen.palette.ink);
      });
    },
    keys: [['flow-erased', say('Erased', '距离已清除')]],
  };
}

export function openListLayer(cells: readonly number[]): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) pen.square(cell, 0.88);
      pen.fill(pen.palette.waiting);
      pen.stroke(pen.palette['waiting-edge'], 0.06);
    },
    keys: [['waiting', say('Open list', '开放列表')]],
  };
}

export function rewrittenLayer(cells: readonly number[]): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) pen.square(cell, 0.88);
      // Thinly, so that mud shows through.
      thinly(pen, 0.7, () => {
        fill(pen, pen.palette.union);
      });
    },
    keys: [['union', say('New distance', '距离变了')]],
  };
}

export function turnedLayer(cells: readonly number[]): Layer {
  return {
    under: (pen): void => {
      for (const cell of cells) pen.circle(cell, 0.46);
      pen.stroke(pen.palette.ink, 0.045);
    },
    keys: [['former', say('New arrow', '箭头变了')]],
  };
}

/** Singles out a cell without a box, which would hide the letters on its neighbours. */
export function ringLayer(cell: number): Layer {
  return {
    over: (pen): void => {
      pen.circle(cell, 0.46);
      pen.stroke(pen.palette.route, 0.1, 2);
    },
  };
}

/** Goals small enough to leave room for a letter. */
export function smallGoalsLayer(goals: readonly number[]): Layer {
  return {
    over: (pen): void => {
      for (const goal of goals) pen.line(goal, [-0.5, 0], [0, -0.5], [0.5, 0], [0, 0.5]);
      fill(pen, pen.palette.goal);
    },
  };
}

export function thinly(pen: Pen, opacity: number, draw: () => void): void {
  pen.context.globalAlpha = opacity;
  draw();
  pen.context.globalAlpha = 1;
}

/** Fills the path so far, and starts a new one. */
export function fill(pen: Pen, colour: string): void {
  pen.fill(colour);
  pen.context.beginPath();
}

function addArrow(pen: Pen, cell: number, next: number): void {
  if (next === NO_CELL) return;
  const [from, to] = [pointOf(pen.view.map, cell), pointOf(pen.view.map, next)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const at = (along: number, across: number): [number, number] => [
    along * x + across * y,
    along * y + across * x,
  ];
  pen.line(cell, at(-0.26, 0), at(0.26, 0));
  pen.line(cell, at(0.07, -0.17), at(0.26, 0), at(0.07, 0.17));
}
