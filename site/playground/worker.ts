// All of the playground's long work, away from the page.
import { expose, transfer } from 'comlink';
import { type Grid, shortestPaths } from 'floodpath';
import { type GenerateOptions, type MapKind, generate } from 'floodpath/mazes';
import { gridOf, worldOf } from '../model/convert.js';
import { type Recording, record } from '../model/recording.js';
import { stacked } from '../model/reshaping.js';
import { type World, cellOf } from '../model/world.js';
import { preview, read } from './map-files.js';
import { type MeshAnswer, type MeshQuestion, solveMesh } from './mesh-job.js';
import {
  type NamedAlgorithm,
  type Question,
  algorithmsOf,
  canCountRoutes,
  movesOf,
} from './settings.js';
import { write } from './write-map.js';

export interface Answer {
  /** For each algorithm, its search, or the library's reason for refusing it. */
  searches: (Recording | string)[];
  ties: { count: bigint; union: Int32Array } | null;
}

const jobs = {
  solve(world: World, question: Question): Answer {
    const grid = gridOf(world, movesOf(question));
    const searches = algorithmsOf(question).map((algorithm) =>
      search(grid, world, algorithm, question),
    );
    const ties =
      question.showsAllRoutes && canCountRoutes(question)
        ? shortestPaths(grid, world.starts, world.goals)
        : null;
    const answer = {
      searches,
      ties: ties && {
        count: ties.count,
        union: Int32Array.from(ties.cells(), (point) => cellOf(world, point)),
      },
    };
    return transfer(answer, buffersIn(answer));
  },

  mesh(world: World, question: MeshQuestion): MeshAnswer {
    const answer = solveMesh(world, question);
    return transfer(answer, buffersIn(answer));
  },

  /** Each floor has a seed of its own. The start is on the lowest, and the goal on the highest. */
  generate(kind: MapKind, { seed = 0, ...options }: GenerateOptions, floors: number): World {
    return stacked(
      Array.from({ length: floors }, (_, z) =>
        worldOf(generate(kind, { ...options, seed: (seed + z) >>> 0 })),
      ),
    );
  },

  read,
  preview,
  write,
};

export type Jobs = typeof jobs;
expose(jobs);

function search(
  grid: Grid,
  world: World,
  algorithm: NamedAlgorithm,
  { stopsAtGoal, goesNearest, unitSize, turnCost }: Question,
): Recording | string {
  try {
    return record(grid, world, {
      algorithm,
      stop: stopsAtGoal ? undefined : 'never',
      nearest: goesNearest && world.goals.length > 0,
      unitSize,
      turnCost,
    });
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
