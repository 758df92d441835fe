import type { UnreadableAnswer } from '../types.js';

/** Abandons the reading of an answer. `checkAnswer` turns it into a verdict. */
export class Unreadable extends Error {
  readonly verdict: UnreadableAnswer;

  constructor(code: UnreadableAnswer['code'], line?: number) {
    super(code);
    this.verdict = { status: 'unreadable', code, ...(line === undefined ? {} : { line }) };
  }
}
