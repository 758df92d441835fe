// Holds the reference pages to the built package: its exports and its flags.
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ENTRIES } from '../scripts/entries.js';
import { run } from './cli/helpers.js';
import { runNode } from './support/node.js';

/** The text under each second-level heading. The text above the first is under ''. */
function sectionsOf(page: string): Map<string, string> {
  const [opening, ...sections] = readFileSync(page, 'utf8').split(/^## /m);
  return new Map([['', opening], ...sections.map((text) => [text.split('\n')[0], text] as const)]);
}

function matches(text: string, pattern: RegExp): string[] {
  return text.match(pattern) ?? [];
}

test('docs/reference is what `npm run reference` writes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'floodpath-reference-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { status, stderr } = runNode(['scripts/reference.js', folder]);
  expect(status, stderr).toBe(0);
  const pagesIn = (place: string) =>
    readdirSync(place).map((name) => [name, readFileSync(join(place, name), 'utf8')]);
  expect(pagesIn(folder)).toHaveLength(ENTRIES.length + 1);
  expect(pagesIn('docs/reference')).toEqual(pagesIn(folder));
});

describe('docs/command-line.md', () => {
  const sections = sectionsOf('docs/command-line.md');
  const help = run('--help').stdout;
  const commands = matches(help, /(?<=^ {2})\w+(?= \[options\])/gm);
  const shared = [...sections].filter(([heading]) => !commands.includes(heading));

  function missingFlags(helpText: string, ownText: string): string[] {
    const flags = matches(helpText, /(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(flags).toContain('--help');
    const text = [ownText, ...shared.map(([, each]) => each)].join('\n');
    const listed = matches(text.replace(/^```.*?^```$/gms, ''), /--[\w-]+/g);
    return flags.filter((flag) => !listed.includes(flag));
  }

  test("has the program's own flags", () => {
    expect(commands).toContain('solve');
    expect(missingFlags(help, '')).toEqual([]);
  });

  test.each(commands)('has every flag of %s, in its section or a shared one', (command) => {
    expect([...sections.keys()]).toContain(command);
    expect(missingFlags(run([command, '--help']).stdout, sections.get(command))).toEqual([]);
  });
});
