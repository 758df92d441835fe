import type { Grid } from '../queries/index.js';
import { INK, PAPER, hexOf } from './colours.js';
import type { Drawing } from './drawing.js';
import { rasterise } from './png.js';
import { type Scene, composeScene } from './scene.js';
import type { Label, Outline, Shape } from './shapes.js';
import { groundElement, imageElement } from './svg-ground.js';

/** Beyond this many points, the lines too go into an embedded PNG. */
const MOST_POINTS = 100_000;
const TITLE = { height: 44, size: 18, margin: 16 };

/**
 * A map, with whatever `drawing` puts on it, as the text of an SVG file. What would take tens of
 * thousands of shapes is embedded as a PNG.
 *
 * @throws As `renderPng` does.
 * @example element.innerHTML = renderSvg(grid, { field: flood(grid, start), title: 'Distances' });
 */
export function renderSvg(grid: Grid, drawing: Drawing = {}): string {
  const scene = composeScene('renderSvg', grid, drawing);
  const { title = '' } = drawing;
  const heading = headingOf(title, scene.scale);
  const top = title ? Math.round(TITLE.height * scene.scale) : 0;
  const width = Math.max(scene.width, title ? Math.ceil(2 * heading.x + lengthOf(heading)) : 0);
  const height = top + scene.height;
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
      `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
      'font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
    `<title>${escapeXml(title || `A ${grid.width}×${grid.height} map`)}</title>`,
    `<rect width="${width}" height="${height}" fill="${hexOf(PAPER)}"/>`,
    title && elementOf(heading),
    `<g transform="translate(0 ${top})">`,
    ...sceneElements(scene),
    '</g>',
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}

function headingOf(text: string, scale: number): Label {
  const [x, y, size] = [TITLE.margin, TITLE.height / 2, TITLE.size].map((part) => part * scale);
  return { kind: 'label', text, x, y, size, anchor: 'start', colour: INK, isBold: true };
}

/** A generous guess, as the font is the viewer's. Chinese and its like have square characters. */
function lengthOf({ text, size }: Label): number {
  return size * (0.64 * text.length + 0.4 * text.replace(/[^\u2e80-\uffff]/g, '').length);
}

function sceneElements(scene: Scene): string[] {
  const { ground, zoom, shapes } = scene;
  const outlines = shapes.flatMap((shape) =>
    shape.kind === 'label' ? [] : shape.kind === 'strokes' ? shape.lines : shape.outlines,
  );
  if (outlines.reduce((sum, outline) => sum + outline.length / 2, 0) <= MOST_POINTS) {
    return [groundElement(ground, zoom), ...shapes.map(elementOf)];
  }
  return [imageElement(rasterise(scene), 1)];
}

function elementOf(shape: Shape): string {
  const colour = hexOf(shape.colour);
  if (shape.kind === 'label') {
    const { text, x, y, size, anchor, isBold } = shape;
    return (
      `<text x="${round(x)}" y="${round(y + 0.36 * size)}" font-size="${round(size)}" ` +
      `text-anchor="${anchor}" fill="${colour}"${isBold ? ' font-weight="600"' : ''}>` +
      `${escapeXml(text)}</text>`
    );
  }
  if (shape.kind === 'polygons') {
    const path = shape.outlines.map((outline) => `${pathOf(outline)}z`).join('');
    return path && `<path fill="${colour}" d="${path}"/>`;
  }
  const path = shape.lines.map(pathOf).join('');
  const opacity = shape.opacity === undefined ? '' : ` stroke-opacity="${shape.opacity}"`;
  const stroke = `stroke="${colour}" stroke-width="${round(shape.width)}"${opacity}`;
  return path && `<path fill="none" ${stroke} d="${path}"/>`;
}

function pathOf(outline: Outline): string {
  // A lone point shows only as a line of no length.
  return `M${outline.map(round).join(' ')}${outline.length === 2 ? 'h0' : ''}`;
}

function round(number: number): number {
  return Math.round(number * 100) / 100;
}

/** Also replaces the characters that XML forbids even when they are escaped. */
function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
