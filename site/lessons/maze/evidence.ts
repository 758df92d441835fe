// What the lesson's programs find in the reader's maze, and what the library says of it.
import { type Grid, shortestPaths, startSearch } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { type Recording, record } from '../../model/recording.js';
import { type World, cellOf, everyCell } from '../../model/world.js';
import { goalOf } from '../reference.js';
import { type Run, runOf } from '../run.js';
import { type Order, UP_FIRST, directionsIn } from './directions.js';
import { Layers } from './layers.js';
import { cellAt } from './program.js';
import { type QueueOutcome, type Stop, runQueue } from './queue-program.js';
import { type StackOutcome, runStack } from './stack-program.js';

export interface Slot {
  cell: number;
  pre: number;
}

export interface MazeEvidence {
  world: World;
  dfs: StackOutcome;
  bfs: Record<Stop, QueueOutcome>;
  /** The queue's array at the moment that the goal joins it. */
  slots: Slot[];
  layers: Layers;
  /** The shortest paths to the goal. `sample` has the first few. */
  ties: { count: number; union: number[]; sample: number[][] };
  library: LibraryEvidence;
}

interface LibraryEvidence {
  grid: Grid;
  recordings: Record<'dfs' | 'bfs', Recording>;
  dfs: Run & { visits: number[] };
  /** Until the goal joins the queue. */
  bfs: Run;
  slots: Slot[];
  ties: { count: number; union: number[] };
}

/** An open maze has thousands of shortest paths, too many to check at every edit. */
const MOST_SAMPLED = 200;

export function gatherEvidence(world: World, order = UP_FIRST): MazeEvidence {
  const bfs = {
    queued: runQueue(world, order, 'queued'),
    settled: runQueue(world, order, 'settled'),
    never: runQueue(world, order, 'never'),
  };
  const { queue } = bfs.queued.run.end.variables;
  const layers = new Layers(world, bfs.never.moves);
  const goal = goalOf(world);
  const count = layers.counts[goal];
  const sample = Array.from({ length: Math.min(count, MOST_SAMPLED) }, (_, index) =>
    layers.pathTo(goal, index),
  );
  return {
    ...{ world, bfs, layers },
    dfs: runStack(world, order),
    slots: queue.map((entry) => ({ cell: cellAt(world, entry), pre: entry.pre })),
    ties: { count, union: layers.unionTo(goal), sample },
    library: askLibrary(world, order),
  };
}

function askLibrary(world: World, order: Order): LibraryEvidence {
  const grid = gridOf(world);
  const breadthFirst = { algorithm: 'bfs', stop: 'queued', order: directionsIn(order) } as const;
  const recordings = {
    dfs: record(grid, world, { algorithm: 'dfs', order: breadthFirst.order }),
    bfs: record(grid, world, breadthFirst),
  };
  const dfs = runOf(recordings.dfs);
  const { seenAt } = recordings.dfs;
  const visits = everyCell(world)
    .filter((cell) => dfs.numbers[cell] < Infinity)
    .sort((a, b) => seenAt[a] - seenAt[b]);
  const search = startSearch(grid, world.starts, world.goals, breadthFirst);
  search.step(Infinity);
  const ties = shortestPaths(grid, world.starts, world.goals);
  return {
    ...{ grid, recordings },
    dfs: { ...dfs, visits },
    bfs: runOf(recordings.bfs),
    slots: search.queue().slots.map((slot) => ({ cell: cellOf(world, slot), pre: slot.pre })),
    ties: { count: Number(ties.count), union: ties.cells().map((point) => cellOf(world, point)) },
  };
}
