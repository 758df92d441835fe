import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const MOST_BYTES = 22_500;
const CORE = /\/node_modules\/floodpath\/dist\/(collections|grid|search|kernels|queries)\//;

/** Builds the app's page, which imports only Grid and findPath. Returns its gzipped script size. */
export async function checkBundle(app) {
  const { output } = await build({ root: app, logLevel: 'warn', build: { write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  assert.ok(modules.some((id) => CORE.test(id)));
  assert.deepEqual(
    modules.filter((id) => id.includes('/node_modules/') && !CORE.test(id)),
    [],
  );
  const bytes = gzipSync(chunks.map(({ code }) => code).join('')).length;
  assert.ok(bytes <= MOST_BYTES, `The script is ${bytes} bytes gzipped, over ${MOST_BYTES}.`);
  return bytes;
}
