import { expect, test } from 'vitest';
import { expectRefusal, run } from './helpers.js';

const mapOf = (head: string) => `<map ${head} infinite="1" width="9" height="9"
    tilewidth="32" tileheight="16" staggeraxis="y" staggerindex="odd">
  <layer name="Ground"><data encoding="csv">
    <chunk x="-1" y="1" width="3" height="2">1,1,1,2,1,1</chunk>
  </data></layer>
</map>`;
const STAGGERED = mapOf('orientation="staggered"');
const HEXAGONAL = mapOf('orientation="hexagonal" hexsidelength="8"');

function routeOn(map: string, flags = '') {
  const { stdout } = run(`solve - --wall 2 --from -1,1 --to 0,1 --json${flags}`, map);
  return (JSON.parse(stdout) as { path: { x: number; y: number }[] }).path
    .map(({ x, y }) => [x, y])
    .join(' ');
}

test("routes on shifted rows are in the editor's coordinates", () => {
  expect(routeOn(STAGGERED)).toBe('-1,1 0,2 0,1');
  expect(routeOn(STAGGERED, ' --moves 8 --cut-corners one')).toBe('-1,1 0,1');
  expect(routeOn(HEXAGONAL, ' --moves 4')).toBe('-1,1 0,1');
});

test("a staggered map's field has the editor's rows and columns", () => {
  expect(run('field - --wall 2 --from -1,1', STAGGERED).stdout).toBe('0 2 4\n# 1 3\n');
});

test('what a staggered map cannot do is refused in its own coordinates', () => {
  const outside = run('solve - --wall 2 --from 1,0', STAGGERED);
  expectRefusal(outside, /\(1,0\) is outside the map.* from \(-1,1\) to \(1,2\)/);
  expectRefusal(run('solve - --wall 2 --any-angle', STAGGERED), /staggered map; use --smooth/);
});
