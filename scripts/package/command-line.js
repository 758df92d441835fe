import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from '../processes.js';
import { ROOT, run } from './run.js';

const binaryOf = (app) => join(app, 'node_modules/.bin/floodpath');

export function checkSolve(app) {
  const output = run(app, binaryOf(app), 'solve', join(ROOT, 'examples/maps/maze.txt'), '--json');
  assert.equal(JSON.parse(output).cost, 14);
}

export async function checkServe(app) {
  const server = start(binaryOf(app), ['serve', '--port', '0'], { cwd: app });
  try {
    const address = await server.firstLine();
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = readFileSync(join(app, 'node_modules/floodpath/dist/site/index.html'), 'utf8');
    assert.ok((await (await fetch(address)).text()) === page, 'It served another page.');
  } finally {
    await server.stop();
  }
}
