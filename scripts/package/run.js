import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { TIMEOUT } from '../processes.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Returns a program's standard output. If it fails, throws with all that it printed. */
export function run(cwd, program, ...args) {
  const options = { cwd, encoding: 'utf8', timeout: TIMEOUT };
  const { error, status, stdout, stderr } = spawnSync(program, args, options);
  assert.ifError(error);
  assert.ok(status === 0, `${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Runs one of the checkout's development tools. */
export function runTool(name, ...args) {
  return run(ROOT, 'npx', '--no', '--', name, ...args);
}
