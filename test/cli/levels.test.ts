import { expect, test } from 'vitest';
import { run } from './helpers.js';

const FAULTS = 'test/fixtures/faults';

test("a level's doubt is worded with flags that settle it", () => {
  const { stderr } = run(`solve ${FAULTS}/tiled-shapes-unread.tmx`);
  const flags = /collision shapes; try (.*?) \(/.exec(stderr)?.[1];
  expect(run(`solve ${FAULTS}/tiled-shapes-unread.tmx ${flags}`).stdout).toMatch(
    /^##S\n\.#\*\n\.#E/,
  );
});

test('large tiles and ruled lines have flags', () => {
  const moved = run(`solve ${FAULTS}/tiled-tileoffset.tmx --whole-tiles`);
  expect(moved.stdout).toMatch(/^\.\.\.\n\.#S\n/);
  expect(run(`solve ${FAULTS}/tile-lines.png --grid-lines keep`).stdout).toContain('64 steps');
});

test("a layer's name is offered as a shell takes it", () => {
  const layer = (name: string) => `<layer name="${name}"><data encoding="csv">0,7</data></layer>`;
  const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    ${layer("Bob's")}${layer("$5 o'clock")}</map>`;
  const { stderr } = run('info -', map);
  expect(stderr).toContain(`--layer "Bob's"`);
  expect(stderr).toContain(`--layer '$5 o'\\''clock'`);
});
