import { decode } from 'fast-png';
import type { Grid } from '../../src/queries/index.js';
import { type Drawing, renderPng } from '../../src/render/index.js';

export const COLOURS = { floor: '#fffefb', wall: '#2f3945', route: '#b21e6b', union: '#f0a9cc' };
export const at = (x: number, y: number) => ({ x, y });

export function draw(grid: Grid, drawing?: Drawing) {
  const { width, height, data } = decode(renderPng(grid, drawing), { checkCrc: true });
  const colourAt = (x: number, y: number) =>
    `#${Buffer.from(data.subarray(3 * (y * width + x), 3 * (y * width + x + 1))).toString('hex')}`;
  return { width, height, colourAt };
}
