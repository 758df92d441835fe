import type { Raster } from '../formats/picture/raster.js';
import type { Grid, Point, Points } from '../queries/index.js';
import { barrierShapes, frameShapes, seamShapes } from './barrier-shapes.js';
import { UNION } from './colours.js';
import { hatchShapes, isDetailed, numberLabels, numberSize, ruleShapes } from './details.js';
import type { Drawing } from './drawing.js';
import { byFloor, stairsOf } from './floors.js';
import { paintGround } from './ground.js';
import { Hexagons } from './hexagons.js';
import { markerShapes } from './marker-shapes.js';
import { meshShapes } from './mesh-shapes.js';
import { legsOf, lineShapes, routeShapes, stairShapes } from './route-shapes.js';
import type { Shading } from './shading.js';
import type { Shape } from './shapes.js';
import type { Sheet } from './sheet.js';
import { Squares } from './squares.js';

/** One floor, measured from its own top left. */
interface Painting {
  ground: Raster;
  /** From the bottom up. */
  shapes: Shape[];
}

/** Sorts a drawing by floor, and returns a way to paint each. */
export function floorPainter(
  grid: Grid,
  drawing: Drawing,
  sheet: Sheet,
  shading: Shading | undefined,
): (z: number) => Painting {
  const { geometry } = sheet;
  const { route = [], cells = [], field, mesh, picture } = drawing;
  const { starts = route.slice(0, 1), goals = route.slice(-1) } = drawing;
  const [cellsOn, startsOn, goalsOn] = [cells, starts, goals].map((points) =>
    byFloor(grid, listOf(points)),
  );
  const legsOn = byFloor(grid, legsOf(grid, route, geometry));
  const stairsOn = byFloor(grid, stairsOf(grid, route));
  const barriersOn = byFloor(
    grid,
    grid.barriers().map((barrier) => ({ ...barrier, z: barrier.from.z })),
  );
  const hasDetail = isDetailed(sheet);
  const size = shading && !picture ? numberSize(grid, sheet, shading) : 0;

  return (z) => {
    const markers = [
      markerShapes('goal', goalsOn(z), grid, sheet),
      markerShapes('start', startsOn(z), grid, sheet),
    ];
    const colours = paintGround(grid, z, picture, shading, [
      [cellsOn(z), UNION],
      ...markers.map(({ tint }) => tint),
    ]);
    const { ground, shapes: tiles } = tile(colours, sheet);
    const { walls, arrows } = barrierShapes(grid, barriersOn(z), geometry);
    const shapes = [
      tiles,
      hasDetail && !picture && !mesh ? ruleShapes(geometry) : [],
      hasDetail && field ? hatchShapes(grid, z, geometry) : [],
      grid.floors > 1 ? frameShapes(grid, geometry) : [],
      hasDetail ? seamShapes(grid, geometry) : [],
      walls,
      planeShapes(drawing, sheet),
      routeShapes(legsOn(z), sheet, size > 0),
      arrows,
      shading && size > 0
        ? numberLabels((x, y) => shading.numberAt(x, y, z), size, geometry, colours, legsOn(z))
        : [],
      ...markers.map((marker) => marker.shapes),
      stairShapes(stairsOn(z), sheet),
    ].flat();
    return { ground, shapes };
  };
}

/** Gives the cells their shape. Squares have it already. */
function tile(colours: Raster, sheet: Sheet): Painting {
  const { geometry } = sheet;
  if (!(geometry instanceof Hexagons)) return { ground: colours, shapes: [] };
  if (!isDetailed(sheet)) return { ground: geometry.raster(colours), shapes: [] };
  const ground = { width: 0, height: 0, pixels: new Uint8Array() };
  return { ground, shapes: geometry.polygons(colours) };
}

function planeShapes({ mesh, line = [] }: Drawing, sheet: Sheet): Shape[] {
  const { geometry } = sheet;
  if (!(geometry instanceof Squares)) return [];
  const pixels = line.map((point) => geometry.pixelOf(point));
  return [...(mesh ? meshShapes(mesh, geometry) : []), ...lineShapes(pixels, sheet)];
}

function listOf(points: Points): readonly Point[] {
  return Array.isArray(points) ? (points as readonly Point[]) : [points as Point];
}
