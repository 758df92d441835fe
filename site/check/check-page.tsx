import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { AnswerMap } from './answer-map.js';
import { MazeFields, OutputFields } from './fields.js';
import { loaded, problem, verdict } from './problem.js';
import { ObstacleReport, Report } from './report.js';
import './check.css';

export function CheckPage(): VNode {
  return (
    <article class="lesson checker">
      <header class="lesson-head">
        <h1>{say('Why is my program wrong?', '我的程序错在哪里？')}</h1>
        <p class="prose">
          {say(
            'Paste what your program printed, and see the first step that is illegal, longer than need be, or out of order. Any shortest path is right, and so is any order of directions. Nothing leaves your browser.',
            '贴上程序的输出，就能看到第一处错误：哪一步走不通、绕了远路，或者访问的顺序不对。最短路径不止一条时，哪一条都算对；尝试各个方向的先后也不限。所有内容只留在你的浏览器里。',
          )}
        </p>
      </header>
      <div class="columns">
        <div class="inputs">
          <MazeFields />
          <OutputFields />
        </div>
        <Results />
      </div>
    </article>
  );
}

function Results(): VNode {
  const [found, posed, judged] = [loaded.value, problem.value, verdict.value];
  // A map whose ends are still in doubt is drawn without them, to help in finding them.
  const world =
    'world' in posed ? posed.world : 'world' in found && { ...found.world, starts: [], goals: [] };
  return (
    <section class="results">
      <div role="status">
        {'message' in posed ? (
          <ObstacleReport {...posed} />
        ) : (
          <Report verdict={judged} world={posed.world} />
        )}
      </div>
      {world && (
        <AnswerMap world={world} judgement={judged && 'findings' in judged ? judged : undefined} />
      )}
    </section>
  );
}
