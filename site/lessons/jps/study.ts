// The lesson's map and settings, and all that follows from them.
import { computed } from '@preact/signals';
import { readMap } from 'floodpath/formats';
import * as z from 'zod/mini';
import { asXY } from '../../app/wording.js';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { worldOf } from '../../model/convert.js';
import { FLOOR, pointOf } from '../../model/world.js';
import { gatherEvidence } from './evidence.js';
import mapText from './map.txt?raw';
import { cheapestInOrder, forecastTies, replay } from './reference.js';
import { TiedRoutes } from './tied-routes.js';

const FIRST_WORLD = worldOf(readMap(mapText));
export const MUD = Math.max(...FIRST_WORLD.costs);

export const workspace = lessonWorkspace(
  'jps',
  FIRST_WORLD,
  z.object({
    keepsOrder: z._default(z.boolean(), true),
    takesForcedTurns: z._default(z.boolean(), true),
    isJumping: z._default(z.boolean(), true),
    countsLooks: z._default(z.boolean(), true),
    mudCost: z._default(z.literal([FLOOR, MUD]), MUD),
  }),
);

// The searches depend on this setting alone, so the others recompute nothing.
const mudCost = computed(() => workspace.settings.value.mudCost);

export const evidence = computed(() => gatherEvidence(workspace.world.value, mudCost.value));
export const tiedRoutes = computed(
  () => new TiedRoutes(evidence.value.plain, evidence.value.tiedLinks),
);
export const tieForecast = computed(() => forecastTies(evidence.value.dry));
export const astarReplay = computed(() => replay(evidence.value.dry, 'astar'));
export const jumpsReplay = computed(() => replay(evidence.value.dry, 'jumps'));
export const bestInOrder = computed(() => cheapestInOrder(evidence.value.priced));

export function nameOf(cell: number): string {
  return asXY(pointOf(FIRST_WORLD, cell));
}
