import { rangeError } from '../grid/errors.js';
import { type Grid, boardOf } from '../grid/grid.js';
import { NONE } from '../grid/layout.js';
import type { Point, Points } from '../grid/types.js';
import { badNumber, checkChoice, checkOptionNames, show } from '../grid/validate.js';
import { triangulateGrid } from './from-grid.js';
import { triangulateRings } from './from-polygons.js';
import { Locator, type Place } from './locator.js';
import { MeshSearch } from './mesh-search.js';
import { Mesh } from './mesh.js';
import { checkPoint, pointIn } from './plane.js';
import { Polyanya } from './polyanya.js';
import { checkRings } from './rings.js';
import { type MeshRoute, routeOf } from './route.js';
import { Shortcuts } from './shortcuts.js';

export interface GridMeshOptions {
  /** How many whole cells to keep clear of the walls and the map's edge. Defaults to 0. */
  margin?: number;
  /** Treats every open cell alike. Needed if their costs differ. */
  ignoreCosts?: boolean;
}

/** One convex piece of a mesh. */
export interface MeshPolygon {
  /** Its corners, anticlockwise as seen with y pointing down. */
  readonly points: readonly Point[];
  /** For the edge from each point to the next: the polygon beyond it, or null at a wall. */
  readonly neighbours: readonly (number | null)[];
}

/** Open ground as convex polygons, for the shortest routes at any angle. It never changes. */
export class NavMesh {
  readonly #mesh: Mesh;
  readonly #locator: Locator;
  readonly #shortcuts: Shortcuts;
  #search: Polyanya | undefined;
  #polygons: MeshPolygon[] | undefined;

  private constructor(mesh: Mesh) {
    if (!(mesh instanceof Mesh)) {
      throw new TypeError('Make a mesh with NavMesh.fromGrid or NavMesh.fromPolygons.');
    }
    this.#mesh = mesh;
    this.#locator = new Locator(mesh);
    this.#shortcuts = new Shortcuts(mesh);
  }

  /** Cell (x, y) is the square from (x, y) to (x + 1, y + 1). */
  static fromGrid(grid: Grid, options: GridMeshOptions = {}): NavMesh {
    const board = boardOf(grid);
    checkOptionNames('NavMesh.fromGrid', options, ['margin', 'ignoreCosts']);
    const { margin = 0, ignoreCosts = false } = options;
    if (!Number.isInteger(margin) || margin < 0) {
      throw badNumber(margin, `margin is ${show(margin)}; use a whole number of cells from 0.`);
    }
    const { hex, wrap, floors } = grid;
    if (hex || wrap || floors > 1) {
      throw rangeError(
        'UNSUPPORTED',
        `A mesh is one flat plane of squares, but this grid ${
          hex ? 'has hexagons' : wrap ? 'wraps' : 'has floors'
        }; smooth a route on the grid.`,
      );
    }
    const { cheapest, dearest, areEqual } = board.costs;
    if (!checkChoice('ignoreCosts', ignoreCosts, [false, true]) && !areEqual) {
      throw rangeError(
        'UNSUPPORTED',
        `A mesh knows only open and blocked, but this grid's costs run from ${cheapest} to ` +
          `${dearest}; pass { ignoreCosts: true } to treat them alike.`,
      );
    }
    if (board.portals.size > 0) {
      throw rangeError(
        'UNSUPPORTED',
        'A mesh has no portals, but this grid has; remove them, or smooth a route on the grid.',
      );
    }
    if (board.barriers.count > 0) {
      throw rangeError(
        'UNSUPPORTED',
        'A mesh knows only open and blocked cells, but this grid has thin walls or one-way ' +
          'passages; draw the walls as cells, or smooth a route on the grid.',
      );
    }
    return new NavMesh(new Mesh(triangulateGrid(board, margin)));
  }

  /** The ground inside `outline` and outside the `holes`. They may run either way round, and touch. */
  static fromPolygons(
    outline: readonly Point[],
    holes: readonly (readonly Point[])[] = [],
  ): NavMesh {
    return new NavMesh(new Mesh(triangulateRings(checkRings(outline, holes))));
  }

  /** Built on first use. */
  get polygons(): readonly MeshPolygon[] {
    const mesh = this.#mesh;
    return (this.#polygons ??= Array.from({ length: mesh.polygonCount }, (_, polygon) => {
      const edges = mesh.edgesOf(polygon);
      return {
        points: edges.map((edge) => pointIn(mesh.xy, mesh.origins[edge])),
        neighbours: edges.map((edge) => (mesh.twins[edge] === NONE ? null : mesh.beyond(edge))),
      };
    }));
  }

  /** The index of a polygon that holds the point, edges included; null off the mesh. */
  polygonAt(point: Point): number | null {
    return this.#locator.locate(checkPoint(point, 'The point'))?.polygons[0] ?? null;
  }

  /** The point itself if it is on the mesh; null only if the mesh has no ground. */
  nearestPoint(point: Point): Point | null {
    return this.#locator.nearest(checkPoint(point, 'The point'));
  }

  /**
   * The shortest route from any start to any goal. It may touch walls, and never passes between two
   * that meet at a corner.
   */
  findPath(from: Points, to: Points): MeshRoute {
    const search = (this.#search = this.#begin(from, to, this.#search));
    while (!search.isOver) search.step();
    return routeOf(search);
  }

  /** The same search, a step at a time. */
  startSearch(from: Points, to: Points): MeshSearch {
    return new MeshSearch(this.#begin(from, to));
  }

  #begin(from: Points, to: Points, spare?: Polyanya): Polyanya {
    const shortcuts = this.#shortcuts;
    const [starts, goals] = [this.#places(from, 'The start'), this.#places(to, 'The goal')];
    const room = starts.length + goals.length;
    const search = spare && spare.room >= room ? spare : new Polyanya(this.#mesh, shortcuts, room);
    search.begin(shortcuts.joined(starts, goals), shortcuts.joined(goals, starts));
    return search;
  }

  /** Leaves out the points that are off the mesh. */
  #places(points: Points, name: string): Place[] {
    const list = Array.isArray(points) ? (points as Point[]) : [points as Point];
    return Array.from(list, (point) => this.#locator.locate(checkPoint(point, name))).filter(
      (place) => place !== null,
    );
  }
}
