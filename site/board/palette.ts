import { rgb } from 'd3-color';
import { isDark } from '../app/preferences.js';
import { DARK_HEAT, type Heat, LIGHT_HEAT } from './heat.js';

const NAMES = [
  'accent',
  'floor',
  'wall',
  'on-wall',
  'mud',
  'hatch',
  'rule',
  'settled',
  'waiting',
  'waiting-edge',
  'union',
  'route',
  'on-route',
  'start',
  'goal',
  'on-marker',
  'ink',
  'good',
  'bad',
] as const;

/** The stylesheet's colours, which legends use too. */
export type Palette = Record<(typeof NAMES)[number], string> & { heat: Heat };

export function currentHeat(): Heat {
  return isDark.value ? DARK_HEAT : LIGHT_HEAT;
}

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(entries), heat: currentHeat() } as Palette;
}

export function colourOf(pixel: number): string {
  const [red, green, blue] = new Uint8Array(Uint32Array.of(pixel).buffer);
  return rgb(red, green, blue).formatHex();
}

/** A colour as the four bytes of an ImageData pixel, part of the way to `tint`. */
export function pixelOf(colour: string, tint = colour, share = 0): number {
  const [from, to] = [rgb(colour), rgb(tint)];
  const channels = (['r', 'g', 'b'] as const).map(
    (name) => from[name] + (to[name] - from[name]) * share,
  );
  return new Uint32Array(Uint8ClampedArray.of(...channels, 255).buffer)[0];
}
