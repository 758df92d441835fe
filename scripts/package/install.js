// The ways in which the package reaches a user. None of them writes in the checkout.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run } from './run.js';

const LEFT_OUT = ['.git', 'dist', 'node_modules'];

/** Commits a copy of the working tree, so that uncommitted work is checked too. Returns its URL. */
export function copyRepository(copy) {
  const filter = (path) => path === ROOT || !LEFT_OUT.includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, filter });
  const settings = ['user.name=check', 'user.email=check@localhost', 'commit.gpgSign=false'];
  const git = (...args) => run(copy, 'git', ...settings.flatMap((each) => ['-c', each]), ...args);
  git('init');
  git('add', '.');
  git('commit', '--message', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

/** Packs the copy, with a leftover of an earlier build in its way. */
export function pack(copy) {
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  mkdirSync(join(copy, 'dist'));
  writeFileSync(join(copy, 'dist/stale.js'), '');
  const [{ filename, files }] = JSON.parse(run(copy, 'npm', 'pack', '--json', '--silent'));
  return { tarball: join(copy, filename), files: files.map(({ path }) => path) };
}

/** Makes a project like a user's, which depends on the package from `source`. */
export function installApp(app, source) {
  cpSync(new URL('app', import.meta.url), app, { recursive: true });
  addPackage(app, source);
}

export function addPackage(app, source) {
  run(app, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', source);
}
