import type * as z from 'zod/mini';
import { BLOCKED, FLOOR, type World, cellOf, isOpen, isSameSize } from '../model/world.js';
import { Workspace } from '../workspace/workspace.js';

/** A lesson opens only maps that its own tools could have drawn. */
export function lessonWorkspace<Settings extends object>(
  page: string,
  world: World,
  settings: z.ZodMiniType<Settings>,
  mostGoals = 1,
): Workspace<Settings> {
  const knownCosts = new Set([BLOCKED, FLOOR, ...world.costs]);
  const accepts = (other: World): boolean => {
    const markers = [...other.starts, ...other.goals];
    return (
      isSameSize(other, world) &&
      [...other.costs].every((cost) => knownCosts.has(cost)) &&
      (other.buried ?? []).every(([, cost]) => knownCosts.has(cost)) &&
      other.barriers.length === 0 &&
      other.starts.length === 1 &&
      other.goals.length >= 1 &&
      other.goals.length <= mostGoals &&
      markers.every((marker) => isOpen(other, marker)) &&
      new Set(markers.map((marker) => cellOf(other, marker))).size === markers.length
    );
  };
  return new Workspace({ page, world, settings, accepts });
}
