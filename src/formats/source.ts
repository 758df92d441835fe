import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkSize, show } from '../grid/validate.js';
import { type Doubt, MAX_CHOICES, withChoices } from './doubts.js';
import { doubtInFlags, namesInFlags } from './flags.js';
import { FormatError } from './format-error.js';
import { MAX_FILE_SIZE, MAX_LINES, fileTooBig } from './limits.js';
import { asCode } from './wording.js';

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** A file being read. It is decoded only on demand, so a reader of a binary format never pays. */
export class Source {
  #text: string | undefined;
  #lines: Line[] | undefined;

  constructor(
    readonly input: Uint8Array | string,
    readonly name: string | undefined,
  ) {
    if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
      throw new TypeError(`The input is ${show(input)}; pass a Uint8Array or a string.`);
    }
    if (input.length > MAX_FILE_SIZE) throw this.error(fileTooBig(MAX_FILE_SIZE));
  }

  /** In lower case with its dot, or empty. */
  get extension(): string {
    return /\.\w+$/.exec(this.name?.slice(-16) ?? '')?.[0].toLowerCase() ?? '';
  }

  get text(): string {
    return (this.#text ??= this.#decode());
  }

  /** The lines that have any character, less the closing fence of text copied from a chat. */
  get lines(): readonly Line[] {
    if (this.#lines) return this.#lines;
    const lines = this.#split(this.text);
    const last = lines.findLastIndex(isFilled);
    if (last === -1) throw this.error('the file is empty');
    if (last > 0 && lines[last].text.trim() === '```') lines.length = last;
    return (this.#lines = lines);
  }

  error(problem: string, line?: Line): FormatError {
    const inFlags = namesInFlags(problem);
    return new FormatError(problem, { file: this.name, line: line?.number, inFlags });
  }

  /** The error for a sound file that cannot be read until someone settles a doubt. */
  ask(question: Doubt, line?: Line): FormatError {
    const doubt = { ...question, choices: question.choices.slice(0, MAX_CHOICES) };
    const problem = withChoices(question, ({ options }) => asCode(options));
    const inFlags = doubtInFlags(question);
    return new FormatError(problem, { file: this.name, line: line?.number, doubt, inFlags });
  }

  /** Refuses a size that no grid can have. Readers call this before they allocate. */
  checkSize(width: number, height: number, line?: Line): void {
    try {
      checkSize(width, height);
    } catch (error) {
      throw this.error((error as Error).message, line);
    }
  }

  #decode(): string {
    const { input } = this;
    // Node's readFileSync(path, 'utf8') leaves the byte-order mark in the string.
    const text = typeof input === 'string' ? input.replace(/^\uFEFF/, '') : legacyHookDecode(input);
    if (text.includes('\0')) {
      throw this.error('the file is binary, not text; save the map as UTF-8 text');
    }
    return text;
  }

  #split(text: string): Line[] {
    const lines: Line[] = [];
    let number = 1;
    let start = 0;
    for (let end = 0; end <= text.length; end++) {
      const code = end < text.length ? text.charCodeAt(end) : LINE_FEED;
      if (code !== LINE_FEED && code !== CARRIAGE_RETURN) continue;
      if (end > start && lines.push({ number, text: text.slice(start, end) }) > MAX_LINES) {
        throw this.error(`the file has too many lines; the limit is ${MAX_LINES}`);
      }
      if (code === CARRIAGE_RETURN && text.charCodeAt(end + 1) === LINE_FEED) end++;
      number++;
      start = end + 1;
    }
    return lines;
  }
}

export function isFilled({ text }: Line): boolean {
  return /\S/.test(text);
}

/** False for a blank line, and for the bare separators that a spreadsheet saves for an empty row. */
export function hasCells({ text }: Line): boolean {
  return /[^\s,;"]/.test(text);
}

/** The whole character at an index, even if it takes two code units. */
export function characterAt(text: string, index: number): string {
  return String.fromCodePoint(text.codePointAt(index) ?? 0);
}
