// The lesson's map and settings, and all that follows from them.
import { computed } from '@preact/signals';
import * as z from 'zod/mini';
import { asXY } from '../../app/wording.js';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { gridOf } from '../../model/convert.js';
import { record } from '../../model/recording.js';
import { pointOf } from '../../model/world.js';
import { gatherEvidence } from './evidence.js';
import { lastEditOf } from './last-edit.js';
import { FIRST_WORLD, MOST_GOALS } from './map.js';

export const CROWD_SIZES = [1, 10, 100, 1000] as const;

export const workspace = lessonWorkspace(
  'flow',
  FIRST_WORLD,
  z.object({
    countsInward: z._default(z.boolean(), true),
    showsArrows: z._default(z.boolean(), true),
    walkerCount: z._default(z.literal(CROWD_SIZES), 1000),
  }),
  MOST_GOALS,
);

export const lastEdit = computed(() => lastEditOf(workspace.earlier, workspace.world.value));

// The evidence depends on this setting alone, so the other two recompute nothing.
const walkerCount = computed(() => workspace.settings.value.walkerCount);

export const evidence = computed(() =>
  gatherEvidence(workspace.world.value, lastEdit.value.former, walkerCount.value),
);

/** The library's flood from the goals, a step at a time, which marks the exercises. */
export const judged = computed(() => {
  const world = workspace.world.value;
  const grid = gridOf(world);
  return record(
    grid,
    { ...world, starts: world.goals, goals: [] },
    {
      algorithm: 'dijkstra',
      // A walker moves against the flood, and so enters the cell that the flood leaves.
      cost: (_to, _cost, from) => grid.costAt(from),
    },
  );
});

export function nameOf(cell: number): string {
  return asXY(pointOf(FIRST_WORLD, cell));
}
