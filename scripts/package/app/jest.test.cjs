/* global expect, test */
const { readFileSync } = require('node:fs');
const entries = require('./entries.cjs');

test.each(entries)('$specifier', ({ specifier, smokeTest }) => smokeTest(require(specifier)));

test("bytes from Node are read, though Jest's classes are not Node's", () => {
  const { grid } = require('floodpath/formats').readMap(readFileSync('maze.txt'));
  expect([grid.width, grid.height]).toEqual([3, 2]);
});
