// The library's own files, as text, for this lesson's code panels.
import merge from '../../../src/navmesh/merge.ts?raw';
import polyanya from '../../../src/navmesh/polyanya.ts?raw';
import smoothing from '../../../src/search/smoothing.ts?raw';

export const MESH_SOURCES = {
  merge: { path: 'src/navmesh/merge.ts', text: merge },
  polyanya: { path: 'src/navmesh/polyanya.ts', text: polyanya },
  smoothing: { path: 'src/search/smoothing.ts', text: smoothing },
};
