// Bundles the compiled modules for those who cannot import them: as CommonJS, and as one script.
// Both hold their dependencies, many of which come only as ES modules.
import { posix, resolve } from 'node:path';
import { build } from 'vite';
import { ENTRIES, SCRIPT } from './entries.js';

/** Without the byte order mark, a page that is not UTF-8 would garble the signs that maps use. */
const BANNER =
  '\uFEFF/*! floodpath, MIT. For the libraries in it, see dist/licences.md in the package. */';

const inDist = (file) => posix.relative('dist', file);
const shared = { configFile: false, logLevel: 'warn' };

await build({
  ...shared,
  // Piscina starts its threads from files of its own.
  ssr: { noExternal: true, external: ['piscina'] },
  build: {
    ssr: true,
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map(({ file, commonFile }) => [inDist(commonFile), file])),
      preserveEntrySignatures: 'strict',
      // The entries share chunks, so that a Grid from one is a Grid to the others.
      output: {
        format: 'cjs',
        strict: true,
        entryFileNames: '[name]',
        chunkFileNames: 'common/[name].cjs',
      },
    },
  },
});

const EVERYTHING = resolve('everything.js');
const everything = {
  name: 'everything',
  resolveId: (id) => (resolve(id) === EVERYTHING ? EVERYTHING : null),
  load: (id) =>
    id === EVERYTHING
      ? SCRIPT.entries.map(({ file }) => `export * from '${file}';`).join('')
      : null,
};

await build({
  ...shared,
  plugins: [everything],
  build: {
    emptyOutDir: false,
    license: { fileName: 'licences.md' },
    lib: {
      entry: EVERYTHING,
      name: 'floodpath',
      formats: ['iife'],
      fileName: () => inDist(SCRIPT.file),
    },
    rolldownOptions: { output: { strict: true, postBanner: BANNER } },
  },
});
