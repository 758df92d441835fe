import * as z from 'zod/mini';
import { type Shape, isPlain } from '../model/world.js';

export const ALGORITHMS = ['bfs', 'dfs', 'dijkstra', 'astar', 'jps'] as const;
export type NamedAlgorithm = (typeof ALGORITHMS)[number];

/** How a unit steps between squares. */
export const Moves = z.object({
  moves: z._default(z.literal([4, 8]), 4),
  cutCorners: z._default(z.enum(['never', 'one', 'always']), 'never'),
  /** Left out for √2. */
  diagonalCost: z.optional(z.number().check(z.minimum(1), z.maximum(2))),
});
export type Moves = z.infer<typeof Moves>;

export function movesOf({ moves, cutCorners, diagonalCost }: Moves): Moves {
  return {
    moves,
    cutCorners,
    diagonalCost: diagonalCost === Math.SQRT2 ? undefined : diagonalCost,
  };
}

/** These names are in share links, so they stay. A new setting needs a default. */
export const Settings = z.object({
  algorithm: z._default(z.enum(ALGORITHMS), 'dijkstra'),
  rival: z._default(z.nullable(z.enum(ALGORITHMS)), null),
  ...Moves.shape,
  /** Set while the moves are those of an opened file, so that the next map does not inherit them. */
  areMovesFromFile: z.optional(z.literal(true)),
  stopsAtGoal: z._default(z.boolean(), true),
  goesNearest: z._default(z.boolean(), false),
  unitSize: z._default(z.literal([1, 2, 3]), 1),
  turnCost: z._default(z.literal([0, 1, 5]), 0),
  showsSmoothed: z._default(z.boolean(), false),
  showsNumbers: z._default(z.boolean(), true),
  isHeatMap: z._default(z.boolean(), false),
  showsParents: z._default(z.boolean(), false),
  showsAllRoutes: z._default(z.boolean(), false),
  showsMesh: z._default(z.boolean(), false),
  showsAnyAngle: z._default(z.boolean(), false),
});
export type Settings = z.infer<typeof Settings>;

/** The settings that change what is searched on the grid, and not only how it is drawn. */
export type Question = Omit<
  Settings,
  'showsSmoothed' | 'showsNumbers' | 'isHeatMap' | 'showsParents' | 'showsMesh' | 'showsAnyAngle'
>;

/** The settings that hold on a map of this shape. The rest are kept, for when it changes back. */
export function settingsFor(shape: Shape, settings: Settings): Settings {
  return {
    ...settings,
    ...(shape.hex && { unitSize: 1 }),
    ...(!isPlain(shape) && { showsMesh: false, showsAnyAngle: false }),
  };
}

export function algorithmsOf({ algorithm, rival }: Question): NamedAlgorithm[] {
  return rival === null ? [algorithm] : [algorithm, rival];
}

export function questionOf(settings: Settings): Question {
  const { algorithm, rival, moves, cutCorners, stopsAtGoal, showsAllRoutes } = settings;
  const { diagonalCost, goesNearest, unitSize, turnCost } = settings;
  return {
    algorithm,
    rival,
    moves,
    cutCorners,
    diagonalCost,
    stopsAtGoal,
    showsAllRoutes,
    goesNearest,
    unitSize,
    turnCost,
  };
}

/** The library counts shortest routes only on the map as it is. */
export function canCountRoutes({ unitSize, turnCost }: Question): boolean {
  return unitSize === 1 && turnCost === 0;
}

export function wantsMesh({ showsMesh, showsAnyAngle }: Settings): boolean {
  return showsMesh || showsAnyAngle;
}
