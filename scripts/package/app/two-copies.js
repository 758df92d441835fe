// For a Node that cannot `require` an ES module, and so loads the CommonJS copy beside it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { findPath } from 'floodpath';
import entries from './entries.cjs';

const REASON = /from this copy of floodpath/;
const require = createRequire(import.meta.url);
const { Grid } = require('floodpath');
assert.throws(() => findPath(new Grid(1, 1), { x: 0, y: 0 }, { x: 0, y: 0 }), REASON);

for (const { specifier, smokeTest } of entries) {
  const [required, imported] = [require(specifier), await import(specifier)];
  assert.deepEqual(Object.keys(required).sort(), Object.keys(imported));
  await smokeTest(required);
  try {
    await smokeTest(imported);
  } catch (error) {
    assert.match(error.message, REASON);
  }
}
