// The lesson's map and settings, and all that follows from them.
import { computed } from '@preact/signals';
import { readMap } from 'floodpath/formats';
import * as z from 'zod/mini';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { worldOf } from '../../model/convert.js';
import { packDoors } from '../../model/plane.js';
import { cornersOf } from './corners.js';
import { CORRIDOR_KINDS, gatherEvidence } from './evidence.js';
import mapText from './map.txt?raw';
import { MERGINGS } from './pieces.js';
import { gridLength, survey } from './reference.js';

export const workspace = lessonWorkspace(
  'navmesh',
  worldOf(readMap(mapText)),
  z.object({
    moves: z._default(z.literal([4, 8]), 8),
    merging: z._default(z.enum(MERGINGS), 'convex'),
    showsTotals: z._default(z.boolean(), false),
    marksEveryCorner: z._default(z.boolean(), false),
    corridor: z._default(z.enum(CORRIDOR_KINDS), 'middles'),
    compared: z._default(z.enum(['all', 'four', 'eight', 'smoothed']), 'all'),
  }),
);

export const evidence = computed(() => gatherEvidence(workspace.world.value));
export const portals = computed(() => packDoors(evidence.value.polygons));
export const corners = computed(() => cornersOf(evidence.value.polygons));

/** The lengths that the references give. */
export const forecast = computed(() => {
  const world = workspace.world.value;
  return { four: gridLength(world, 4), eight: gridLength(world, 8), ...survey(world) };
});
