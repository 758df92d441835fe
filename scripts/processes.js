// Programs and folders that last only as long as a check.
import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Only catches hangs. */
export const TIMEOUT = 600_000;

// Otherwise the listeners to 'exit' would not run.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'floodpath-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts a program in a process group of its own, so that stopping it stops its children too. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { ...options, detached: true, timeout: TIMEOUT });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  child.on('error', ({ message }) => (errors += message));
  const closed = new Promise((resolve) => child.on('close', resolve));
  const line = new Promise((resolve) => createInterface(child.stdout).once('line', resolve));
  const kill = () => {
    try {
      process.kill(-child.pid);
    } catch {
      // It has ended already.
    }
  };
  process.prependListener('exit', kill);

  /** Waits for `work`, but fails with the program's own words if it ends first. */
  const whileRunning = (work) =>
    Promise.race([work, closed.then(() => Promise.reject(Error(`${program} ended:\n${errors}`)))]);
  return {
    whileRunning,
    firstLine: () => whileRunning(line),
    async stop() {
      process.off('exit', kill);
      kill();
      await closed;
    },
  };
}
