// Runs the course's programs as a student would, each with its own language's tools.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';

async function outputOf(command, args, cwd) {
  const { stdout, stderr } = await promisify(execFile)(command, args, { cwd, timeout: 60_000 });
  expect(stderr).toBe('');
  return stdout;
}

/** The lines that a program prints. Its file's name says which language it is in. */
export async function runProgram(file, text) {
  const folder = await mkdtemp(join(tmpdir(), 'floodpath-program-'));
  try {
    await writeFile(join(folder, file), text);
    const ending = file.split('.').at(-1);
    if (ending === 'c') {
      await outputOf('gcc', ['-std=c99', '-Wall', '-Werror', file, '-o', 'program'], folder);
    }
    const [command, ...args] = {
      js: [process.execPath, file],
      c: [join(folder, 'program')],
      py: ['python3', file],
    }[ending];
    return (await outputOf(command, args, folder)).trimEnd().split(/\r?\n/);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs a program's files, given as `{ name: text }`. They must all print the trace returned. */
export async function sharedTrace(texts) {
  const traces = await Promise.all(Object.entries(texts).map((file) => runProgram(...file)));
  for (const trace of traces) expect(trace).toEqual(traces[0]);
  return traces[0];
}

/** The trace of a program as it stands on the page, which must offer exactly these languages. */
export async function traceOnPage(page, name, endings = ['js', 'c', 'py']) {
  const files = await page
    .locator(`[data-program^="${name}."]`)
    .evaluateAll((all) => all.map((each) => [each.dataset.program, each.textContent]));
  expect(files.map(([file]) => file)).toEqual(endings.map((ending) => `${name}.${ending}`));
  return sharedTrace(Object.fromEntries(files));
}
