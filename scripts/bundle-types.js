// Replaces the compiler's declarations, one for every source file, with only what the entries expose.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { ENTRIES } from './entries.js';

const folderOf = (file) => basename(dirname(file));

const bundle = await rollup({
  input: Object.fromEntries(ENTRIES.map(({ file, types }) => [folderOf(file), types])),
  plugins: [dts()],
});
for (const file of readdirSync('dist', { recursive: true })) {
  if (file.endsWith('.d.ts')) rmSync(join('dist', file));
}
// The entries share chunks, so that a Grid from one is a Grid to the others. They are CommonJS,
// which both kinds of module may import.
const { output } = await bundle.write({
  dir: 'dist/types',
  entryFileNames: '[name].d.cts',
  chunkFileNames: 'shared/[name].cts',
});

// A bundle forgets that a class such as Route is exported as a type only.
for (const { specifier, file, types, commonTypes } of ENTRIES) {
  const { name, exports } = output.find((chunk) => chunk.isEntry && chunk.name === folderOf(file));
  const values = await import(specifier);
  const list = exports.map((each) => (each in values ? each : `type ${each}`)).join(', ');
  for (const path of [types, commonTypes]) {
    writeFileSync(path, `export { ${list} } from '../types/${name}.cjs';\n`);
  }
}
