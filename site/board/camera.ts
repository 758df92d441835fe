import type { Point } from 'floodpath';
import { type Size, pointOf } from '../model/world.js';

/** How far in the reader has zoomed, and on what. The centre is a share of the map's sides. */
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

/** Where a camera puts a map on a screen, in CSS pixels. */
export class View {
  /** The side of a cell. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  /** The side of a cell when the whole map shows. */
  readonly fittedScale: number;

  constructor(
    readonly map: Size,
    readonly screen: Size,
    { zoom, centre }: Camera,
  ) {
    this.fittedScale = Math.min(screen.width / map.width, screen.height / map.height);
    this.scale = this.limited(this.fittedScale * zoom);
    this.left = edgeFor(centre.x, map.width * this.scale, screen.width);
    this.top = edgeFor(centre.y, map.height * this.scale, screen.height);
  }

  /** The cell under a place on the screen, which may lie outside the map. */
  cellUnder({ x, y }: Point): Point {
    const { scale, left, top } = this;
    return { x: Math.floor((x - left) / scale), y: Math.floor((y - top) / scale) };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.left + (x + 0.5) * this.scale, y: this.top + (y + 0.5) * this.scale };
  }

  nearestCell({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.map.width - 1), y: clamp(y, 0, this.map.height - 1) };
  }

  /** The cell under a place, or at the edge of the screen if the place is beyond it. */
  visibleCellNear({ x, y }: Point): Point {
    const { width, height } = this.screen;
    const place = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    return this.nearestCell(this.cellUnder(place));
  }

  /** The first and last cells on the screen. */
  get corners(): [Point, Point] {
    const { width, height } = this.screen;
    return [
      this.nearestCell(this.cellUnder({ x: 0, y: 0 })),
      this.nearestCell(this.cellUnder({ x: width, y: height })),
    ];
  }

  /** The camera that zooms by `factor`, and carries what lies under `from` to `to`. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const { map, screen } = this;
    const scale = this.limited(this.scale * factor);
    const left = to.x - ((from.x - this.left) * scale) / this.scale;
    const top = to.y - ((from.y - this.top) * scale) / this.scale;
    return {
      zoom: scale / this.fittedScale,
      centre: {
        x: (screen.width / 2 - left) / (map.width * scale),
        y: (screen.height / 2 - top) / (map.height * scale),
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

function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
