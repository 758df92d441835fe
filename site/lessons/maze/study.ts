// The lesson's maze and settings, and all that follows from them.
import { computed } from '@preact/signals';
import { readMap } from 'floodpath/formats';
import * as z from 'zod/mini';
import mapText from '../../../examples/maps/maze.txt?raw';
import { asRowColumn } from '../../app/wording.js';
import { lessonWorkspace } from '../../lesson-kit/lesson-workspace.js';
import { worldOf } from '../../model/convert.js';
import { pointOf } from '../../model/world.js';
import { ORDERS, UP_FIRST } from './directions.js';
import { gatherEvidence } from './evidence.js';

export const workspace = lessonWorkspace(
  'maze',
  worldOf(readMap(mapText)),
  z.object({
    order: z._default(z.enum(ORDERS), UP_FIRST),
    hasClones: z._default(z.boolean(), true),
    stop: z._default(z.enum(['queued', 'settled']), 'queued'),
  }),
);

/** Apart from the other settings, so that changing those runs no program again. */
export const order = computed(() => workspace.settings.value.order);

export const evidence = computed(() => gatherEvidence(workspace.world.value, order.value));

/** The queue's run that stops where the reader has chosen. */
export const chosenQueue = computed(() => evidence.value.bfs[workspace.settings.value.stop]);

export function nameOf(cell: number): string {
  return asRowColumn(pointOf(workspace.plan.world, cell));
}

export function namesOf(cells: readonly number[]): string {
  return cells.map(nameOf).join(' ') || '–';
}
