// Only compiled. A grid has the same type through `require` as through `import`.
import required = require('floodpath');
import { NavMesh } from 'floodpath/navmesh';

NavMesh.fromGrid(new required.Grid(9, 9));
