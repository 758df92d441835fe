// A PNG has no fonts, so the few characters of numbers, badges and captions are drawn as lines.
import { PI } from '../grid/floats.js';
import type { Label, Outline, Strokes } from './shapes.js';

/** Part of an ellipse. Angles are in degrees, clockwise from the right. */
function arc(x: number, y: number, across: number, down: number, from = 0, to = 360): number[] {
  const steps = Math.ceil(Math.abs(to - from) / 20);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / steps) * PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  }).flat();
}

const CAPITAL_HEIGHT = 10;
/** A capital's height, as a share of the size of its font. */
const CAPITAL_SHARE = 0.66;
const SPACING = 2.6;

/** The width and lines of each character. Capitals run from y = 0 down to 10. */
const GLYPHS: Record<string, [width: number, ...lines: Outline[]]> = {
  0: [6, arc(3, 5, 3, 5)],
  1: [6, [1, 2, 3.6, 0, 3.6, 10]],
  2: [6, [...arc(3, 2.8, 2.8, 2.8, 190, 395), 0.2, 10, 6, 10]],
  3: [6, arc(2.9, 2.4, 2.6, 2.4, 205, 450), arc(2.9, 7.4, 2.9, 2.6, 270, 520)],
  4: [6, [4.6, 10, 4.6, 0, 0, 7.2, 6.2, 7.2]],
  5: [6, [5.4, 0, 1, 0, ...arc(2.8, 6.8, 3.1, 3.2, 225, 510)]],
  6: [6, arc(3, 6.9, 3, 3.1), arc(4.2, 6.5, 4.2, 6.5, 180, 280)],
  7: [6, [0, 0, 6, 0, 2.2, 10]],
  8: [6, arc(3, 2.3, 2.5, 2.3), arc(3, 7.3, 3, 2.7)],
  9: [6, arc(3, 3.1, 3, 3.1), arc(1.8, 3.5, 4.2, 6.5, 0, 100)],
  ' ': [1.6],
  '.': [1, arc(0.5, 9.7, 0.3, 0.3)],
  '+': [6, [0, 6, 6, 6], [3, 3, 3, 9]],
  '-': [4, [0, 6, 4, 6]],
  G: [8.4, [...arc(4.4, 5, 4.4, 5, 315, 25), 8.4, 5.4, 5, 5.4]],
  S: [6.4, [...arc(3.2, 2.5, 3, 2.5, 335, 105), ...arc(3.2, 7.4, 3.2, 2.6, 285, 520)]],
  a: [6, arc(3, 6.5, 3, 3.5), [6, 3, 6, 10]],
  c: [5.4, arc(3.1, 6.5, 3.1, 3.5, 45, 315)],
  d: [6, arc(3, 6.5, 3, 3.5), [6, -0.4, 6, 10]],
  e: [6, [0, 6.4, ...arc(3, 6.5, 3, 3.5, 358, 45)]],
  f: [3.6, [1.2, 10, ...arc(2.9, 1.3, 1.7, 1.7, 180, 290)], [-0.2, 3, 3.6, 3]],
  i: [0.4, [0.2, 3, 0.2, 10], arc(0.2, 0.3, 0.2, 0.2)],
  l: [0.4, [0.2, -0.4, 0.2, 10]],
  n: [5.4, [0, 3, 0, 10], [...arc(2.7, 5.7, 2.7, 2.7, 180, 360), 5.4, 10]],
  o: [6.2, arc(3.1, 6.5, 3.1, 3.5)],
  r: [3.4, [0, 3, 0, 10], arc(2.9, 6, 2.9, 3, 180, 280)],
  s: [4.8, [...arc(2.4, 4.7, 2.2, 1.7, 335, 105), ...arc(2.4, 8.2, 2.4, 1.8, 285, 520)]],
  t: [3.6, [1.2, 1, ...arc(2.9, 8.3, 1.7, 1.7, 180, 70)], [-0.2, 3, 3.6, 3]],
};

export function strokesOf({ text, x, y, size, anchor, colour, isBold }: Label): Strokes {
  const unit = (size * CAPITAL_SHARE) / CAPITAL_HEIGHT;
  const glyphs = Array.from(text, (character) => GLYPHS[character]);
  const length = glyphs.reduce((sum, [width]) => sum + width + SPACING, -SPACING) * unit;
  let left = x - length * { start: 0, middle: 0.5, end: 1 }[anchor];
  const top = y - (unit * CAPITAL_HEIGHT) / 2;
  const lines: Outline[] = [];
  for (const [width, ...outlines] of glyphs) {
    for (const outline of outlines) {
      lines.push(outline.map((value, index) => (index % 2 === 0 ? left : top) + value * unit));
    }
    left += (width + SPACING) * unit;
  }
  return { kind: 'strokes', lines, width: (isBold ? 2.1 : 1.4) * unit, colour };
}
