import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAIN, ROOT, expectRefusal, run } from './helpers.js';

let server;
let address;
beforeAll(async () => {
  server = spawn(process.execPath, [MAIN, 'serve', '--port', '0'], { cwd: ROOT });
  address = String(await once(server.stdout, 'data')).trim();
});
afterAll(() => server.kill());

test('serves the site on loopback, and nothing outside it', async () => {
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(`${address}?embed`);
  expect(page.headers.get('content-type')).toMatch(/text\/html/);
  expect(await page.text()).toContain('<title>floodpath</title>');
  expect((await fetch(`${address}..%2fcli/main.js`)).status).toBe(404);
});

test.each([
  ['GET /', 'Range: bytes=5-2', 200],
  ['GET /', 'Range: bytes=-', 200],
  ['GET /', 'Range: bytes=99999999999999999999-', 200],
  ['HEAD /index.html', 'Range: lines=1', 200],
  ['GET /licences.md', 'Accept: */*', 200],
  ['GET /%E0%A4%A', 'Accept: */*', 404],
  ['GET /%00', 'Accept: */*', 404],
  ['OPTIONS *', 'Accept: */*', 404],
  ['GET /', 'not a header', 400],
])('%s with %j gets %i, and the server goes on', async (request, header, status) => {
  const socket = connect(new URL(address).port, '127.0.0.1');
  socket.write(`${request} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n${header}\r\n\r\n`);
  expect((await text(socket)).slice(0, 12)).toBe(`HTTP/1.1 ${status}`);
  expect((await fetch(address, { method: 'HEAD' })).status).toBe(200);
});

test('a visitor who leaves in the middle does not end it', async () => {
  await (await fetch(address)).body.cancel();
  expect((await fetch(address, { method: 'HEAD' })).status).toBe(200);
});

test('a port that is taken or does not exist is refused', () => {
  expectRefusal(run(`serve --port ${new URL(address).port}`), /is in use/);
  expectRefusal(run('serve --port 65536'), /no port 65536/);
});
