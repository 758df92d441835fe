import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { language, say } from '../app/language.js';
import type { Timeline } from '../figure/timeline.js';
import { Button } from '../ui/button.js';
import { CodeLine, LanguageTabs, endingShown } from './code.js';
import { type Ending, type ProgramTexts, commentIn, linesOfFile, listingOf } from './listing.js';
import type { Moment } from './program-run.js';
import { Variables } from './variables.js';
import './program.css';

interface StepperProps<Values> {
  moment: Moment<Values>;
  timeline: Timeline;
}

/** The program that moves a figure: the line that has just run, and what the variables now hold. */
export function Stepper<Values>({ moment, timeline }: StepperProps<Values>): VNode {
  const { program, inputs } = moment.run;
  const ending = endingShown(program);
  const listing = useMemo(
    () => listingOf(program, ending, inputs),
    [program, ending, inputs, language.value],
  );
  const [first, last] = linesToMark(program, ending, moment.line);
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    if (box.current) scrollToMark(box.current);
  }, [first, ending, listing.length, language.value]);
  const file = `${program.name}.${ending}`;

  return (
    <div class="program stepper" data-line={moment.line}>
      <div class="program-bar">
        <LanguageTabs program={program} />
        <div class="buttons">
          <Button
            icon={ArrowUp}
            label={say('Previous line', '上一行')}
            isCompact
            isDisabled={timeline.isAtStart}
            onClick={() => {
              timeline.lineBack();
            }}
          />
          <Button
            icon={ArrowDown}
            label={say('Next line', '下一行')}
            onClick={() => {
              timeline.nextLine();
            }}
          />
        </div>
      </div>
      <pre ref={box} tabIndex={0} role="group" aria-label={file}>
        {listing.map(({ text, origin }, index) => (
          <CodeLine
            key={index}
            text={text}
            ending={ending}
            isMarked={origin >= first && origin <= last}
          />
        ))}
      </pre>
      <p class="hint">
        {ending === 'js'
          ? say(
              'The marked line has just run, and the figure shows the result.',
              '高亮的一行刚刚执行完，图中显示的就是执行的结果。',
            )
          : say(
              `The page runs ${program.name}.js. The marked lines of ${file} do the same job.`,
              `本页运行的是 ${program.name}.js，高亮的是 ${file} 中对应的一段。`,
            )}
      </p>
      <Variables moment={moment} />
    </div>
  );
}

/** Twins differ line by line, but the same comments head the same paragraphs in each. */
function linesToMark(program: ProgramTexts, ending: Ending, line: number): [number, number] {
  if (ending === 'js') return [line, line];
  const [own, twin] = [linesOfFile(program, 'js'), linesOfFile(program, ending)].map((lines) =>
    lines.map((text) => (/^\s*(\/\/|\/\*|#) /.test(text) ? commentIn(text) : undefined)),
  );
  const heading = own.slice(0, line).findLast((comment) => comment && twin.includes(comment));
  const first = twin.indexOf(heading) + 1;
  const next = twin.findIndex((comment, index) => index > first && comment !== undefined);
  return [first, next < 0 ? twin.length : next];
}

/** Scrolls the listing alone, since `scrollIntoView` would move the page too. */
function scrollToMark(box: HTMLElement): void {
  const mark = box.querySelector('mark');
  if (!mark) return;
  const top = mark.offsetTop - box.scrollTop;
  if (top >= 0 && top + 2 * mark.offsetHeight <= box.clientHeight) return;
  box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}
