// Draws one list of an answer, as far as its first fault.
import type { Point } from 'floodpath';
import type { Finding } from 'floodpath/check';
import { say } from '../app/language.js';
import type { Pen } from '../board/pen.js';
import type { Layer, Scene } from '../board/scene.js';
import { type World, cellOf } from '../model/world.js';

export type CellFault = Extract<Finding, { list: string }>;

export interface Shown {
  list: CellFault['list'];
  cells: readonly Point[];
  fault: CellFault | undefined;
}

/** A cell that is off the map is marked where it left. */
export function nearestCell(world: World, { x, y }: Point): number {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  return cellOf(world, { x: within(x, world.width), y: within(y, world.height) });
}

export function sceneOf(world: World, { list, cells, fault }: Shown): Scene {
  const sound = cells.slice(0, fault?.index).map((cell) => cellOf(world, cell));
  const layers = [
    list === 'order'
      ? visits(sound)
      : steps(sound, fault ? cells.slice(Math.max(0, fault.index - 1)) : []),
    ...(fault ? [marks(world, fault)] : []),
  ];
  return { world, frame: null, route: list === 'path' ? sound : undefined, layers };
}

function visits(cells: readonly number[]): Layer {
  // Depth first, a cell may be printed again on the way back. It keeps its first number.
  const numbers = new Map(cells.map((cell, index) => [cell, index + 1] as const).reverse());
  return {
    keys: [['settled', say('Visited, with its turn', '已访问（数字是次序）')]],
    under: (pen): void => {
      for (const cell of numbers.keys()) pen.square(cell, 0.86);
      pen.fill(pen.palette.settled);
      pen.context.beginPath();
      for (const [cell, number] of numbers) pen.write(cell, String(number), pen.palette.ink);
    },
  };
}

function steps(sound: readonly number[], rest: readonly Point[]): Layer {
  return {
    keys: rest.length > 1 ? [['rest', say('The rest of your path', '其余的路径')]] : [],
    under: (pen): void => {
      pen.through(rest.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })));
      pen.stroke(pen.palette.route, 0.09, 1.5, [1, 2.5]);
    },
    over: (pen): void => {
      sound.forEach((cell, step) => {
        pen.write(cell, String(step), pen.palette['on-route'], '600');
      });
    },
  };
}

function marks(world: World, fault: CellFault): Layer {
  const better = 'better' in fault ? fault.better : undefined;
  return {
    keys: [
      ['fault', say('First fault', '第一处错误')],
      ...(better ? [['better', say('A right choice', '正确的选择之一')] as const] : []),
    ],
    over: (pen): void => {
      if (better) mark(pen, cellOf(world, better), pen.palette.good, TICK);
      mark(pen, nearestCell(world, fault.cell), pen.palette.bad, CROSS);
    },
  };
}

type Sign = readonly (readonly [number, number])[];

// prettier-ignore
const TICK: Sign = [[-0.22, 0], [-0.06, 0.17], [0.23, -0.18]];
// prettier-ignore
const CROSS: Sign = [[-0.2, -0.2], [0.2, 0.2], [0, 0], [0.2, -0.2], [-0.2, 0.2]];

function mark(pen: Pen, cell: number, colour: string, sign: Sign): void {
  pen.square(cell, 0.96, 9);
  pen.fill(colour);
  pen.stroke(pen.palette.floor, 0);
  pen.line(cell, ...sign);
  pen.stroke(pen.palette.floor, 0.1);
}
