import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES } from '../entries.js';
import { run, runTool } from './run.js';

/** Compiles the app, and with it a claim that each entry declares just the values that it has. */
export async function checkConsumer(app) {
  const claims = ENTRIES.map(async ({ specifier }) => {
    const values = Object.keys(await import(specifier)).map((name) => `${name}: true`);
    return `({ ${values} }) satisfies Record<keyof typeof import('${specifier}'), true>;\n`;
  });
  writeFileSync(join(app, 'values.ts'), await Promise.all(claims).then((all) => all.join('')));
  runTool('tsc', '--project', app);
}

/** Compiles the app to CommonJS and runs it. `flags` are for the compiler. */
export function checkCommonConsumer(app, ...flags) {
  runTool('tsc', '--project', join(app, 'tsconfig.common.json'), ...flags);
  writeFileSync(join(app, 'common/package.json'), '{ "type": "commonjs" }');
  assert.equal(run(app, process.execPath, 'common/consumer.js'), 'found\n');
}

/** A class that is declared but not exported got there through a member that lacks `@internal`. */
export function checkNoInternals(app) {
  const folder = join(app, 'node_modules/floodpath/dist/types');
  const namesIn = (recursive, pattern) =>
    readdirSync(folder, { recursive })
      .filter((file) => file.endsWith('.d.cts'))
      .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(pattern)])
      .flatMap(([, names]) => names.match(/\w+/g));
  const exported = namesIn(false, /^export (?:type )?\{(.+)\}/gm);
  const classes = namesIn(true, /^declare class (\w+)/gm);
  assert.ok(classes.includes('Grid'));
  assert.deepEqual(
    classes.filter((name) => !exported.includes(name)),
    [],
  );
}
