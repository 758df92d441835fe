// The site's light theme. The colours differ in lightness too, so none depends on telling hues apart.
import { lab, rgb } from 'd3-color';
import { interpolateYlGnBu } from 'd3-scale-chromatic';

/** As 0xRRGGBB. */
export type Colour = number;

export const PAPER = 0xfaf8f3;
export const INK = 0x1c2733;
export const QUIET = 0x55616e;
export const WHITE = 0xffffff;
export const FLOOR = 0xfffefb;
export const WALL_COLOUR = 0x2f3945;
export const HATCH = 0x6b4314;
export const RULE = 0x334455;
export const UNION = 0xf0a9cc;
export const ROUTE = 0xb21e6b;
export const MESH = 0x1f6fb2;
export const SEAM = 0xd9730d;
export const START = 0x0b6e56;
export const GOAL = 0x4a2f9e;
const MUD = 0xb98a4e;

const LEVELS = 128;

function rampOf(colourAt: (share: number) => Colour): readonly Colour[] {
  return Array.from({ length: LEVELS }, (_, level) => colourAt(level / (LEVELS - 1)));
}

/** It stops short of the walls' darkness. */
export const HEAT_RAMP = rampOf((share) =>
  parseInt(
    rgb(interpolateYlGnBu(0.06 + 0.7 * share))
      .formatHex()
      .slice(1),
    16,
  ),
);

/** The root sets slightly dear ground apart from the cheapest. */
export const COST_RAMP = rampOf((share) =>
  [16, 8, 0].reduce((colour, shift) => {
    const [from, to] = [(FLOOR >> shift) & 255, (MUD >> shift) & 255];
    return colour | (Math.round(from + (to - from) * Math.sqrt(share)) << shift);
  }, 0),
);

export function hexOf(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function inkOn(colour: Colour): Colour {
  return lab(hexOf(colour)).l > 54 ? INK : WHITE;
}
