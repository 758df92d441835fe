import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import semver from 'semver';
import { ENTRIES, SCRIPT } from '../entries.js';
import { ROOT } from './run.js';

const REQUIRED = [
  'LICENSE',
  'README.md',
  'README.zh-CN.md',
  'package.json',
  'CONTRIBUTING.md',
  'docs/which-call.md',
  'docs/reference/floodpath.md',
  'dist/site/index.html',
  'dist/site/licences.md',
  'dist/licences.md',
  SCRIPT.file,
  ...ENTRIES.flatMap(({ types, commonFile, commonTypes }) => [types, commonFile, commonTypes]),
].map(posix.normalize);
const GUIDE = /^(docs|course|examples)\//;
const CHUNK = /^dist\/(types\/.+\.d\.cts|common\/.+\.cjs)$/;

export function checkFiles(files) {
  const missing = REQUIRED.filter((file) => !files.includes(file));
  const needless = files.filter(
    (file) => !REQUIRED.includes(file) && !GUIDE.test(file) && !isBuilt(file),
  );
  assert.deepEqual({ missing, needless }, { missing: [], needless: [] });
}

function isBuilt(file) {
  const [, name] = /^dist\/(.+)\.js$/.exec(file) ?? [];
  return name ? existsSync(join(ROOT, `src/${name}.ts`)) : CHUNK.test(file);
}

/** An address in the lock file would send everyone to the registry of whoever wrote it. */
export function checkLockFile(file) {
  const { packages } = readJson(file);
  const addresses = Object.values(packages).flatMap(({ resolved }) => resolved ?? []);
  assert.deepEqual(addresses, []);
}

/** Every version of Node that the package allows must suit all that is installed with it. */
export function checkEngines() {
  const ours = readJson('package.json').engines.node;
  const stricter = Object.entries(readJson('package-lock.json').packages)
    .filter(([, { dev, engines }]) => !dev && !semver.subset(ours, engines?.node ?? '*'))
    .map(([path, { engines }]) => `${path}: ${engines.node}`);
  assert.deepEqual(stricter, []);
}

function readJson(file) {
  return JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
}
