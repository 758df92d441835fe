import { FormatError } from '../format-error.js';
import { Source } from '../source.js';
import type { LevelOptions } from '../options.js';
import { printable, quote } from '../wording.js';

const MAX_PATH_SHOWN = 200;

/** Opens a file that the map refers to. `kind` is as "tileset". */
export function openExternal(
  map: Source,
  { readFile }: LevelOptions,
  kind: string,
  path: string,
): Source {
  const input = readFile?.(path);
  // Not through `quote` unless absurdly long: it would cut off the file's name.
  const shown = path.length > MAX_PATH_SHOWN ? quote(path) : printable(path);
  if (input === undefined) {
    throw map.error(`the ${kind} ${shown} is missing; supply it with the map`);
  }
  return new Source(input, shown);
}

/** The path, from the map's folder, of a file that the file at `from` refers to. */
export function resolvePath(path: string, from = ''): string {
  const slashed = path.replaceAll('\\', '/');
  if (/^(\/|\w+:)/.test(slashed)) return slashed;
  const parts: string[] = [];
  for (const part of [...from.split('/').slice(0, -1), ...slashed.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Holds back the error of a file that may turn out not to be needed. */
export function attempt<Result>(read: () => Result): Result | FormatError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

/** A held error's message, to go inside another message about the same map. */
export function problemOf({ name }: Source, { explanation }: FormatError): string {
  return name && explanation.startsWith(`${name}: `)
    ? explanation.slice(name.length + 2)
    : explanation;
}
