import type { Point } from 'floodpath';
import { type Shape, type Size, clamp, nearestCell, pointOf } from '../model/world.js';
import { Sheet } from './sheet.js';

/** How far in the reader has zoomed, and on what. The centre is a share of the sheet's sides. */
export interface Camera {
  zoom: number;
  centre: Point;
}

export const WHOLE_MAP: Camera = { zoom: 1, centre: { x: 0.5, y: 0.5 } };

const LARGEST_CELL = 96;
/** How many cells a close-up shows around its subject. */
const SURROUNDINGS = 4;

/** A close-up of some cells; with none, the whole map. `shape` is the screen's, if not the map's. */
export function cameraOn(map: Size, cells: readonly number[], shape = map): Camera {
  if (cells.length === 0) return WHOLE_MAP;
  const points = cells.map((cell) => pointOf(map, cell));
  const fitted = Math.min(shape.width / map.width, shape.height / map.height);
  const fit = (places: number[], side: keyof Size): { zoom: number; middle: number } => {
    const [first, last] = [Math.min(...places), Math.max(...places) + 1];
    const zoom = shape[side] / fitted / (last - first + 2 * SURROUNDINGS);
    return { zoom, middle: (first + last) / 2 / map[side] };
  };
  const across = fit(
    points.map(({ x }) => x),
    'width',
  );
  const down = fit(
    points.map(({ y }) => y),
    'height',
  );
  return {
    zoom: Math.max(1, Math.min(across.zoom, down.zoom)),
    centre: { x: across.middle, y: down.middle },
  };
}

/** The top left and bottom right cells of a part of one floor. */
export type Patch = readonly [first: Point, last: Point];

/** Where a camera puts a map on a screen, in CSS pixels. */
export class View {
  readonly sheet: Sheet;
  /** The side of a cell. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  /** The side of a cell when the whole map shows. */
  readonly fittedScale: number;

  /** With no `floor`, it shows them all. */
  constructor(
    readonly map: Shape,
    readonly screen: Size,
    { zoom, centre }: Camera,
    floor: number | null = null,
  ) {
    const sheet = (this.sheet = new Sheet(map, floor));
    this.fittedScale = Math.min(screen.width / sheet.width, screen.height / sheet.height);
    this.scale = this.limited(this.fittedScale * zoom);
    this.left = edgeFor(centre.x, sheet.width * this.scale, screen.width);
    this.top = edgeFor(centre.y, sheet.height * this.scale, screen.height);
  }

  onScreen({ x, y }: Point): Point {
    return { x: this.left + x * this.scale, y: this.top + y * this.scale };
  }

  onSheet({ x, y }: Point): Point {
    return { x: (x - this.left) / this.scale, y: (y - this.top) / this.scale };
  }

  /** The cell under a place on the screen, which may lie outside the map. */
  cellUnder(place: Point): Point {
    return this.sheet.cellAt(this.onSheet(place));
  }

  centreOf(cell: Point): Point {
    return this.onScreen(this.sheet.centreOf(cell));
  }

  /** The nearest cell of the floors that are shown. */
  nearestCell(cell: Point): Point {
    return nearestCell(this.map, { ...cell, z: this.sheet.floor ?? cell.z });
  }

  /** The cell under a place, or at the edge of the screen if the place is beyond it. */
  visibleCellNear({ x, y }: Point): Point {
    const { width, height } = this.screen;
    const place = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    return this.nearestCell(this.cellUnder(place));
  }

  /** What is on the screen of each floor. */
  get patches(): Patch[] {
    const { map, sheet, screen } = this;
    // Shifted lines of hexagons reach past the cells at the screen's corners.
    const spare = map.hex ? 1 : 0;
    const [near, far] = [
      this.onSheet({ x: -spare * this.scale, y: -spare * this.scale }),
      this.onSheet({ x: screen.width + spare * this.scale, y: screen.height + spare * this.scale }),
    ];
    return sheet.floors
      .map((z) => [sheet.cellAt(near, z), sheet.cellAt(far, z)])
      .filter(([a, b]) => a.x < map.width && a.y < map.height && b.x >= 0 && b.y >= 0)
      .map(([first, last]) => [nearestCell(map, first), nearestCell(map, last)]);
  }

  /** The camera that zooms by `factor`, and carries what lies under `from` to `to`. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const { sheet, screen } = this;
    const scale = this.limited(this.scale * factor);
    const left = to.x - ((from.x - this.left) * scale) / this.scale;
    const top = to.y - ((from.y - this.top) * scale) / this.scale;
    return {
      zoom: scale / this.fittedScale,
      centre: {
        x: (screen.width / 2 - left) / (sheet.width * scale),
        y: (screen.height / 2 - top) / (sheet.height * scale),
      },
    };
  }

  /** The camera that centres on a cell, and draws it with this side. */
  closeUp(cell: Point, scale: number): Camera {
    const middle = { x: this.screen.width / 2, y: this.screen.height / 2 };
    return this.moved(this.centreOf(cell), middle, scale / this.scale);
  }

  /** The camera that pans just enough to show a cell. */
  showing(cell: Point): Camera {
    const place = this.centreOf(cell);
    const { scale, screen } = this;
    return this.moved(place, {
      x: clamp(place.x, scale, screen.width - scale),
      y: clamp(place.y, scale, screen.height - scale),
    });
  }

  private limited(scale: number): number {
    return clamp(scale, this.fittedScale, Math.max(LARGEST_CELL, this.fittedScale));
  }
}

/** Where on a board's screen an event happened. */
export function placeOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

/** A map narrower than the screen is centred, and a wider one never leaves a gap. */
function edgeFor(centre: number, mapLength: number, screenLength: number): number {
  const spare = screenLength - mapLength;
  return spare >= 0 ? spare / 2 : clamp(screenLength / 2 - centre * mapLength, spare, 0);
}
