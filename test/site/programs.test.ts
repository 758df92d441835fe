// Every file in course/ is a program that a student could open and run.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedTrace } from '../support/programs.js';
import { visit } from './browser.js';

const LESSONS = ['maze', 'flood', 'astar', 'jps', 'flow', 'navmesh'];
const TEXTS = Object.fromEntries(
  readdirSync('course')
    .filter((file) => !file.endsWith('.md'))
    .map((file) => [file, readFileSync(`course/${file}`, 'utf8')]),
);
const NAMES = [...new Set(Object.keys(TEXTS).map((file) => file.split('.')[0]))];

test.each(NAMES)('%s prints the same in every language, with its path too', async (name) => {
  const files = Object.entries(TEXTS).filter(([file]) => file.startsWith(`${name}.`));
  const showPath = (text) =>
    text.replace(/(?<=SHOW_PATH = )\w+/, (no) => ({ false: 'true', 0: '1', False: 'True' })[no]);
  const trace = await sharedTrace(Object.fromEntries(files));
  const withPath = await sharedTrace(
    Object.fromEntries(files.map(([file, text]) => [file, showPath(text)])),
  );
  expect(trace.at(-1)).toMatch(/^cost \d/);
  expect(withPath.length > trace.length).toBe(files[0][1].includes('SHOW_PATH'));
});

test('each is narrow enough for the page, and the JavaScript imports nothing', () => {
  for (const [file, text] of Object.entries(TEXTS)) {
    expect(
      text.split('\n').filter((line) => line.length > 76),
      file,
    ).toEqual([]);
    if (file.endsWith('.js')) expect(text, file).not.toMatch(/\b(import|require)\b/);
  }
});

test('the lessons offer those very files', async () => {
  const offered = {};
  for (const lesson of LESSONS) {
    const programs = await (
      await visit(`#/${lesson}`)
    )
      .locator('[data-program]')
      .evaluateAll((all) => all.map((each) => [each.dataset.program, each.textContent]));
    Object.assign(offered, Object.fromEntries(programs));
  }
  expect(offered).toEqual(TEXTS);
});
