import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { p } from '../../lesson-kit/prose.js';
import { methods } from './methods.js';
import './comparison.css';

const COLUMNS = ['needs', 'guarantees', 'time', 'space'] as const;

/** The end of the course: all its methods in one table. */
export function Comparison(): VNode {
  const headings = {
    needs: say('Needs', '需要'),
    guarantees: say('Guarantees', '保证'),
    time: say('Time', '时间'),
    space: say('Space', '空间'),
  };
  return (
    <section class="comparison" id="part-comparison" aria-labelledby="title-comparison">
      <h2 id="title-comparison" tabIndex={-1}>
        {say('All the methods compared', '各种方法的比较')}
      </h2>
      <div class="prose">
        {say(
          p`Choose by the guarantee that you need, and only then by speed. In the table, V is the number of open cells, J of jump points, P of polygons, k of portals in the corridor, and N of nodes that Polyanya makes. The bounds are for the worst case, with a binary heap as the priority queue.`,
          p`选择方法时，先看需要什么保证，再比较速度。表中 V 是可走的格子数，J 是跳点数，P 是多边形数，k 是通道中的公共边数，N 是 Polyanya 生成的结点数。复杂度都按最坏情况计算，优先队列用二叉堆实现。`,
        )}
        {say(
          p`A cell has at most eight neighbours, so the number of edges, E, is in proportion to V. On a general graph, read O(V) time as O(V + E), and O(V log V) as O((V + E) log V).`,
          p`每个格子至多有八个相邻格子，所以边数 E 与 V 成正比。对一般的图，时间一栏的 O(V) 应写成 O(V + E)，O(V log V) 应写成 O((V + E) log V)。`,
        )}
      </div>
      <table aria-labelledby="title-comparison">
        <thead>
          <tr>
            <th scope="col">{say('Method', '方法')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {headings[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {methods().map((method) => (
            <tr key={method.name}>
              <th scope="row">
                <a href={`#/${method.page}`}>{method.name}</a>{' '}
                <span class="hint">{say(`Lesson ${method.lesson}`, `第 ${method.lesson} 课`)}</span>
              </th>
              {COLUMNS.map((column) => (
                <td key={column} data-name={headings[column]}>
                  {method[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
