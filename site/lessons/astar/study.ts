// The lesson's map and settings, and all that follows from them.
import { computed } from '@preact/signals';
import * as z from 'zod/mini';
import { asXY } from '../../app/wording.js';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { pointOf } from '../../model/world.js';
import { workspace as floodWorkspace } from '../flood/study.js';
import { gatherEvidence, surveysOf } from './evidence.js';
import { outcomeOf } from './program.js';
import { replay, truthOf } from './reference.js';
import { MOVE_COUNTS, PLAIN, SCALES, TIE_RULES } from './setup.js';

/** g, h and f, under the names that released links use. */
const SHOWN = ['number', 'estimate', 'total'] as const;
export type Shown = (typeof SHOWN)[number];

export const workspace = lessonWorkspace(
  'astar',
  floodWorkspace.plan.world,
  z.object({
    shown: z._default(z.enum(SHOWN), 'total'),
    isGuided: z._default(z.boolean(), true),
    isGreedy: z._default(z.boolean(), false),
    relaxes: z._default(z.boolean(), true),
    scale: z._default(z.literal(SCALES), 1),
    marksWrongG: z._default(z.boolean(), false),
    moves: z._default(z.literal(MOVE_COUNTS), 8),
    ties: z._default(z.enum(TIE_RULES), 'highest'),
  }),
);

// An edit repeats every search, the slider only those at its scale, and the other controls none.
const surveys = computed(() => surveysOf(workspace.world.value));
const scale = computed(() => workspace.settings.value.scale);

export const evidence = computed(() =>
  gatherEvidence(workspace.world.value, scale.value, surveys.value),
);

/** The first stop of the slider at which the path is not a shortest one, by program and by reference. */
export const firstWrongScale = computed(() => {
  const { world, dijkstra } = surveys.value[4];
  const risky = SCALES.filter((stop) => stop > 1 && dijkstra.cost < Infinity);
  const { least } = truthOf(world, 4);
  return {
    measured: risky.find(
      (stop) => outcomeOf(world, { ...PLAIN, scale: stop }).cost > dijkstra.cost,
    ),
    expected: risky.find((stop) => replay(world, { ...PLAIN, scale: stop }).cost > least),
  };
});

export function nameOf(cell: number): string {
  return asXY(pointOf(workspace.plan.world, cell));
}

/** For the parts that let the reader choose the moves. */
export const chosenFindings = computed(() => evidence.value[workspace.settings.value.moves]);
