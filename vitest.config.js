import { defineConfig } from 'vitest/config';
import { tracePrograms } from './scripts/trace-programs.js';

const LIBRARY = 'test/{check,engine,formats,mazes,navmesh,render}/**/*.test.ts';

export default defineConfig({
  plugins: [tracePrograms],
  test: {
    // The limits only catch hangs. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core spare, which on two cores means one file at a time.
    maxWorkers: '100%',
    // Node runs built files faster as they are.
    server: { deps: { external: [/\/dist\/.+\.js$/] } },
    projects: [
      // These need no build and no browser. Files share a process, so the library is loaded once.
      { extends: true, test: { name: 'source', include: [LIBRARY], isolate: false } },
      // These stay isolated, as importing test/site/browser.ts is what registers its hooks.
      {
        extends: true,
        test: { name: 'built', include: ['test/**/*.test.ts'], exclude: [LIBRARY] },
      },
    ],
  },
});
