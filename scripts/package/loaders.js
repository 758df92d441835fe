// The ways in which a program loads the installed package. Each runs the app's smoke tests.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../browser.js';
import { SCRIPT } from '../entries.js';
import { addPackage } from './install.js';
import { run } from './run.js';

/** Only this check needs it, and it is large, so it is not among the checkout's tools. */
const JEST = 'jest@30.5.2';

export function checkOneCopy(app) {
  run(app, process.execPath, 'one-copy.js');
}

export function checkTwoCopies(app) {
  run(app, process.execPath, '--no-experimental-require-module', 'two-copies.js');
}

export function checkJest(app) {
  addPackage(app, JEST);
  run(app, 'npx', '--no', 'jest');
}

/** Opens a page from a disk. It is not in UTF-8, as an old page may not be. */
export async function checkScript(app) {
  const file = join(app, 'script.html');
  const tag = `<script src="node_modules/floodpath/${SCRIPT.file}"></script>`;
  writeFileSync(file, `<!doctype html><meta charset="windows-1252">${tag}`);
  const modules = await Promise.all(SCRIPT.entries.map(({ specifier }) => import(specifier)));
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    // A name that two entries share would be dropped from the script, and so fails here.
    const names = await page.evaluate('Object.keys(floodpath)');
    assert.deepEqual(names.sort(), modules.flatMap(Object.keys).sort());
    await page.evaluate(runSmokeTests, {
      source: readFileSync(join(app, 'smoke.cjs'), 'utf8'),
      paths: SCRIPT.entries.map(({ specifier }) => specifier.replace('floodpath', '.')),
    });
  } finally {
    await browser.close();
  }
}

/** Runs in the page. */
function runSmokeTests({ source, paths }) {
  const { floodpath } = globalThis;
  const asserting = (holds) => (actual, expected) => {
    if (!holds(actual, expected)) throw new Error(`Expected ${expected}, but got ${actual}.`);
  };
  const modules = {
    floodpath,
    'node:assert/strict': {
      equal: asserting(Object.is),
      match: asserting((text, pattern) => pattern.test(text)),
    },
  };
  const module = {};
  new Function('require', 'module', source)((name) => modules[name], module);
  for (const path of paths) module.exports[path](floodpath);
}
