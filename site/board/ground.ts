import { BLOCKED } from '../model/world.js';
import { heatLevel } from './heat.js';
import { type Palette, pixelOf } from './palette.js';
import type { Scene } from './scene.js';

const DEAREST_SHADE = 9;

/**
 * The colour of every cell, at one pixel each. Panning and zooming only stretch this picture, which
 * is what keeps a million cells smooth.
 */
export class Ground {
  readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);
  private painted: unknown[] = [];

  /** Repaints only if the scene's colours can have changed. */
  update(scene: Scene, palette: Palette): void {
    const { world, frame, isHeatMap, union } = scene;
    const inputs = [world.costs, frame?.source, frame?.time, isHeatMap, union, palette];
    if (inputs.every((input, index) => input === this.painted[index])) return;
    this.painted = inputs;
    if (this.image.width !== world.width || this.image.height !== world.height) {
      this.image = new ImageData(world.width, world.height);
    }
    colourCells(new Uint32Array(this.image.data.buffer), scene, palette);
    this.canvas.width = world.width;
    this.canvas.height = world.height;
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }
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
