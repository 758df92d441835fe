import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { memo } from 'preact/compat';
import { parse } from 'sugar-high/core';
import * as c from 'sugar-high/lang/c';
import * as py from 'sugar-high/lang/python';
import * as js from 'sugar-high/lang/typescript';
import { say } from '../app/language.js';
import { recall, remember } from '../app/storage.js';
import { Choice } from '../ui/inputs.js';
import { type Ending, PROGRAMMING_LANGUAGES, type ProgramTexts, endingsOf } from './listing.js';

const GRAMMARS = { js, c, py };
const STORAGE_KEY = 'programming-language';

/** A reader picks a programming language once, for every lesson. */
const preferred = signal(recall(STORAGE_KEY));

export function endingShown(program: ProgramTexts): Ending {
  return endingsOf(program).find((ending) => ending === preferred.value) ?? 'js';
}

export function LanguageTabs({ program }: { program: ProgramTexts }): VNode {
  return (
    <Choice
      label={say('Programming language', '编程语言')}
      isLabelHidden
      value={endingShown(program)}
      options={endingsOf(program).map((ending) => [ending, PROGRAMMING_LANGUAGES[ending]])}
      onChange={(ending) => {
        preferred.value = ending;
        remember(STORAGE_KEY, ending);
      }}
    />
  );
}

interface CodeLineProps {
  text: string;
  ending: Ending;
  isMarked?: boolean;
}

/** Ends in a line break of its own, so that the text of a listing is the text of the file. */
export const CodeLine = memo(({ text, ending, isMarked }: CodeLineProps): VNode => {
  const Line = isMarked ? 'mark' : 'span';
  const tokens = parse(text, GRAMMARS[ending]).lines.flatMap((line) => line.tokens);
  return (
    <Line class="line" style={{ '--indent': Math.max(0, text.search(/\S/)) }}>
      {tokens.map(({ type, value }) =>
        type === 'keyword' || type === 'comment' ? <span class={type}>{value}</span> : value,
      )}
      {'\n'}
    </Line>
  );
});
