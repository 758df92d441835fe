// Runs the `js` examples of the docs. In them, `expression; // value` is an assertion.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runNode } from './support/node.js';

const PAGES = [
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
].map((page) => ({ page, text: readFileSync(page, 'utf8') }));

const EXAMPLES = PAGES.flatMap(({ page, text }) =>
  [...text.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code], index) => ({ page, index, code })),
);

test.each(EXAMPLES)('example $index of $page gives the values that it shows', ({ code }) => {
  const checked = code.replace(/^(.+); \/\/ (.+)$/gm, 'assert.deepStrictEqual($1, $2);');
  expect(checked).not.toBe(code);
  const input = `import assert from 'node:assert';\n${checked}`;
  const { status, stderr } = runNode(['--input-type=module'], { input });
  expect(status, stderr).toBe(0);
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('the links of $page lead to files and headings', ({ page, text }) => {
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== '' && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
