import { ASTAR_TERMS } from './astar.js';
import { FLOOD_TERMS } from './flood.js';
import { FLOW_TERMS } from './flow.js';
import { JPS_TERMS } from './jps.js';
import { MAZE_TERMS } from './maze.js';
import { NAVMESH_TERMS } from './navmesh.js';
import type { Term } from './term.js';

/** The terms that each lesson brings in, by the lesson's page. */
export const TERMS: Readonly<Record<string, readonly Term[]>> = {
  maze: MAZE_TERMS,
  flood: FLOOD_TERMS,
  astar: ASTAR_TERMS,
  jps: JPS_TERMS,
  flow: FLOW_TERMS,
  navmesh: NAVMESH_TERMS,
};

const BY_ID = new Map(
  Object.values(TERMS).flatMap((terms) => terms.map((term) => [term.id, term])),
);

export function termNamed(id: string): Term {
  const term = BY_ID.get(id);
  if (!term) throw new Error(`The glossary has no '${id}'.`);
  return term;
}
