// The tests run the course's programs in C and Python too.
import { spawnSync } from 'node:child_process';
import { installPackages } from './system.js';

const NEEDS = [
  { command: 'gcc', args: ['-E', '-'], input: '#include <stdio.h>', packages: 'gcc libc6-dev' },
  { command: 'python3', args: ['-'], input: 'print(f"{1}")', packages: 'python3' },
];

function missing() {
  return NEEDS.filter(
    ({ command, args, input }) => spawnSync(command, args, { input }).status !== 0,
  );
}

const wanted = missing().map(({ packages }) => packages);
if (wanted.length > 0) installPackages(...wanted);
for (const { command, packages } of missing()) {
  console.error(
    `The tests need ${command}. Install it (Debian: sudo apt-get install ${packages}).`,
  );
  process.exitCode = 1;
}
