import { createReadStream, readFileSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FormatError, type LoadedMap, type ReadMapOptions, readMap } from '../formats/index.js';
import { MAX_FILE_SIZE, fileTooBig } from '../formats/limits.js';

export const STANDARD_INPUT = '-';

/** The tilesets and levels that maps have named so far. */
export const companionsRead = new Set<string>();

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

export async function loadMap(
  path: string,
  options: ReadMapOptions,
  read = readMap,
): Promise<LoadedMap> {
  const readFile = (name: string): Uint8Array | undefined =>
    readCompanion(resolve(dirname(path), name));
  return read(await readBytes(path), { ...options, name: nameOf(path), readFile });
}

/** A tileset or level that a map names. Only a plain file will do: a device might never end. */
function readCompanion(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_FILE_SIZE) throw new Error(fileTooBig(MAX_FILE_SIZE));
    companionsRead.add(path);
    return readFileSync(path);
  } catch (error) {
    throw fileError(error, path);
  }
}

export async function readBytes(path: string, limit = MAX_FILE_SIZE): Promise<Uint8Array> {
  try {
    if (path === STANDARD_INPUT) return await collect(process.stdin, limit);
    const stats = await stat(path);
    if (stats.isDirectory()) throw new Error('this is a folder, not a file');
    if (stats.size > limit) throw new Error(fileTooBig(limit));
    return await collect(createReadStream(path, { highWaterMark: 1 << 20 }), limit);
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The system's own words for a failure, after the file's name. */
export function fileError(error: unknown, path: string): FormatError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new FormatError(getSystemErrorMap().get(errno)?.[1] ?? message, { file: nameOf(path) });
}

/** Counts as it reads, because a pipe has no size to ask for, and may never end. */
async function collect(stream: AsyncIterable<Buffer>, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) throw new Error(fileTooBig(limit));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
