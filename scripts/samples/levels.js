// Checks the built Tiled and LDtk readers against the known facts of a sample file.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FormatError, readMap } from '../../dist/formats/index.js';
import { parseLevel } from '../../dist/formats/ldtk/level.js';
import { parseProject } from '../../dist/formats/ldtk/project.js';
import { Source } from '../../dist/formats/source.js';
import { parseTiled } from '../../dist/formats/tiled/parse.js';
import { WALL } from '../../dist/queries/index.js';

export function checkTiled(path, facts) {
  const { source, readFile, read } = open(path);
  checkChoices(read);
  const { map, layers, otherLayers } = parseTiled(source, { readFile });
  assert.deepEqual(
    [map.width, map.height, map.orientation, map.infinite ?? false],
    [facts.width, facts.height, facts.orientation, facts.infinite],
  );
  const tileLayers = layers.map(({ name, flipped, counts }) => {
    const loaded = read({ layers: [name] });
    assert.equal(loaded.format, 'tiled');
    const hex = `${facts.staggerindex}-${facts.staggeraxis === 'y' ? 'r' : 'q'}`;
    assert.equal(loaded.grid.hex, facts.orientation === 'hexagonal' ? hex : undefined);
    if (!facts.infinite) assert.deepEqual(sizeOf(loaded), [facts.width, facts.height]);
    const walls = cellsCosting(WALL, loaded);
    const gidSum = [...counts].reduce((sum, [gid, count]) => sum + gid * count, 0);
    return { name, nonEmpty: walls.length, flagged: flipped, gidSum, bounds: boundsOf(walls) };
  });
  assert.deepEqual(tileLayers, facts.tileLayers);
  if (facts.objectLayers) {
    const objectLayers = otherLayers.filter(({ kind }) => kind === 'an object layer');
    assert.deepEqual(
      objectLayers.map(({ name }) => name),
      facts.objectLayers,
    );
  }
  for (const [layer, count] of Object.entries(facts.collidesTrueCellsByLayer ?? {})) {
    const loaded = read({ layers: [layer], wallProperty: 'collides' });
    assert.equal(cellsCosting(WALL, loaded).length, count, layer);
  }
  for (const [name, x, y] of facts.objects ?? []) {
    const cell = { x: Math.floor(x / map.tilewidth), y: Math.floor(y / map.tileheight) };
    assert.deepEqual(read({ layers: [layers[0].name], goalMark: [name] }).goals, [cell]);
  }
}

export function checkLdtk(path, facts) {
  const { source, readFile, read } = open(path);
  checkChoices(read);
  const { version, definitions, levels } = parseProject(source);
  assert.equal(version, facts.jsonVersion);
  assert.deepEqual(
    levels.map(({ identifier, world }) => [identifier, world]),
    facts.levels.map(({ level, world }) => [level, world]),
  );
  for (const [index, { level, layers: names, intGrids }] of facts.levels.entries()) {
    const { layers, otherLayers } = parseLevel(source, { readFile }, definitions, levels[index]);
    assert.deepEqual([...layers, ...otherLayers].map(({ name }) => name).sort(), names.toSorted());
    const found = layers.toReversed().map(({ name, cellSize, counts }) => {
      const options = { level, layers: [name] };
      const loaded = read(options);
      assert.equal(loaded.format, 'ldtk');
      const [width, height] = sizeOf(loaded);
      const countOf = (value) => cellsCosting(WALL, read({ ...options, wall: [value] })).length;
      const byValue = Object.fromEntries(
        [...counts.keys()].map((value) => [value, countOf(value)]),
      );
      const nonZero = cellsCosting(WALL, loaded).length;
      return { name, width, height, gridSize: cellSize, nonZero, byValue };
    });
    assert.deepEqual(found, intGrids);
  }
}

function open(path) {
  const bytes = readFileSync(path);
  const readFile = (relative) => {
    const file = resolve(dirname(path), relative);
    return existsSync(file) ? readFileSync(file) : undefined;
  };
  const read = (options) => readMap(bytes, { name: path, readFile, ...options });
  return { source: new Source(bytes, path), readFile, read };
}

/** A file reads as it is, or offers choices that all lead to a map. */
function checkChoices(read, options = {}, depth = 0) {
  try {
    read(options);
  } catch (error) {
    if (!(error instanceof FormatError) || error.choices.length === 0 || depth > 2) throw error;
    for (const choice of error.choices)
      checkChoices(read, { ...options, ...choice.options }, depth + 1);
  }
}

function sizeOf({ grid, tiles = grid }) {
  return [tiles.width, tiles.height];
}

/** In the editor's coordinates. */
function cellsCosting(cost, map) {
  const { grid, tiles, origin = tiles ?? { x: 0, y: 0 } } = map;
  const [width, height] = sizeOf(map);
  const cells = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = { x: x + origin.x, y: y + origin.y };
      if (grid.costAt(tiles?.cellOf(tile) ?? { x, y }) === cost) cells.push(tile);
    }
  }
  return cells;
}

function boundsOf(cells) {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
