// What the lesson's programs find on the reader's map, and what the library says of it.
import { type PathOptions, findPath, flood, flowField } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { type Recording, record } from '../../model/recording.js';
import { BLOCKED, type World, cellOf, everyCell, pointOf } from '../../model/world.js';
import { routeInputs } from '../../program/grid-state.js';
import { type Run, runOf } from '../run.js';
import { type AStarVariables, runAStar, runVariant } from './program.js';
import { type Moves, PLAIN, type Setup, type TieRule } from './setup.js';
import { type Trial, heuristic, trialOf } from './tables.js';

export type AStarTrial = Trial<AStarVariables>;

/** All that does not depend on the slider, for one kind of moves. */
interface Survey {
  world: World;
  moves: Moves;
  /** By cell: the unscaled heuristic, and the library's true costs from the start and to the goal. */
  h: number[];
  fromStart: number[];
  toGoal: number[];
  /** The program at a scale of 1, and at 0. */
  exact: Record<TieRule, AStarTrial>;
  dijkstra: AStarTrial;
  /** The library's own searches, and its `findPath` with no options. */
  library: Record<'astar' | 'dijkstra', Run & { recording: Recording }>;
  tuned: { route: number[]; cost: number };
}

export interface Findings extends Survey {
  scale: number;
  scaled: Record<TieRule, AStarTrial>;
}

/** With 4 moves: astar.js itself, greedy best-first search, and A* without relaxation. */
type Rivals = Record<'plain' | 'greedy' | 'unrelaxed', AStarTrial>;

export type AStarEvidence = Record<Moves, Findings> & Rivals;

function trial(world: World, setup: Partial<Setup>): AStarTrial {
  return trialOf(world, runVariant(world, { ...PLAIN, ...setup }));
}

function trialsAt(world: World, moves: Moves, scale: number): Record<TieRule, AStarTrial> {
  return {
    highest: trial(world, { moves, scale, ties: 'highest' }),
    lowest: trial(world, { moves, scale, ties: 'lowest' }),
  };
}

function survey(world: World, moves: Moves): Survey {
  const grid = gridOf(world, { moves });
  const { starts, goals } = world;
  const points = everyCell(world).map((cell) => pointOf(world, cell));
  const { GOAL } = routeInputs(world);
  const [outwards, towardsGoal] = [flood(grid, starts), flowField(grid, goals)];
  const recorded = (options: PathOptions): Run & { recording: Recording } => {
    const recording = record(grid, world, options);
    return { ...runOf(recording), recording };
  };
  // The library's h prices a step as the cheapest cell, which is not 1 on a map of nothing but mud.
  const cheapest = Math.min(...world.costs.filter((cost) => cost !== BLOCKED));
  const { path, cost } = findPath(grid, starts, goals);
  return {
    world,
    moves,
    h: points.map(({ x, y }) => heuristic([x, y], GOAL, moves)),
    fromStart: points.map((point) => outwards.distanceAt(point)),
    toGoal: points.map((point) => towardsGoal.distanceAt(point)),
    exact: trialsAt(world, moves, 1),
    dijkstra: trial(world, { moves, scale: 0 }),
    library: {
      astar: recorded({ algorithm: 'astar', estimateScale: 1 / cheapest }),
      dijkstra: recorded({ algorithm: 'dijkstra' }),
    },
    tuned: { route: path.map((point) => cellOf(world, point)), cost },
  };
}

export function surveysOf(world: World): Record<Moves, Survey> & Rivals {
  return {
    4: survey(world, 4),
    8: survey(world, 8),
    plain: trialOf(world, runAStar(world)),
    greedy: trial(world, { isGreedy: true }),
    unrelaxed: trial(world, { relaxes: false }),
  };
}

export function gatherEvidence(
  world: World,
  scale: number,
  surveys = surveysOf(world),
): AStarEvidence {
  const findings = (known: Survey): Findings => ({
    ...known,
    scale,
    scaled: scale === 1 ? known.exact : trialsAt(world, known.moves, scale),
  });
  return { ...surveys, 4: findings(surveys[4]), 8: findings(surveys[8]) };
}
