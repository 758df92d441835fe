import { type Point, pixelToHex } from 'floodpath';
import { type Shape, type Size, clamp, floorsOf, onFloor } from '../model/world.js';

/** From a hexagon's centre to its corners, when the centres of neighbours are 1 apart. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_LINE = 1.5 * HEX_RADIUS;
/** Room round a map that wraps, for the seams and the ends of the steps that cross them. */
const SEAM_MARGIN = 0.6;
/** Floors are set out to suit a screen about this much wider than it is tall. */
const USUAL_SHAPE = 1.3;
/** A canvas draws nothing there. */
const NOWHERE: Point = { x: Infinity, y: Infinity };

/**
 * Where a map's cells lie on a plane, with the centres of neighbours 1 apart. On one floor of squares
 * that does not wrap, cell (x, y) runs from (x, y) to (x + 1, y + 1).
 */
export class Sheet implements Size {
  readonly width: number;
  readonly height: number;
  /** The floors that it shows, in reading order. */
  readonly floors: number[];
  /** From one column to the next, and from one row to the next. */
  readonly pitch: Size;
  /** The box round one floor's cells. */
  readonly floorSize: Size;
  /** The strip above each floor that holds its name. */
  readonly headroom: number;
  private readonly cellSize: Size;
  private readonly margin: number;
  /** A floor with the room round it. */
  private readonly slot: Size;
  private readonly columns: number;

  /** With no `floor`, they all lie side by side. */
  constructor(
    readonly map: Shape,
    readonly floor: number | null = null,
  ) {
    const [shiftsRows, shiftsColumns] = ['r', 'q'].map((axis) => map.hex?.endsWith(axis) ?? false);
    this.pitch = { width: shiftsColumns ? HEX_LINE : 1, height: shiftsRows ? HEX_LINE : 1 };
    this.cellSize = {
      width: shiftsColumns ? 2 * HEX_RADIUS : 1,
      height: shiftsRows ? 2 * HEX_RADIUS : 1,
    };
    const length = (side: keyof Size, isShifted: boolean): number =>
      (map[side] - 1) * this.pitch[side] + this.cellSize[side] + (isShifted ? 0.5 : 0);
    const [width, height] = [length('width', shiftsRows), length('height', shiftsColumns)];
    this.floorSize = { width, height };

    this.floors = floor === null ? Array.from({ length: floorsOf(map) }, (_, z) => z) : [floor];
    const count = this.floors.length;
    this.headroom = floorsOf(map) > 1 ? (Math.max(width, height) * Math.sqrt(count)) / 20 : 0;
    this.margin = (map.wrap ? SEAM_MARGIN : 0) + this.headroom / 4;
    this.slot = {
      width: width + 2 * this.margin,
      height: height + 2 * this.margin + this.headroom,
    };
    this.columns = bestColumns(count, this.slot);
    this.width = this.columns * this.slot.width;
    this.height = Math.ceil(count / this.columns) * this.slot.height;
  }

  /** The top left of a floor's box. */
  cornerOf(z: number): Point {
    const { slot, columns, margin } = this;
    const index = z - this.floors[0];
    if (index < 0 || index >= this.floors.length) return NOWHERE;
    return {
      x: (index % columns) * slot.width + margin,
      y: Math.floor(index / columns) * slot.height + margin + this.headroom,
    };
  }

  /** The cell may lie outside the map. */
  centreOf(cell: Point): Point {
    const corner = this.cornerOf(cell.z ?? 0);
    const { x, y } = this.withinFloor(cell);
    return { x: corner.x + x, y: corner.y + y };
  }

  /** From the centre of one cell to that of another, as if they were on one floor. */
  between(from: Point, to: Point): Point {
    const [start, end] = [this.withinFloor(from), this.withinFloor(to)];
    return { x: end.x - start.x, y: end.y - start.y };
  }

  /** The cell of a floor, by default the nearest, that is at a place. It may lie outside the map. */
  cellAt(place: Point, z = this.floorNear(place)): Point {
    const { map } = this;
    const origin = this.centreOf({ x: 0, y: 0, z });
    const [x, y] = [place.x - origin.x, place.y - origin.y];
    const cell = map.hex
      ? pixelToHex({ x, y }, map.hex, HEX_RADIUS)
      : { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) };
    return onFloor(map, cell, z);
  }

  private withinFloor({ x, y }: Point): Point {
    const { pitch, cellSize } = this;
    const { hex } = this.map;
    const shift = (axis: string, line: number): number =>
      hex?.endsWith(axis) && (line % 2 !== 0) === hex.startsWith('odd') ? 0.5 : 0;
    return {
      x: x * pitch.width + cellSize.width / 2 + shift('r', y),
      y: y * pitch.height + cellSize.height / 2 + shift('q', x),
    };
  }

  private floorNear({ x, y }: Point): number {
    const { slot, columns, floors } = this;
    const column = clamp(Math.floor(x / slot.width), 0, columns - 1);
    const row = Math.max(Math.floor(y / slot.height), 0);
    return floors[Math.min(row * columns + column, floors.length - 1)] ?? floors[0];
  }
}

/** The number of floors to a row that draws them largest. Two at least stand side by side. */
function bestColumns(count: number, slot: Size): number {
  const screenHeight = (columns: number): number =>
    Math.max((columns * slot.width) / USUAL_SHAPE, Math.ceil(count / columns) * slot.height);
  let best = Math.min(count, 2);
  for (let columns = 3; columns <= count; columns++) {
    if (screenHeight(columns) < screenHeight(best)) best = columns;
  }
  return best;
}
