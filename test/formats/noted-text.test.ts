// test/site/worlds.test.ts holds this reader to whatever the playground saves.
import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/index.js';
import { findPath } from '../../src/queries/index.js';

const SAVED = 'floodpath {"hex":"odd-r","starts":[{"x":1,"y":0}]}\n.4.\n#.E\n';

test.each([
  ['as it was saved', SAVED],
  ['with CRLF and a byte-order mark', `\uFEFF${SAVED.replaceAll('\n', '\r\n')}`],
  ['under a title', `My map\n\n${SAVED}`],
  ['with commas, in lower case', SAVED.replace('.4.\n#.E', '1,4,1\n#,1,e')],
])('a map saved by the playground is read whole: %s', (_, text) => {
  const { grid, starts, goals, format } = readMap(text);
  expect([format, grid.hex, starts, goals]).toEqual([
    'noted',
    'odd-r',
    [{ x: 1, y: 0 }],
    [{ x: 2, y: 1 }],
  ]);
  expect([grid.costAt(starts[0]), findPath(grid, starts, goals).cost]).toEqual([4, 2]);
});

test.each([
  ['floodpath {"stairs":1}\n..', /line 1: the note is damaged, or needs a newer/],
  ['floodpath {"floors":2}\n..', /1 row cannot make 2 floors/],
  ['floodpath {}', /0 rows/],
  ['floodpath {}\n..\n.', /line 3: this row has 1 cell, not 2/],
  ['floodpath {}\n.?', /line 2: cell 2 is '\?'/],
  ['floodpath {"goals":[{"x":1,"y":0}]}\n.#', /\(1, 0\) is not on an open cell/],
  ['floodpath {"wrap":"x"}\n..', /to wrap/],
])('%j is refused', (text, message) => {
  expect(() => readMap(text)).toThrow(message);
});
