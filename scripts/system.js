import { spawnSync } from 'node:child_process';
import which from 'which';

export function onPath(command) {
  return which.sync(command, { nothrow: true });
}

/** Sends the command's output to standard error, so that standard output holds only results. */
export function run(command) {
  return spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
}

/** Installs each group of Debian packages, where that needs no password. One may fail alone. */
export function installPackages(...groups) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  run('apt-get update -q');
  for (const group of groups) run(`apt-get install -qy --no-install-recommends ${group}`);
}
