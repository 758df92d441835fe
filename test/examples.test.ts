import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../scripts/browser.js';
import { runNode } from './support/node.js';

test.each([
  ['keys-and-doors', /^18 steps, by way of S a S A b A S B E\n$/],
  ['knight', /^.* 3 leaps.\n.* 4 leaps.\n.* 6 leaps.\n\(100, 100\) takes 68 leaps.\n$/],
  ['first-route', /^5 \[\n +\{ x: 0, y: 1 \},/],
  [
    'battle',
    /^soldier: 200 of 200 arrived.\ntank: 70 of 70 .*\nwalker: 29 of 29 .*\nboat: 1 of 1 .*\n43 buildings went up.*\n\d+ frames: median [\d.]+ ms, 99th percentile [\d.]+ ms, worst [\d.]+ ms.\n$/,
  ],
])('examples/%s.js runs', (name, output) => {
  const { status, stdout, stderr } = runNode([`examples/${name}.js`]);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(output);
});

test('examples/web-worker answers from its worker', async () => {
  const server = await createServer({
    root: 'examples/web-worker',
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await expect
    .poll(() => page.locator('output').textContent())
    .toBe('The route is found, at cost 1001.');
});
