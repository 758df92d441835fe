// A program's text in one language, with the reader's inputs written into it.
import { say } from '../app/language.js';
import type { Inputs, Program, Value } from './program.js';

export const PROGRAMMING_LANGUAGES = { js: 'JavaScript', c: 'C', py: 'Python' };
export type Ending = keyof typeof PROGRAMMING_LANGUAGES;

export type ProgramTexts = Pick<Program<never>, 'name' | 'js' | 'c' | 'py' | 'comments'>;

export interface ListingLine {
  text: string;
  /** Its line in the file, which differs once an input of another length is filled in. */
  origin: number;
}

const LONGEST_INLINE_LIST = 56;
const DECLARATION = /^((?:[a-z]+ \*?)*([A-Z][A-Z_]*)(?:\[\w*\])* = )(.*)$/;

export function endingsOf(program: ProgramTexts): Ending[] {
  return (['js', 'c', 'py'] as const).filter((ending) => program[ending] !== undefined);
}

export function linesOfFile(program: ProgramTexts, ending: Ending): string[] {
  const text = ending === 'js' ? program.js.text : (program[ending] ?? '');
  return text.trimEnd().split(/\r?\n/);
}

export function listingOf(program: ProgramTexts, ending: Ending, inputs: Inputs): ListingLine[] {
  const lines = linesOfFile(program, ending).map((line) => say(line, inChinese(program, line)));
  const listing: ListingLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const origin = index + 1;
    const [, head = '', name = '', rest = ''] = DECLARATION.exec(lines[index]) ?? [];
    let text = lines[index];
    if (name in inputs) {
      // The files are formatted, so a value of several lines ends at a bracket in the margin.
      if (/^[[{]$/.test(rest)) while (!/^[\]}]/.test(lines[index])) index++;
      const tail = /;?(?: +(?:\/\/|\/\*|#) .*)?$/.exec(lines[index])?.[0] ?? '';
      text = head + literal(inputs[name], ending) + tail;
    }
    listing.push(...text.split('\n').map((each) => ({ text: each, origin })));
  }
  return listing;
}

export function textOf(listing: readonly ListingLine[]): string {
  return listing.map(({ text }) => `${text}\n`).join('');
}

/** The words of the comment in a line, if it has one. */
export function commentIn(line: string): string | undefined {
  return /(?:^|\s)(?:\/\/|\/\*|#) (.*?)(?: \*\/)?$/.exec(line)?.[1];
}

function inChinese({ comments }: ProgramTexts, line: string): string {
  const comment = commentIn(line);
  if (comment === undefined) return line;
  if (!(comment in comments)) throw new Error(`There is no Chinese for '${comment}'.`);
  const start = line.lastIndexOf(comment);
  return line.slice(0, start) + comments[comment] + line.slice(start + comment.length);
}

function literal(value: Value, ending: Ending): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return ending === 'c' ? `"${value}"` : `'${value}'`;
  if (typeof value === 'boolean') {
    const [no, yes] = { js: ['false', 'true'], c: ['0', '1'], py: ['False', 'True'] }[ending];
    return value ? yes : no;
  }
  const items = value.map((item) => literal(item, ending));
  const isPoint = value.length === 2 && value.every((item) => typeof item === 'number');
  const [open, close] = ending === 'c' ? '{}' : ending === 'py' && isPoint ? '()' : '[]';
  const inline = open + items.join(', ') + close;
  if (inline.length <= LONGEST_INLINE_LIST) return inline;
  const indent = ending === 'js' ? '  ' : '    ';
  return `${open}\n${items.map((item) => `${indent}${item},\n`).join('')}${close}`;
}
