import type { Point } from 'floodpath';
import { cellOf, pointOf } from '../model/world.js';
import type { View } from './camera.js';
import type { Palette } from './palette.js';
import { HEX_RADIUS } from './sheet.js';

/** Of a hexagon with a corner at the top, and back to the first. */
const HEX_CORNERS = [0, 1, 2, 3, 4, 5, 0].map((corner) =>
  [Math.sin, Math.cos].map((part) => HEX_RADIUS * part((corner * Math.PI) / 3)),
);

/** Draws on a canvas in terms of cells. Lengths are in cells unless they say otherwise. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: View,
    readonly palette: Palette,
  ) {
    context.lineJoin = context.lineCap = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  centreOf(cell: number): Point {
    return this.view.centreOf(pointOf(this.view.map, cell));
  }

  *visibleCells(): Generator<number> {
    for (const [first, last] of this.view.patches) {
      for (let y = first.y; y <= last.y; y++) {
        const rowStart = cellOf(this.view.map, { x: 0, y, z: first.z });
        for (let x = first.x; x <= last.x; x++) yield rowStart + x;
      }
    }
  }

  /** Adds a line to the path, through places given from the centre of a cell. */
  line(cell: number, ...places: (readonly [number, number])[]): void {
    const { x, y } = this.centreOf(cell);
    const { scale } = this.view;
    places.forEach(([across, down], index) => {
      this.context[index === 0 ? 'moveTo' : 'lineTo'](x + across * scale, y + down * scale);
    });
  }

  /** Adds a line through places of the sheet. */
  through(points: readonly Point[]): void {
    const { left, top, scale } = this.view;
    points.forEach(({ x, y }, index) => {
      this.context[index === 0 ? 'moveTo' : 'lineTo'](left + x * scale, top + y * scale);
    });
  }

  /** Puts a letter in a cell's corner: mostly inside it, since four cells meet at the corner itself. */
  tag(cell: number, letter: string): void {
    const { context, palette, view } = this;
    this.outline(cell, 0.9, 8);
    this.stroke(palette.ink, 0, 1.5);
    const centre = this.centreOf(cell);
    const side = Math.max(11, Math.min(15, 0.3 * view.scale));
    // In a small cell it juts out, to leave the number readable.
    const reach = Math.max(0.45 * view.scale, 0.22 * view.scale + side);
    const [left, top] = [centre.x - reach, centre.y - reach];
    context.rect(left, top, side, side);
    this.fill(palette.ink);
    this.stroke(palette.floor, 0);
    context.font = this.font = `700 ${(0.8 * side).toFixed(1)}px system-ui, sans-serif`;
    context.fillStyle = palette.floor;
    context.fillText(letter, left + side / 2, top + side / 2 + 0.5);
  }

  /** Adds the cell's own shape, square or hexagon, at this share of its size. */
  outline(cell: number, share: number, leastPixels = 0): void {
    const { map, scale } = this.view;
    if (!map.hex) {
      this.square(cell, share, leastPixels);
      return;
    }
    const size = Math.max(share, leastPixels / scale);
    const [across, down] = map.hex.endsWith('r') ? [0, 1] : [1, 0];
    this.line(cell, ...HEX_CORNERS.map((at) => [at[across] * size, at[down] * size] as const));
  }

  square(cell: number, side: number, leastPixels = 0): void {
    const { x, y } = this.centreOf(cell);
    const pixels = Math.max(side * this.view.scale, leastPixels);
    this.context.rect(x - pixels / 2, y - pixels / 2, pixels, pixels);
  }

  circle(cell: number, radius: number): void {
    const { x, y } = this.centreOf(cell);
    this.context.moveTo(x + radius * this.view.scale, y);
    this.context.arc(x, y, radius * this.view.scale, 0, 2 * Math.PI);
  }

  fill(colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** Strokes the path so far, and starts a new one. */
  stroke(colour: string, width: number, leastPixels = 1, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = Math.max(width * this.view.scale, leastPixels);
    context.setLineDash(dashes.map((dash) => dash * context.lineWidth));
    context.stroke();
    context.beginPath();
  }

  /** Text too small to read is left out. */
  write(cell: number, text: string, colour: string, style = '500', size = this.view.scale): void {
    const { x, y } = this.centreOf(cell);
    const pixels = Math.min(size * Math.min(0.54, 1.35 / text.length), 9 + size * 0.2);
    if (pixels < (devicePixelRatio < 2 ? 6 : 4)) return;
    const font = `${style} ${pixels.toFixed(1)}px system-ui, sans-serif`;
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + pixels * 0.05);
  }

  /** Setting a canvas's font is slow, even to the same value. */
  private font = '';
}
