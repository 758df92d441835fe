// Any map that the playground can show, and plain geometry to hold it to.
import fc from 'fast-check';

export const LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'];

/** The centre of a hexagon, where neighbours are 1 apart and no line lies left of or above 0. */
export function hexCentre(hex, x, y) {
  const shift = (line) => ((line + (hex.startsWith('even') ? 1 : 0)) % 2) / 2;
  const pitch = Math.sqrt(3) / 2;
  return hex.endsWith('r') ? [x + shift(y), y * pitch] : [x * pitch, y + shift(x)];
}

const side = fc.integer({ min: 1, max: 6 });
const sometimes = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });

export const anyShape = fc
  .record({
    width: side,
    height: side,
    floors: sometimes(2, 3),
    hex: sometimes(...LAYOUTS),
    wrap: sometimes('x', 'y', 'both'),
  })
  .map((shape) => {
    const wrapped = (length, other) =>
      shape.wrap && shape.wrap !== other ? Math.max(3, length + (shape.hex ? 1 : 0)) : length;
    const even = (length) => (shape.hex && shape.wrap ? length + (length % 2) : length);
    return {
      ...shape,
      width: even(wrapped(shape.width, 'y')),
      height: even(wrapped(shape.height, 'x')),
    };
  });

export function pointsOf({ width, height, floors }) {
  return Array.from({ length: width * height * (floors ?? 1) }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width) % height,
    ...(floors && { z: Math.floor(cell / width / height) }),
  }));
}

const PALETTES = [[1], [0, 1], [0, 1, 1, 4, 9], [2], [2, 3], [0, 1, 100, 255], [0, 1, 0.5, 1e21]];

export const anyWorld = fc
  .tuple(anyShape, fc.constantFrom(...PALETTES))
  .chain(([shape, palette]) => {
    const points = pointsOf(shape);
    const cells = points.map((_, cell) => cell);
    const some = (least) =>
      fc.subarray(cells, { minLength: least, maxLength: Math.min(2, cells.length) });
    const passage = fc.constantFrom('wall', 'forward', 'backward');
    return fc
      .record({
        values: fc.array(fc.constantFrom(...palette), {
          minLength: cells.length,
          maxLength: cells.length,
        }),
        starts: some(1),
        goals: some(0),
        thin: fc.oneof(fc.constant([]), some(0)),
        passage,
        axis: fc.constantFrom('x', 'y'),
      })
      .map(({ values, starts, goals, thin, passage, axis }) => {
        const ground = values.map((cost, cell) => cost || +[...starts, ...goals].includes(cell));
        const isBytes = ground.every((cost) => cost === (cost & 255));
        const barriers = (shape.hex ? [] : thin)
          .map((cell) => points[cell])
          .map((from) => ({ from, to: { ...from, [axis]: from[axis] + 1 }, passage }))
          .filter(({ to }) => to.x < shape.width && to.y < shape.height);
        return {
          ...shape,
          costs: (isBytes ? Uint8Array : Float64Array).from(ground),
          barriers,
          starts: starts.map((cell) => points[cell]),
          goals: goals.map((cell) => points[cell]),
        };
      });
  });
