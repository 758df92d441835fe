import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, expectRefusal, run } from './helpers.js';

const UNCLEAR = 'test/formats/unclear';
const textOf = (name: string) => readFileSync(join(ROOT, UNCLEAR, name), 'utf8');

/** Each set of flags that a message offers, as a shell would split it. */
function offersIn(message: string): string[][] {
  return [...message.matchAll(/(?:try|choose from|\),(?: or)?) (--.*?) \(/g)].map(([, flags]) =>
    (flags.match(/'[^']*'|"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^(['"])(.*)\1$/, '$2')),
  );
}

test.each<[string, (number | null)[], string[]?]>([
  [textOf('one-is-open.txt'), [6]],
  [textOf('border-gaps.txt'), [16]],
  [textOf('border-gaps.txt'), [16], ['--row-col']],
  [textOf('zero-drawn-walls.txt'), [17]],
  [textOf('tiled-export.csv'), [6, 2]],
  ['2\n1 2\nSE\n1 4\nS..E\n', [1, 3]],
  ['3 3 2\nS..\n...\n...\n...\n...\n..E\n', [5, 5]],
  ["S'E\n#.#", [null, 2]],
  ['2 0 1\n1 0 3', [3, null, 3]],
  ['100,\n100,', [1]],
  ['a = [[0,0,0],[0,1,0]]\nb = [[0,0,0],[1,1,0],[0,0,0]]', [3, 4]],
])('the flags offered for %j give routes of %j steps', (text, steps, flags = []) => {
  const solve = (more: string[]) => run(['solve', '-', '--json', ...flags, ...more], text);
  const answers = offersIn(solve([]).stderr).map(solve);
  expect(answers.map(({ stdout }) => JSON.parse(stdout).steps)).toEqual(steps);
});

test('the gaps are not offered to someone who has given the ends', () => {
  const { stderr } = run('solve - --from 1,1 --to 3,1', textOf('border-gaps.txt'));
  expect(stderr).toMatch(/# is a wall\n/);
});

test('an option that a reader names is worded as its flag', () => {
  expectRefusal(run('solve - --layer a', 'S.E'), /input: --layer does not apply/);
  expectRefusal(run('solve - --start-mark Q', '..E'), /that --start-mark names/);
});

test.each(['mouse-open.maz', 'mouse-2x2.num', 'side-table.csv'])(
  '%s is refused by name, with no flag to try',
  (name) => {
    expectRefusal(run(['solve', join(UNCLEAR, name)]), /^(?!.* --[a-z]).*micromouse/);
  },
);

test('a length of 0 in a scenario means that there is no route', () => {
  const { status, stdout } = run(['scen', join(UNCLEAR, 'split.map.scen')]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 of 1')]);
  const open = 'version 1\n0 a 10 6 0 0 3 0 0';
  expect(run('scen - --map examples/maps/yard.map', open).status).toBe(1);
});
