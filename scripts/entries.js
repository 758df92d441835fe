import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const { name, exports, unpkg } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url)),
);

/**
 * Node (`module-sync`) and bundlers (`module`) give `require` the ES module, so that a program holds
 * one copy of each class. The CommonJS copy is for loaders that can do neither, such as Jest's.
 */
function conditionsFor(file) {
  return { 'module-sync': file, module: file, require: file.replace(/js$/, 'cjs'), default: file };
}

/** The package's entries that are code: what a user imports, and the built files behind it. */
export const ENTRIES = Object.entries(exports)
  .filter(([path]) => !path.endsWith('.json'))
  .map(([path, target]) => {
    const file = target.default ?? target;
    const wanted = JSON.stringify(conditionsFor(file));
    assert.ok(JSON.stringify(target) === wanted, `In package.json, export "${path}" as ${wanted}.`);
    return {
      specifier: name + path.slice(1),
      file,
      types: file.replace(/js$/, 'd.ts'),
      commonFile: target.require,
      commonTypes: file.replace(/js$/, 'd.cts'),
    };
  });

/** The file for a `<script>` tag, and the entries in it. The pool needs Node's threads. */
export const SCRIPT = {
  file: unpkg,
  entries: ENTRIES.filter(({ specifier }) => specifier !== `${name}/pool`),
};
