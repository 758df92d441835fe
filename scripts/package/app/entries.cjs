// Each entry of the installed package, with its smoke test.
const assert = require('node:assert/strict');
const { exports: targets } = require('floodpath/package.json');
const SMOKE_TESTS = require('./smoke.cjs');

module.exports = Object.keys(targets)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => {
    assert.ok(path in SMOKE_TESTS, `The entry ${path} needs a smoke test.`);
    return { specifier: `floodpath${path.slice(1)}`, smokeTest: SMOKE_TESTS[path] };
  });
