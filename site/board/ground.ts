import { BLOCKED, type Size, cellOf } from '../model/world.js';
import type { Patch } from './camera.js';
import { heatLevel } from './heat.js';
import { type Palette, colourOf, pixelOf } from './palette.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

const DEAREST_SHADE = 9;
/** Below this many pixels a cell, the shift of a line of hexagons is too small to see. */
const SMALLEST_SHIFTED_CELL = 2;
/**
 * In the screen's own pixels. A maze drawn finer than this beats against them, and shows a plaid that
 * is not there, so its cells are averaged first. Up to the second size, their edges are blended.
 */
const FINEST_DETAIL = 1.5;
const LARGEST_BLENDED = 4;

/**
 * The colour of every cell, at one pixel each. Panning and zooming only stretch this picture, which
 * is what keeps a million cells smooth.
 */
export class Ground {
  private pixels = new Uint32Array(0);
  /** By floor: its picture, and then that at half the size, and so on. Each is made when needed. */
  private readonly pictures = new Map<number, HTMLCanvasElement[]>();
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
    const pixels = scale * pen.context.getTransform().a;
    const isExact = Number.isInteger(pixels) && !map.hex;
    const halvings = isExact ? 0 : Math.max(0, Math.ceil(Math.log2(FINEST_DETAIL / pixels)));
    pen.context.imageSmoothingEnabled = !isExact && !isShifted && pixels < LARGEST_BLENDED;
    for (const patch of patches) {
      for (const part of isShifted ? linesOf(patch, axis) : [patch])
        this.stretch(pen, part, halvings);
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

  private stretch({ context, view }: Pen, [first, last]: Patch, halvings: number): void {
    const [columns, rows] = [last.x - first.x + 1, last.y - first.y + 1];
    const { pitch } = view.sheet;
    const [width, height] = [pitch.width * view.scale, pitch.height * view.scale];
    const centre = view.centreOf(first);
    // Lines of bricks overlap a little, or the background would show between them.
    const overlap = view.map.hex ? 0.5 : 0;
    const share = 2 ** -halvings;
    context.drawImage(
      this.pictureOf(view.map, first.z ?? 0, halvings),
      ...([first.x * share, first.y * share, columns * share, rows * share] as const),
      ...([centre.x - width / 2, centre.y - height / 2] as const),
      ...([columns * width + overlap, rows * height + overlap] as const),
    );
  }

  private pictureOf(map: Size, z: number, halvings: number): HTMLCanvasElement {
    const sizes = this.pictures.get(z) ?? [this.wholePictureOf(map, z)];
    this.pictures.set(z, sizes);
    while (sizes.length <= halvings) sizes.push(halved(sizes[sizes.length - 1]));
    return sizes[halvings];
  }

  private wholePictureOf(map: Size, z: number): HTMLCanvasElement {
    const { width, height } = map;
    const offset = 4 * cellOf(map, { x: 0, y: 0, z });
    const bytes = new Uint8ClampedArray(this.pixels.buffer, offset, 4 * width * height);
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    picture.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0);
    return picture;
  }
}

/** At exactly half the size, smoothing gives the mean of each four pixels. */
function halved(picture: HTMLCanvasElement): HTMLCanvasElement {
  const [width, height] = [picture.width / 2, picture.height / 2];
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const half = Object.assign(document.createElement('canvas'), size);
  const context = half.getContext('2d');
  // The first drawing fills the last row and column, which an odd side leaves half empty.
  context?.drawImage(picture, 0, 0, size.width, size.height);
  context?.drawImage(picture, 0, 0, width, height);
  return half;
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
