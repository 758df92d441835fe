import type { Doubt, ReadingChoice } from './doubts.js';

interface Circumstances {
  file?: string;
  line?: number;
  doubt?: Doubt;
  /** The problem again, with flags in place of options. */
  inFlags?: string;
}

/**
 * A file that cannot be read. The message gives the file, the line and the cause, and any advice as
 * the command line's flags.
 */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  /** The message, with the options of `readMap` in place of flags. */
  readonly explanation: string;
  /** The line at fault, from 1; undefined when the fault is the whole file's. */
  readonly line: number | undefined;
  /** Set when the file is sound, but someone has to choose how to read it. */
  readonly doubt: Doubt | undefined;
  /** The doubt's choices, or none. */
  readonly choices: readonly ReadingChoice[];

  /** @internal */
  constructor(problem: string, { file, line, doubt, inFlags = problem }: Circumstances = {}) {
    const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean);
    const opening = place.length > 0 ? `${place.join(', ')}: ` : '';
    super(opening + inFlags);
    this.explanation = opening + problem;
    this.line = line;
    this.doubt = doubt;
    this.choices = doubt?.choices ?? [];
  }
}
