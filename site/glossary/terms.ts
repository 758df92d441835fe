import { ASTAR_TERMS } from '../lessons/astar/terms.js';
import { FLOOD_TERMS } from '../lessons/flood/terms.js';
import { FLOW_TERMS } from '../lessons/flow/terms.js';
import { JPS_TERMS } from '../lessons/jps/terms.js';
import { MAZE_TERMS } from '../lessons/maze/terms.js';
import { NAVMESH_TERMS } from '../lessons/navmesh/terms.js';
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
