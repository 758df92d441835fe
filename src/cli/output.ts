import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { printable } from '../formats/wording.js';
import type { Paint } from '../render/text-map.js';

export const EXIT_NO_ROUTE = 1;
export const EXIT_BAD_INPUT = 2;

const CHUNK_LENGTH = 1 << 16;

// Left to itself, picocolors also colours a pipe on Windows and wherever CI is set.
const colors = picocolors.createColors(isatty(process.stdout.fd) && picocolors.isColorSupported);
const COLORS = {
  wall: colors.blue,
  floor: colors.dim,
  cost: colors.yellow,
  route: colors.green,
  endpoint: colors.inverse,
};

export const paint: Paint = (character, role) => COLORS[role](character);

/** Returns false if the reader is behind. */
export function write(content: string | Uint8Array): boolean {
  const stream: NodeJS.WritableStream = process.stdout;
  if (stream instanceof Socket) return stream.write(content);
  try {
    // Node's stream for a file does not notice when a write is cut short, as by a full disk.
    writeFileSync(process.stdout.fd, content);
  } catch (error) {
    leave(error as NodeJS.ErrnoException);
  }
  return true;
}

/** Writes results, a line each, and waits for a slow reader rather than piling them up. */
export async function print(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  write(chunk);
}

export async function printWhole(content: string | Uint8Array): Promise<void> {
  if (typeof content !== 'string' && process.stdout.isTTY) {
    throw new RangeError('this is not text, so it cannot go to a terminal; name a file with --out');
  }
  if (!write(content)) await once(process.stdout, 'drain');
}

/** One line on standard error. File names and arguments pass through here, so it is made safe. */
export function note(message: string): void {
  process.stderr.write(`${printable(message.trim().replaceAll('\n', ' '))}\n`);
}

export function complain(message: string): void {
  note(`floodpath: ${message}`);
}

export function leaveWhenOutputFails(): void {
  process.stdout.on('error', leave);
  // Unless it is heard, a limit on file size kills a program that is saving, without a word.
  process.on('SIGXFSZ', () => undefined);
  // Results still matter when nobody is reading the notes.
  process.stderr.on('error', () => undefined);
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
function leave(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit();
  complain(`cannot write the result: ${error.message}`);
  process.exit(EXIT_BAD_INPUT);
}
