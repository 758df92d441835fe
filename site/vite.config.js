import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { tracePrograms } from '../scripts/trace-programs.js';

/** Makes the browser itself hold the page to its promise of fetching nothing. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  'worker-src blob: data:',
  'img-src blob: data:',
].join('; ');

const forbidFetching = {
  name: 'forbid-fetching',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`),
};

export default defineConfig({
  plugins: [tracePrograms, viteSingleFile(), forbidFetching],
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: 'licences.md' },
  },
});
