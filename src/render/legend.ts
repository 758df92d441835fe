import { INK, QUIET } from './colours.js';
import { type Shading, shadeOf, showNumber } from './shading.js';
import { type Label, type Shape, closed, rectangle } from './shapes.js';

export const LEGEND_HEIGHT = 60;
export const LEAST_LEGEND_WIDTH = 280;
const WIDEST_LEGEND = 480;
const MARGIN = 16;
const BAR = { left: 84, top: 14, bottom: 28 };
const TEXT_SIZE = 13;
const BANDS = 64;

/** A bar of the shading's colours with numbers below it, in a strip that starts at `top`. */
export function legendShapes(shading: Shading, top: number, width: number, scale: number): Shape[] {
  const { name, lowest, highest } = shading;
  const [left, right] = [BAR.left * scale, Math.min(width, WIDEST_LEGEND * scale) - MARGIN * scale];
  const [barTop, barBottom] = [BAR.top, BAR.bottom].map((y) => Math.round(top + y * scale));
  const xOf = (share: number): number => Math.round(left + share * (right - left));
  const size = TEXT_SIZE * scale;

  const bands = Array.from({ length: BANDS }, (_, band): Shape => {
    // Each band runs to the end, under the later ones, so that no seam shows between them.
    const outlines = [rectangle(xOf(band / BANDS), barTop, xOf(1), barBottom)];
    const number = Math.min(lowest + (highest - lowest) * (band / (BANDS - 1)), highest);
    return { kind: 'polygons', outlines, colour: shadeOf(shading, number) };
  });
  const outline = rectangle(xOf(0) - 0.5, barTop - 0.5, xOf(1) + 0.5, barBottom + 0.5);
  const lines = [closed(outline)];

  const room = (showNumber(highest).length + 2) * 0.6 * size;
  const labels = ticksOf(lowest, highest, room / (right - left)).map((number): Label => {
    const x = xOf(number > lowest ? (number - lowest) / (highest - lowest) : 0);
    const anchor = number === lowest ? 'start' : number === highest ? 'end' : 'middle';
    if (anchor === 'middle') lines.push([x + 0.5, barBottom + 1, x + 0.5, barBottom + 4 * scale]);
    const y = barBottom + 13 * scale;
    return { kind: 'label', text: showNumber(number), x, y, size, anchor, colour: QUIET };
  });
  const [x, y] = [MARGIN * scale, (barTop + barBottom) / 2];
  return [
    ...bands,
    { kind: 'strokes', lines, width: 1, colour: QUIET, opacity: 0.6 },
    { kind: 'label', text: name, x, y, size, anchor: 'start', colour: INK },
    ...labels,
  ];
}

/** Both ends, and round numbers between them that are at least `gap` of the range apart. */
function ticksOf(lowest: number, highest: number, gap: number): number[] {
  if (highest <= lowest) return [lowest];
  const room = Math.max(gap, 0.12) * (highest - lowest);
  const power = 10 ** Math.floor(Math.log10(room));
  const step = ([1, 2, 5].find((factor) => factor * power >= room) ?? 10) * power;
  const first = Math.ceil(lowest / step);
  const between = Array.from({ length: 9 }, (_, index) => (first + index) * step).filter(
    (tick) =>
      Math.min(tick - lowest, highest - tick) >= 1.2 * gap * (highest - lowest) &&
      // A tick that its label would round is left out.
      Math.abs(Number(showNumber(tick)) - tick) < step / 1000,
  );
  return [lowest, ...between, highest];
}
