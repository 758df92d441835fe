// Writing a result loses nothing, and says when it is cut short.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MAIN, ROOT, expectRefusal, openGround } from './helpers.js';

const MAP = 'S,12\n3,E\n';

let folder;
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), 'utf8');
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'floodpath-'));
  writeFileSync(at('m.csv'), MAP);
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a line as a user would type it, in the folder. */
function shell(line) {
  const script = `floodpath() { "$NODE" "$MAIN" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, MAIN: join(ROOT, MAIN) };
  return spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8', timeout: 100_000 });
}

test.each([
  'field link.csv --out m.csv',
  'field m.csv --out link.csv',
  'field m.csv --out here/m.csv',
  'field twin.csv --out m.csv',
  'field - --out m.csv < m.csv',
  'prepare here/link.csv --out m.csv',
  'convert link.csv --as text --lossy --out m.csv',
])('%s leaves the map alone', (line) => {
  symlinkSync('m.csv', at('link.csv'));
  symlinkSync('.', at('here'));
  linkSync(at('m.csv'), at('twin.csv'));
  expectRefusal(shell(`floodpath ${line}`), /is the map itself/);
  expect(read('m.csv')).toBe(MAP);
});

test("a map's tileset is left alone too", () => {
  const tileset = '<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>';
  writeFileSync(at('t.tsx'), tileset);
  writeFileSync(
    at('town.tmx'),
    '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">' +
      '<tileset firstgid="1" source="t.tsx"/>' +
      '<layer name="Walls" width="2" height="1"><data encoding="csv">0,1</data></layer></map>',
  );
  expectRefusal(shell('floodpath prepare town.tmx --layer Walls --out t.tsx'), /the map needs/);
  expect(read('t.tsx')).toBe(tileset);
});

test('convert rewrites a map in place if nothing is lost', () => {
  writeFileSync(at('m.txt'), '0 1\n0 0\n');
  expect(shell('floodpath convert m.txt m.txt').status).toBe(0);
  expect(read('m.txt')).toBe('.#\n..\n');
});

test('a read-only file is not replaced', () => {
  writeFileSync(at('kept.csv'), 'mine');
  chmodSync(at('kept.csv'), 0o444);
  expectRefusal(shell('floodpath field m.csv --out kept.csv'), /kept.csv: this file is read-only/);
  expect(read('kept.csv')).toBe('mine');
});

test.each([
  'generate caves --size 400x400 --seed 1',
  'convert big.txt',
  'field big.txt',
  'solve big.txt',
  'solve --help',
])('%s is exit 2 when its output is cut short', (line) => {
  writeFileSync(at('big.txt'), openGround(60, 60));
  const { status, stderr } = shell(`ulimit -f 1; floodpath ${line} > out.txt`);
  expect(status).toBe(2);
  expect(stderr).toMatch(/floodpath: cannot write the result/);
});

test('--out keeps the old file when the new one is cut short', () => {
  writeFileSync(at('old.txt'), 'mine');
  const line = 'ulimit -f 8; floodpath generate caves --size 400x400 --out old.txt';
  expectRefusal(shell(line), /old.txt: file too large/);
  expect([read('old.txt'), readdirSync(folder).sort()]).toEqual(['mine', ['m.csv', 'old.txt']]);
});

test('--out - is standard output', () => {
  const piped = shell('floodpath prepare m.csv --out - | floodpath solve m.csv --index - --json');
  expect(JSON.parse(piped.stdout).cost).toBe(4);
  expect(shell('floodpath generate rooms --size 9x9 --out - > r.txt').status).toBe(0);
  expect(read('r.txt')).toMatch(/^(.{9}\n){9}$/);
  expect(readdirSync(folder).sort()).toEqual(['m.csv', 'r.txt']);
});
