import type { Point } from 'floodpath';
import { BLOCKED, cellOf } from '../model/world.js';
import type { Patch } from './camera.js';
import { heatLevel } from './heat.js';
import { type Palette, colourOf, pixelOf } from './palette.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

const DEAREST_SHADE = 9;
/** Below this many pixels a cell, the shift of a line of hexagons is too small to see. */
const SMALLEST_SHIFTED_CELL = 2;

/**
 * The colour of every cell, at one pixel each. Panning and zooming only stretch this picture, which
 * is what keeps a million cells smooth.
 */
export class Ground {
  private pixels = new Uint32Array(0);
  /** By floor, made when it is first seen. */
  private readonly pictures = new Map<number, HTMLCanvasElement>();
  private painted: unknown[] = [];

  /** Repaints only if the scene's colours can have changed. */
  update(scene: Scene, palette: Palette): void {
    const { world, frame, isHeatMap, union } = scene;
    const inputs = [world.costs, frame?.source, frame?.time, isHeatMap, union, palette];
    if (inputs.every((input, index) => input === this.painted[index])) return;
    this.painted = inputs;
    if (this.pixels.length !== world.costs.length)
      this.pixels = new Uint32Array(world.costs.length);
    colourCells(this.pixels, scene, palette);
    this.pictures.clear();
  }

  /** Draws each cell as a rectangle. Hexagons become bricks, which have the same neighbours. */
  drawRectangles(pen: Pen): void {
    const { map, scale, patches } = pen.view;
    const isShifted = map.hex && scale >= SMALLEST_SHIFTED_CELL;
    const axis = map.hex?.endsWith('r') ? 'y' : 'x';
    pen.context.imageSmoothingEnabled = scale < 1;
    for (const patch of patches) {
      for (const part of isShifted ? linesOf(patch, axis) : [patch]) this.stretch(pen, part);
    }
  }

  /** Draws each cell in its true shape, which is too slow for very many. */
  drawOutlines(pen: Pen, cells: readonly number[]): void {
    const byPixel = new Map<number, number[]>();
    for (const cell of cells) {
      const alike = byPixel.get(this.pixels[cell]) ?? [];
      alike.push(cell);
      byPixel.set(this.pixels[cell], alike);
    }
    for (const [pixel, alike] of byPixel) {
      pen.context.beginPath();
      for (const cell of alike) pen.outline(cell, 1);
      pen.fill(colourOf(pixel));
    }
  }

  private stretch({ context, view }: Pen, [first, last]: Patch): void {
    const [columns, rows] = [last.x - first.x + 1, last.y - first.y + 1];
    const { pitch } = view.sheet;
    const [width, height] = [pitch.width * view.scale, pitch.height * view.scale];
    const centre = view.centreOf(first);
    // Lines of bricks overlap a little, or the background would show between them.
    const overlap = view.map.hex ? 0.5 : 0;
    context.drawImage(
      this.pictureOf(view.map, first),
      ...([first.x, first.y, columns, rows] as const),
      ...([centre.x - width / 2, centre.y - height / 2] as const),
      ...([columns * width + overlap, rows * height + overlap] as const),
    );
  }

  private pictureOf(map: Pen['view']['map'], { z = 0 }: Point): HTMLCanvasElement {
    const kept = this.pictures.get(z);
    if (kept) return kept;
    const { width, height } = map;
    const offset = 4 * cellOf(map, { x: 0, y: 0, z });
    const bytes = new Uint8ClampedArray(this.pixels.buffer, offset, 4 * width * height);
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    picture.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0);
    this.pictures.set(z, picture);
    return picture;
  }
}

/** A patch's rows or columns. */
function linesOf([first, last]: Patch, axis: 'x' | 'y'): Patch[] {
  return Array.from({ length: last[axis] - first[axis] + 1 }, (_, index) => [
    { ...first, [axis]: first[axis] + index },
    { ...last, [axis]: first[axis] + index },
  ]);
}

function colourCells(pixels: Uint32Array, scene: Scene, palette: Palette): void {
  const { world, frame, isHeatMap, union = [] } = scene;
  const { costs } = world;
  const byCost = (colour: string, mostMud: number): Uint32Array =>
    Uint32Array.from({ length: DEAREST_SHADE + 1 }, (_, cost) =>
      cost === BLOCKED
        ? pixelOf(palette.wall)
        : pixelOf(colour, palette.mud, mostMud * Math.sqrt((cost - 1) / (DEAREST_SHADE - 1))),
    );
  const heat = Uint32Array.from(palette.heat.colours, (colour) => pixelOf(colour));
  const unseen = byCost(palette.floor, 1);
  const waiting = byCost(palette.waiting, 0);
  const settled = byCost(palette.settled, 0.7);

  for (let cell = 0; cell < pixels.length; cell++) {
    const shade = Math.min(Math.ceil(costs[cell]), DEAREST_SHADE);
    const state = frame === null || shade === BLOCKED ? 'unseen' : frame.stateOf(cell);
    if (frame === null || state === 'unseen') pixels[cell] = unseen[shade];
    else if (state === 'waiting') pixels[cell] = waiting[shade];
    else if (!isHeatMap) pixels[cell] = settled[shade];
    else pixels[cell] = heat[heatLevel(frame.numberOf(cell), frame.highest)];
  }
  const shared = pixelOf(palette.union);
  for (let index = 0; index < union.length; index++) pixels[union[index]] = shared;
}
