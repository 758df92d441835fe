// The smoke tests make their grid through `require`, and here they use it through `import`.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import entries from './entries.cjs';

const require = createRequire(import.meta.url);
for (const { specifier, smokeTest } of entries) {
  const imported = await import(specifier);
  assert.deepEqual({ ...require(specifier) }, { ...imported });
  await smokeTest(imported);
}
