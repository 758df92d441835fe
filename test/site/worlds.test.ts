// The playground's model of hexagons, seams and floors, without a browser.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { View } from '../../site/board/camera.js';
import { lineBetween } from '../../site/model/lines.js';
import { withFloorAdded, withFloorRemoved } from '../../site/model/reshaping.js';
import { read } from '../../site/playground/map-files.js';
import { write } from '../../site/playground/write-map.js';
import { decodeWork, encodeWork } from '../../site/workspace/link.js';
import { LAYOUTS, anyShape, anyWorld, hexCentre, pointsOf } from './any-world.js';

const RUNS = { seed: 1, numRuns: 150 };
const FOUR = { moves: 4, cutCorners: 'never' };
const anyMovement = fc.constantFrom(FOUR, FOUR, { moves: 8, cutCorners: 'one', diagonalCost: 1.5 });

test('any world comes back from a link, whose version is 2 only if it must be', async () => {
  const property = fc.asyncProperty(anyWorld, anyMovement, async (world, settings) => {
    const link = await encodeWork({ world, settings });
    expect(await decodeWork(link)).toEqual({ world, settings });
    const isNew = world.hex ?? world.wrap ?? world.floors ?? settings.diagonalCost;
    expect(link[0]).toBe(isNew ? '2' : '1');
  });
  await fc.assert(property, RUNS);
});

test('whatever the playground can show, it saves and opens again whole', () => {
  const inOrder = (points) => points.map(({ x, y, z }) => String([z, y, x])).sort();
  const meaning = (world) => ({
    ...world,
    starts: inOrder(world.starts),
    goals: inOrder(world.goals),
  });
  const resavings = [
    (text) => text,
    (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  ];
  const kinds = new Set();
  const resaving = fc.constantFrom(...resavings);
  const property = fc.property(anyWorld, anyMovement, resaving, (world, moves, resave) => {
    const { name, text } = write(world, moves);
    kinds.add(text.startsWith('floodpath') ? 'noted' : text.startsWith('o') ? 'micromouse' : name);
    const opened = read(new Map([[name, Buffer.from(resave(text))]]), {});
    expect(meaning(opened.world)).toEqual(meaning(world));
    // Hexagons have six moves, whatever is chosen for squares.
    expect(opened.movement ?? FOUR).toEqual(world.hex ? FOUR : moves);
  });
  fc.assert(property, { ...RUNS, numRuns: 800 });
  expect([...kinds].sort()).toEqual(['map.csv', 'map.txt', 'micromouse', 'noted']);
});

test('a floor that is added and removed leaves the world as it was', () => {
  const property = fc.property(anyWorld, (world) => {
    const taller = withFloorAdded(world);
    expect([...taller.costs.slice(world.costs.length)]).toEqual(
      Array(world.width * world.height).fill(1),
    );
    expect(withFloorRemoved(taller, taller.floors - 1)).toEqual(world);
  });
  fc.assert(property, RUNS);
});

test('removing any floor leaves a start, and every marker on open ground', async () => {
  const tall = anyWorld.filter(({ floors }) => floors > 1);
  const property = fc.asyncProperty(tall, fc.nat(1), async (world, z) => {
    const lower = withFloorRemoved(world, z);
    expect((await decodeWork(await encodeWork({ world: lower, settings: {} }))).world).toEqual(
      lower,
    );
    for (const { x, y, z = 0 } of [...lower.starts, ...lower.goals])
      expect(lower.costs[(z * world.height + y) * world.width + x]).toBeGreaterThan(0);
  });
  await fc.assert(property, RUNS);
});

test('a stroke across hexagons stays on the map and leaves no gap', () => {
  const point = fc.record({ x: fc.nat(6), y: fc.nat(6) });
  const property = fc.property(fc.constantFrom(...LAYOUTS), point, point, (hex, from, to) => {
    const line = lineBetween({ width: 7, height: 7, hex }, from, to);
    expect([line[0], line.at(-1)]).toEqual([from, to]);
    expect(line.every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < 7)).toBe(true);
    const centres = line.map(({ x, y }) => hexCentre(hex, x, y));
    centres.slice(1).forEach(([x, y], before) => {
      expect(Math.hypot(x - centres[before][0], y - centres[before][1])).toBeCloseTo(1);
    });
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});

test('under any camera, a cell on the screen is drawn and is found where it is drawn', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const camera = fc.record({
    zoom: fc.double({ min: 1, max: 4, noNaN: true }),
    centre: fc.record({ x: share, y: share }),
  });
  const property = fc.property(anyShape, camera, fc.boolean(), (shape, camera, isAlone) => {
    const floor = isAlone && shape.floors ? 1 : null;
    const view = new View(shape, { width: 200, height: 150 }, camera, floor);
    for (const cell of pointsOf(shape)) {
      const { x, y } = view.centreOf(cell);
      const isOnScreen = x >= 0 && y >= 0 && x < 200 && y < 150;
      if (camera.zoom === 1) expect(isOnScreen).toBe(floor === null || cell.z === floor);
      if (!isOnScreen) continue;
      expect(view.cellUnder({ x: x + 0.3 * view.scale, y: y - 0.3 * view.scale })).toEqual(cell);
      const holds = ([first, last]) =>
        first.z === cell.z &&
        ['x', 'y'].every((axis) => first[axis] <= cell[axis] && cell[axis] <= last[axis]);
      expect(view.patches.some(holds)).toBe(true);
    }
  });
  fc.assert(property, RUNS);
});
