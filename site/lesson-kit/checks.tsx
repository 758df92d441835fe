import type { VNode } from 'preact';
import { say } from '../app/language.js';
import type { CheckResult } from './check.js';

export function Checks({ results }: { results: readonly CheckResult[] }): VNode {
  const verdicts = {
    pass: say('✓ holds', '✓ 成立'),
    fail: say('✗ fails', '✗ 不成立'),
    'n/a': say('– no path', '– 无路径'),
  };
  const count = (verdict: string): number =>
    results.filter((each) => each.verdict === verdict).length;
  const [passed, failed] = [count('pass'), count('fail')];
  return (
    <section class="checks" aria-labelledby="checks-title">
      <h2 id="checks-title">{say('Self-checks', '自检')}</h2>
      <p>
        {say(
          'Do not take our word for it. After every edit, these claims are tested again on your map, by the floodpath library and by plain reference code. Neither shares a line with the lesson’s program.',
          '这些结论都可以验证。你每改一次地图，下面的结论都会在你的地图上重新检验一遍，裁判是 floodpath 库和另写的参照代码，它们与本课的程序没有一行是共用的。',
        )}
      </p>
      <details class="folded">
        <summary>
          {say('The claims', '各项结论')}{' '}
          <span class={`verdict ${failed === 0 ? 'pass' : 'fail'}`}>
            {say(`${passed} hold, ${failed} fail`, `${passed} 项成立，${failed} 项不成立`)}
          </span>
        </summary>
        <ol>
          {results.map(({ id, claim, verdict }) => (
            <li key={id} data-claim={id} data-check={verdict}>
              <span>{claim}</span>
              <span class={`verdict ${verdict}`}>{verdicts[verdict]}</span>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
