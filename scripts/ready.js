import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Installs a folder's packages, unless they are newer than its lock file. */
export function install(folder = '.') {
  const installed = changedAt(folder, 'node_modules/.package-lock.json');
  if (installed >= changedAt(folder, 'package-lock.json')) return;
  npm(folder, 'ci --include=dev --ignore-scripts --no-audit --no-fund');
}

/** Builds, unless the last build is newer than every source file. */
export function build() {
  const newest = Math.max(...['src', 'site', 'course', 'examples'].map(newestIn));
  if (changedAt('dist/site/index.html') < newest) npm('.', 'run --silent build');
}

function changedAt(...path) {
  return statSync(join(ROOT, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function newestIn(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  return Math.max(...names.map((name) => changedAt(folder, name)));
}

/** Sends npm's output to standard error, so that standard output holds only results. */
function npm(folder, command) {
  const options = { cwd: join(ROOT, folder), shell: true, stdio: ['ignore', 2, 2] };
  const { status } = spawnSync(`npm ${command}`, options);
  if (status !== 0) process.exit(status ?? 1);
}
