import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { COURSE } from '../lessons/course.js';
import { TERMS } from '../terms/all-terms.js';
import './glossary.css';

export function Glossary(): VNode {
  return (
    <article class="lesson glossary">
      <header class="lesson-head">
        <h1>{say('Glossary', '术语表')}</h1>
        <p class="prose">
          {say(
            'The words of textbooks and exams, in English and Chinese, in the order that the course meets them.',
            '教材和考试中通用的术语，中英对照，按课程中出现的先后排列。',
          )}
        </p>
      </header>
      {COURSE.map(({ workspace: { plan }, title }, index) => (
        <section key={plan.page}>
          <h2>
            <a href={`#/${plan.page}`}>
              {say(`Lesson ${index + 1}: ${title()}`, `第 ${index + 1} 课：${title()}`)}
            </a>
          </h2>
          <dl>
            {TERMS[plan.page].map(({ id, english, chinese, meaning }) => (
              <div key={id} id={`part-${id}`}>
                <dt>
                  {say(english, chinese)}{' '}
                  <span lang={say('zh-CN', 'en')}>{say(chinese, english)}</span>
                </dt>
                <dd>{meaning()}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </article>
  );
}
