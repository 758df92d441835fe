import { installPackages, onPath } from '../system.js';

/** The Debian package for each command. */
const NEEDS = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };

function missing() {
  return Object.keys(NEEDS)
    .filter((command) => !onPath(command))
    .map((command) => NEEDS[command])
    .join(' ');
}

if (missing()) installPackages(missing());
if (missing()) {
  console.error(`This check needs more programs. On Debian: sudo apt-get install ${missing()}`);
  process.exitCode = 1;
}
