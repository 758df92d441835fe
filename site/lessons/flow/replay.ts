// A repair as steps for the player: what rose is rubbed out, and then what changed is written.
import type { Playable } from '../../figure/timeline.js';
import { NO_CELL } from '../../model/world.js';
import type { Chart } from './chart.js';
import type { Repair } from './evidence.js';

export interface Replay extends Playable {
  repair: Repair;
  steps: readonly { cell: number; isErasing: boolean; number: number }[];
}

/** The field part of the way through a repair. */
export interface Mending extends Chart {
  erased: number[];
  /** The cells that are done with: those with a new number, and those with a new arrow. */
  renumbered: number[];
  turned: number[];
  doneCount: number;
}

export function replayOf(repair: Repair): Replay {
  const { before, after, reported } = repair;
  const lowestFirst = (cells: number[], { numbers }: Chart, isErasing: boolean): Replay['steps'] =>
    cells
      .map((cell) => ({ cell, isErasing, number: numbers[cell] }))
      .sort((a, b) => (a.number === b.number ? a.cell - b.cell : a.number - b.number));
  const risen = reported.filter((cell) => after.numbers[cell] > before.numbers[cell]);
  const steps = [...lowestFirst(risen, before, true), ...lowestFirst(reported, after, false)];
  const layerEnds = steps.flatMap(({ isErasing, number }, index) => {
    const next = steps.at(index + 1);
    return next?.isErasing === isErasing && next.number === number ? [] : [index + 1];
  });
  return { repair, steps, stepCount: steps.length, layerEnds: Int32Array.from(layerEnds) };
}

export function mendingAt({ repair: { before, after }, steps }: Replay, time: number): Mending {
  const [numbers, arrows] = [[...before.numbers], [...before.arrows]];
  const erased = new Set<number>();
  const done: number[] = [];
  for (const { cell, isErasing } of steps.slice(0, time)) {
    numbers[cell] = isErasing ? Infinity : after.numbers[cell];
    arrows[cell] = isErasing ? NO_CELL : after.arrows[cell];
    if (isErasing) {
      erased.add(cell);
    } else {
      erased.delete(cell);
      done.push(cell);
    }
  }
  return {
    numbers,
    arrows,
    erased: [...erased],
    renumbered: done.filter((cell) => before.numbers[cell] !== after.numbers[cell]),
    turned: done.filter((cell) => before.arrows[cell] !== after.arrows[cell]),
    doneCount: done.length,
  };
}
