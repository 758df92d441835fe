import { type BigIntStats, constants, fstatSync, statSync } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { STANDARD_INPUT, fileError, companionsRead } from './input.js';
import { printWhole } from './output.js';

export const STANDARD_OUTPUT = '-';
const WRITABLE_BY_ANYONE = 0o222;

/** Returns the extension in lower case. Call it before the work, so that a bad name wastes none. */
export function checkExtension<Extension extends string>(
  path: string,
  allowed: readonly Extension[],
): Extension {
  const extension = allowed.find((candidate) => candidate === extname(path).toLowerCase());
  if (extension !== undefined) return extension;
  throw new RangeError(`${path}: cannot write this kind of file; end it in ${allowed.join(', ')}`);
}

/**
 * A result is not a map, so writing it over the map, or over a file that was read with it, would lose
 * that. Call it once the map is read. Files are compared, not names, so that no link hides one.
 */
export function checkNotInput(out: string | undefined, map: string): void {
  const target = out === undefined || out === STANDARD_OUTPUT ? undefined : identityOf(out);
  if (target === undefined) return;
  const input = [map, ...companionsRead].find((path) => identityOf(path) === target);
  if (input === undefined) return;
  const what = input === map ? 'the map itself' : 'a file that the map needs';
  throw new RangeError(`${String(out)} is ${what}; give --out another name`);
}

/** Only a plain file has one. Whatever else is wrong with a path, reading or writing it will say. */
function identityOf(path: string): string | undefined {
  let stats: BigIntStats;
  try {
    const options = { bigint: true } as const;
    stats = path === STANDARD_INPUT ? fstatSync(0, options) : statSync(path, options);
  } catch {
    return undefined;
  }
  return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

/** Replaces the file only once the new one is completely written. `-` is standard output. */
export async function saveFile(path: string, content: string | Uint8Array): Promise<void> {
  if (path === STANDARD_OUTPUT) return printWhole(content);
  try {
    const stats = await stat(path).catch(() => undefined);
    // Renaming over a pipe or a device would destroy it.
    if (stats && !stats.isFile()) {
      await writeFile(path, content);
      return;
    }
    // Renaming asks leave only of the folder, and root is never refused.
    if (stats && !(stats.mode & WRITABLE_BY_ANYONE)) throw new Error('this file is read-only');
    if (stats) await access(path, constants.W_OK);
    // The library's own write does not notice when it is cut short, as by a full disk.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- it does wait for this
    await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, content) });
  } catch (error) {
    throw fileError(error, path);
  }
}
