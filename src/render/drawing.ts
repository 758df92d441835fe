import type { Picture } from '../formats/types.js';
import { boardOf } from '../grid/grid.js';
import { badNumber, checkOptionNames, checkWhole, show } from '../grid/validate.js';
import type { NavMesh } from '../navmesh/index.js';
import { checkPoint } from '../navmesh/plane.js';
import { Field } from '../queries/flood.js';
import type { Grid, Point, Points, RoutePoint } from '../queries/index.js';

/** What to draw on a map. `line`, `mesh` and `picture` need one floor of squares. */
export interface Drawing {
  /** A line through these cells: a route's `path`, `waypoints` or `smooth(route)`. It breaks at each jump, seam and change of floor. */
  route?: readonly RoutePoint[];
  /** A line through these points of the plane: the `waypoints` of a route on a mesh. */
  line?: readonly Point[];
  /** Drawn as the edges of its polygons. */
  mesh?: NavMesh;
  /** Cells to tint, such as those on any shortest route. */
  cells?: readonly Point[];
  /** Drawn as a heat map, with a legend. */
  field?: Field;
  /** By default, the first cell of the route. */
  starts?: Points;
  /** By default, the last cell of the route. */
  goals?: Points;
  /** The picture that the map was read from, to draw on. One under 256 pixels is enlarged. */
  picture?: Picture;
  /** The one floor to draw. By default, all stand side by side. */
  floor?: number;
  /** The pixels from one cell's centre to the next or, with `picture`, how many times to enlarge it. By default 1 to 40, to fit the map in 960 pixels. */
  cellSize?: number;
  /** A heading, which only an SVG shows. */
  title?: string;
}

const NAMES = [
  'route',
  'line',
  'mesh',
  'cells',
  'field',
  'starts',
  'goals',
  'picture',
  'floor',
  'cellSize',
  'title',
];

export function checkDrawing(owner: string, grid: Grid, drawing: Drawing): void {
  const { layout } = boardOf(grid);
  checkOptionNames(owner, drawing, NAMES);
  const { route = [], cells = [], starts = [], goals = [], field, picture, cellSize } = drawing;
  for (const [name, points, role, example] of [
    ['route', route, 'point of the route', "a route's path"],
    ['cells', cells, 'cell', 'shortestPaths(...).cells()'],
  ] as const) {
    const given: unknown = points;
    if (!Array.isArray(given)) {
      throw new TypeError(
        `${name} is ${show(given)}; pass an array of points, such as ${example}.`,
      );
    }
    for (const point of points) layout.cellOf(point, role);
  }
  checkPlane(drawing, grid);
  layout.cellsOf(starts, 'start');
  layout.cellsOf(goals, 'goal');
  if (field !== undefined) checkField(field, grid);
  if (picture !== undefined) checkPicture(picture, grid);
  checkFlat(drawing, grid);
  if (drawing.floor !== undefined) checkWhole('floor', drawing.floor, 0, grid.floors - 1);
  if (cellSize !== undefined && !isCount(cellSize)) {
    throw badNumber(cellSize, `cellSize is ${show(cellSize)}; use a whole number from 1.`);
  }
  const title: unknown = drawing.title;
  if (title !== undefined && typeof title !== 'string') {
    throw new TypeError(`title is ${show(title)}; pass a string.`);
  }
}

function checkPlane({ line = [], mesh }: Drawing, { width, height }: Grid): void {
  const polygons: unknown = mesh === undefined ? [] : (mesh as Partial<NavMesh> | null)?.polygons;
  if (!Array.isArray(polygons)) throw new TypeError(`mesh is ${show(mesh)}; pass a NavMesh.`);
  if (!Array.isArray(line)) {
    throw new TypeError(`line is ${show(line)}; pass the waypoints of a route on a mesh.`);
  }
  const corners = mesh?.polygons.flatMap(({ points }) => points) ?? [];
  for (const [name, points] of Object.entries({ line: line as Point[], mesh: corners })) {
    for (const point of points) {
      const { x, y } = checkPoint(point, `A point of the ${name}`);
      if (x >= 0 && y >= 0 && x <= width && y <= height) continue;
      throw new RangeError(
        `The ${name} reaches (${x}, ${y}), outside the ${width}×${height} grid; draw it on a grid that covers it.`,
      );
    }
  }
}

function checkFlat({ line = [], mesh, picture }: Drawing, { hex, floors }: Grid): void {
  const name = picture ? 'picture' : mesh ? 'mesh' : line.length > 0 && 'line';
  if (!name || (!hex && floors === 1)) return;
  throw new RangeError(
    `A ${name} lies on one plane of squares, but this grid has ${hex ? 'hexagons' : 'floors'}; leave it out.`,
  );
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

function checkField(field: unknown, { width, height }: Grid): void {
  if (!(field instanceof Field)) {
    throw new TypeError(`field is ${show(field)}; pass what flood returns.`);
  }
  if (field.width !== width || field.height !== height) {
    throw new RangeError(
      `The field is ${field.width}×${field.height} but the grid is ${width}×${height}; ` +
        'flood the grid that you draw.',
    );
  }
}

function checkPicture(picture: unknown, grid: Grid): void {
  const { width, height, pixels, columnEdges, rowEdges } = (picture ?? {}) as Partial<Picture>;
  const hasPixels = isCount(width) && isCount(height) && pixels?.length === 3 * width * height;
  if (!hasPixels || !ArrayBuffer.isView(pixels) || !columnEdges || !rowEdges) {
    throw new TypeError(`picture is ${show(picture)}; pass the picture that readMap returns.`);
  }
  if (!divides(columnEdges, grid.width, width) || !divides(rowEdges, grid.height, height)) {
    throw new RangeError(
      `The picture's edges do not fit the ${grid.width}×${grid.height} grid; ` +
        'pass the picture and the grid from the same call of readMap.',
    );
  }
}

function divides(edges: ArrayLike<number>, count: number, length: number): boolean {
  return (
    edges.length === count + 1 &&
    Array.from(edges).every(
      (edge, index) =>
        Number.isInteger(edge) && edge > (index > 0 ? edges[index - 1] : -1) && edge <= length,
    )
  );
}
