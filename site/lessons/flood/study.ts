// The lesson's map and settings, and all that follows from them.
import { computed } from '@preact/signals';
import { readMap } from 'floodpath/formats';
import * as z from 'zod/mini';
import mapText from '../../../examples/maps/flood.txt?raw';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { gridOf, worldOf } from '../../model/convert.js';
import { record } from '../../model/recording.js';
import { FLOOR } from '../../model/world.js';
import { gatherEvidence } from './evidence.js';
import { runOnGraph } from './graph/program.js';
import { EDGES, FIRST_WEIGHTS, GREATEST_WEIGHT } from './graph/shape.js';
import { forecast } from './reference.js';

const FIRST_WORLD = worldOf(readMap(mapText));
export const MUD = Math.max(...FIRST_WORLD.costs);

export const workspace = lessonWorkspace(
  'flood',
  FIRST_WORLD,
  z.object({
    mudCost: z._default(z.literal([FLOOR, MUD]), MUD),
    stopsAtGoal: z._default(z.boolean(), true),
    isHeatMap: z._default(z.boolean(), true),
    weights: z._default(
      z
        .array(z.int().check(z.minimum(1), z.maximum(GREATEST_WEIGHT)))
        .check(z.length(EDGES.length)),
      FIRST_WEIGHTS,
    ),
  }),
);

// The searches depend on these settings alone, so the others recompute nothing.
const mudCost = computed(() => workspace.settings.value.mudCost);
const weights = computed(() => workspace.settings.value.weights);

export const graphEvidence = computed(() => runOnGraph(weights.value));
export const evidence = computed(() => gatherEvidence(workspace.world.value, mudCost.value));
/** The library's own whole flood, which marks the exercises. */
export const judged = computed(() => {
  const { priced } = evidence.value;
  return record(gridOf(priced), priced, { algorithm: 'dijkstra', stop: 'never' });
});
export const dryForecast = computed(() => forecast(evidence.value.dry));
export const pricedForecast = computed(() => forecast(evidence.value.priced));

export function stepsInMud(route: readonly number[]): number {
  return route.slice(1).filter((cell) => workspace.world.value.costs[cell] > FLOOR).length;
}
