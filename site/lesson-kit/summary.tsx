import type { ComponentChildren, VNode } from 'preact';
import { say } from '../app/language.js';
import { TermLink } from './term-link.js';

export interface SummaryPlan {
  /** Items of a list: the algorithm, in words from which it can be written. */
  steps: ComponentChildren;
  time: ComponentChildren;
  space: ComponentChildren;
  /** The mistakes that students make in writing it. */
  mistakes: ComponentChildren;
  /** When to use another method. */
  otherwise: ComponentChildren;
  /** The call that does the same job in the floodpath library. */
  libraryCall: string;
}

export function Summary({ plan }: { plan: () => SummaryPlan }): VNode {
  const { steps, time, space, mistakes, otherwise, libraryCall } = plan();
  return (
    <section class="summary" id="part-summary" aria-labelledby="title-summary">
      <h2 id="title-summary" tabIndex={-1}>
        {say('Summary', '小结')}
      </h2>
      <ol class="prose">{steps}</ol>
      <dl>
        <dt>
          <TermLink id="time-complexity" words={say('Time complexity', '时间复杂度')} />
        </dt>
        <dd>{time}</dd>
        <dt>
          <TermLink id="space-complexity" words={say('Space complexity', '空间复杂度')} />
        </dt>
        <dd>{space}</dd>
        <dt>{say('Common mistakes', '常见错误')}</dt>
        <dd>{mistakes}</dd>
        <dt>{say('When to use another method', '什么时候换别的方法')}</dt>
        <dd>{otherwise}</dd>
        <dt>{say('When you need speed', '需要速度时')}</dt>
        <dd>
          {say(
            <>
              The <a href="#/library">floodpath library</a> does this with{' '}
            </>,
            <>
              <a href="#/library">floodpath 库</a>中对应的调用是{' '}
            </>,
          )}
          <code>{libraryCall}</code>
        </dd>
      </dl>
    </section>
  );
}
