import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type IncomingMessage, type Server, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { note, print } from './output.js';
import { parseWholeNumber } from './whole-number.js';

const SITE = fileURLToPath(new URL('../site/', import.meta.url));
const PAGE = `${SITE}index.html`;
const HTML = { file: PAGE, type: 'text/html' };
/** The whole site, by address. */
const FILES = new Map([
  ['/', HTML],
  ['/index.html', HTML],
  ['/licences.md', { file: `${SITE}licences.md`, type: 'text/markdown' }],
]);
const LOOPBACK = '127.0.0.1';
/** Browsers keep saved work by port, so the default is the same every time. */
const USUAL_PORT = 4747;
const ANY_FREE_PORT = 0;
const LAST_PORT = 65_535;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the course and the playground to this computer')
    .option('--port <n>', `0 for any free port (default: ${USUAL_PORT})`, parseWholeNumber)
    .addHelpText('after', '\nExamples:\n  floodpath serve\n  floodpath serve --port 8080')
    .action(serve);
}

async function serve({ port }: { port?: number }): Promise<void> {
  if (!existsSync(PAGE)) throw new Error('the site is not built; run npm run build');
  if (port !== undefined && port > LAST_PORT) {
    throw new RangeError(`there is no port ${port}; use one up to ${LAST_PORT}`);
  }
  const server = createServer((request, response) => void answer(request, response));
  if (!(await listen(server, port ?? USUAL_PORT))) {
    if (port !== undefined) throw new Error(`port ${port} is in use; choose another, or 0 for any`);
    note(`Port ${USUAL_PORT} is in use, so another was chosen.`);
    await listen(server, ANY_FREE_PORT);
  }
  await print([`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`]);
  note('Open that address in a browser. Ctrl+C stops the server.');
  note(`To hand the course out, copy this one file: ${PAGE}`);
}

/** Nothing of a request is read but its path, so none can do harm. A range gets the whole file. */
async function answer({ url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
  const entry = FILES.get(url.split('?')[0]);
  // It is missing for a moment while the site is rebuilt.
  const content = entry && (await readFile(entry.file).catch(() => undefined));
  response.statusCode = content ? 200 : entry ? 503 : 404;
  if (content) response.setHeader('Content-Type', `${entry.type}; charset=utf-8`);
  response.setHeader('Cache-Control', 'no-store').end(content);
}

/** Returns false if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
