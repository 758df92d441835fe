import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { installPackages, onPath, run } from './system.js';

const COMMANDS = [
  // The same engine without the browser's own interface, which is costly to start for every test.
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const HOW_TO_GET_ONE = `The site's tests need Chromium or Chrome, and none could be found or installed.
Install one (Debian: sudo apt-get install chromium; anywhere: npx playwright-core install chromium),
or set CHROME_PATH to its executable.`;

/** The path of Chromium or Chrome, or null. */
export function findBrowser() {
  const setting = process.env.CHROME_PATH;
  if (setting) {
    const path = onPath(setting);
    if (path) return path;
    throw new Error(`CHROME_PATH is ${setting}, which is not a program. Correct it or unset it.`);
  }
  const places = [...USUAL_PLACES, chromium.executablePath()];
  return COMMANDS.map(onPath).find(Boolean) ?? places.find(existsSync) ?? null;
}

export function requireBrowser() {
  const path = findBrowser();
  if (path === null) throw new Error(HOW_TO_GET_ONE);
  return path;
}

export function launchBrowser() {
  const args = ['--disable-background-networking', '--disable-quic', '--disable-gpu'];
  return chromium.launch({ executablePath: requireBrowser(), args });
}

/** Tries the system's package, where that needs no password, and then Playwright's own build. */
export function installBrowser() {
  // Not every system has the headless shell.
  installPackages('chromium fonts-noto-cjk', 'chromium-headless-shell');
  if (findBrowser() === null && onPath('npx'))
    run('npx playwright-core install --no-shell chromium');
}
