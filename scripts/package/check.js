// Checks the package as users get it: packed or from git, and installed outside the checkout.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkBundle } from './bundle.js';
import { checkServe, checkSolve } from './command-line.js';
import { checkFiles, checkLockFile } from './contents.js';
import { copyRepository, installApp, pack } from './install.js';
import { checkJest, checkOneCopy, checkScript, checkTwoCopies } from './loaders.js';
import { runTool } from './run.js';
import { checkCommonConsumer, checkConsumer, checkNoInternals } from './types.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'floodpath-')));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const copy = join(folder, 'repository');
const gitUrl = copyRepository(copy);

async function checkInstalled(t, app, source) {
  installApp(app, source);
  await t.test('the command line solves a maze', () => checkSolve(app));
  await t.test('it serves the site', () => checkServe(app));
  await t.test('import and require give one copy of every entry', () => checkOneCopy(app));
}

test('the lock files name no registry', () => {
  ['package-lock.json', 'bench/package-lock.json'].forEach(checkLockFile);
});

test('from a tarball', async (t) => {
  const { tarball, files } = pack(copy);
  const app = join(folder, 'from-tarball');
  await t.test('it holds what is needed and no more', () => checkFiles(files));
  await t.test('publint passes', () => void runTool('publint', 'run', tarball, '--strict'));
  await t.test('attw passes', () => void runTool('attw', tarball));
  await checkInstalled(t, app, tarball);
  await t.test('a grid from the CommonJS copy works or is refused', () => checkTwoCopies(app));
  await t.test('Jest loads every entry', () => checkJest(app));
  await t.test('a script tag defines floodpath', () => checkScript(app));
  await t.test("strict TypeScript compiles without Node's types", () => checkConsumer(app));
  await t.test('it compiles to CommonJS', () => checkCommonConsumer(app));
  await t.test('and with the old module resolution', () => {
    checkCommonConsumer(app, '--moduleResolution', 'node10', '--ignoreDeprecations', '6.0');
  });
  await t.test('the types show no internal class', () => checkNoInternals(app));
  await t.test('an app that only finds routes is small', async (t) => {
    t.diagnostic(`${await checkBundle(app)} bytes gzipped`);
  });
});

test('from a git URL', (t) => checkInstalled(t, join(folder, 'from-git'), gitUrl));
