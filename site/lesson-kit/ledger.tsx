import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { showValue } from '../board/readouts.js';

/** `measured` comes from the lesson's program, and `expected` from elsewhere, both on the current map. */
export interface LedgerRow {
  id: string;
  quantity: string;
  expected: string | number;
  measured: string | number;
  method: string;
}

export function Ledger({ rows }: { rows: readonly LedgerRow[] }): VNode {
  const [expected, measured] = [say('Expected', '预期'), say('Measured', '实测')];
  const agreeing = rows.filter((row) => row.expected === row.measured).length;
  return (
    <details class="folded">
      <summary>
        {say('Ledger', '核对表')}{' '}
        <span class={`verdict ${agreeing === rows.length ? 'pass' : 'fail'}`}>
          {say(
            `${agreeing} of ${rows.length} figures agree`,
            `${rows.length} 项中 ${agreeing} 项一致`,
          )}
        </span>
      </summary>
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">{say('Quantity', '项目')}</th>
            <th scope="col">{expected}</th>
            <th scope="col">{measured}</th>
            <th scope="col">{say('Verdict', '结论')}</th>
            <th scope="col">{say('Method', '预期值的算法')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const agrees = row.expected === row.measured;
            const isLong = showValue(row.expected).length > 9;
            return (
              <tr
                key={row.id}
                data-row={row.id}
                data-verdict={agrees ? 'pass' : 'fail'}
                class={isLong ? 'long' : undefined}
              >
                <th scope="row">{row.quantity}</th>
                <td class="expected" data-name={expected}>
                  {showValue(row.expected)}
                </td>
                <td class="measured" data-name={measured}>
                  {showValue(row.measured)}
                </td>
                <td class={`verdict ${agrees ? 'pass' : 'fail'}`}>
                  {agrees ? say('✓ agree', '✓ 一致') : say('✗ differ', '✗ 不符')}
                </td>
                <td class="method">{row.method}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}
